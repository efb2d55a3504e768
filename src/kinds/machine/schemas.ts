import * as z from 'zod';
import type { WithConditions } from '../../kube/condition.js';
import type { DeprecatedFailure } from '../../kube/deprecated.js';
import {
  MAX_ADDRESS,
  MAX_CONDITION_TYPE,
  MAX_LEGACY_MESSAGE,
  MAX_NAME,
  MAX_PROVIDER_ID,
  MAX_VERSION,
} from '../../kube/limits.js';
import { DNS_SUBDOMAIN, GROUP_AND_VERSION, KIND, LABEL_VALUE, QUALIFIED_NAME } from '../../kube/patterns.js';
import {
  atomic,
  filledIn,
  int64,
  keyed,
  nonEmptyObject,
  object,
  optionalSeconds,
  optionalText,
  type Shape,
  sectionIn,
  text,
  timestamp,
} from '../../kube/schemas/builders.js';
import { conditionsShape, deprecated, legacyConditionsShape } from '../../kube/schemas/conditions.js';
import {
  listOf,
  objectReference,
  observedGeneration,
  optionalBoolean,
  optionalString,
  resource,
} from '../../kube/schemas/metadata.js';
import type { Version } from '../../kube/versions.js';
import type * as Both from './common.js';
import { ADDRESS_TYPES, CORE_V1BETA1, CORE_V1BETA2, MachinePhase, V1Beta1MachinePhase } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export function clusterName(): z.ZodString {
  return text(63);
}

export function failureDomain(): z.ZodString {
  return text(256);
}

export function providerID(): z.ZodString {
  return text(MAX_PROVIDER_ID);
}

export function dnsName(maxLength: number = MAX_NAME): z.ZodString {
  return text(maxLength).regex(DNS_SUBDOMAIN);
}

export function kindName(): z.ZodString {
  return text(63).regex(KIND);
}

export function groupAndVersion(): z.ZodString {
  return text(317).regex(GROUP_AND_VERSION);
}

export function contractReference(): z.ZodType<New.ContractReference> {
  return object<New.ContractReference>({ apiGroup: dnsName(), kind: kindName(), name: dnsName() });
}

export function templateReference(): z.ZodType<New.TemplateReference> {
  return object<New.TemplateReference>({ apiVersion: groupAndVersion(), kind: kindName(), name: dnsName() });
}

export function addresses(): z.ZodArray<z.ZodType<Both.MachineAddress>> {
  return z.array(object<Both.MachineAddress>({ type: z.enum(ADDRESS_TYPES), address: text(MAX_ADDRESS) }));
}

/** A Machine's readiness gates, or a Cluster's availability gates. */
export function gates(version: Version): z.ZodOptional<z.ZodType<Both.MachineReadinessGate[]>> {
  const gate = object<Both.MachineReadinessGate>({
    conditionType: text(MAX_CONDITION_TYPE).regex(QUALIFIED_NAME),
    polarity: z.enum(['Positive', 'Negative']).optional(),
  });
  return keyed(filledIn(version, gate, 32), 'conditionType').optional();
}

export function taints(): z.ZodOptional<z.ZodType<Both.MachineTaint[]>> {
  const taint = object<Both.MachineTaint>({
    key: text(317).regex(QUALIFIED_NAME),
    value: text(63).regex(LABEL_VALUE).optional(),
    effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
    propagation: z.enum(['Always', 'OnInitialization']),
  });
  return keyed(z.array(taint).min(1).max(64), 'key', 'effect').optional();
}

export function machineNaming(version: Version): z.ZodOptional<z.ZodType<Both.MachineNaming>> {
  return sectionIn<Both.MachineNaming>(version, { template: optionalText(256) }).optional();
}

export function nodeTimeoutsShape(): Shape<Old.NodeTimeouts> {
  return {
    nodeDrainTimeout: optionalString,
    nodeVolumeDetachTimeout: optionalString,
    nodeDeletionTimeout: optionalString,
  };
}

export function deletionShape(): Shape<New.MachineDeletionSpec> {
  return {
    nodeDrainTimeoutSeconds: optionalSeconds(),
    nodeVolumeDetachTimeoutSeconds: optionalSeconds(),
    nodeDeletionTimeoutSeconds: optionalSeconds(),
  };
}

export function deletion(): z.ZodOptional<z.ZodType<New.MachineDeletionSpec>> {
  return nonEmptyObject<New.MachineDeletionSpec>(deletionShape()).optional();
}

function specShape(version: Version): Shape<Omit<Both.MachineSpecBase<never>, 'bootstrap' | 'infrastructureRef'>> {
  return {
    clusterName: clusterName(),
    version: optionalText(MAX_VERSION),
    providerID: providerID().optional(),
    failureDomain: failureDomain().optional(),
    taints: taints(),
    readinessGates: gates(version),
  };
}

export function v1beta1MachineSpec(): z.ZodType<Old.MachineSpec> {
  const reference = objectReference();
  return object<Old.MachineSpec>({
    ...specShape('v1beta1'),
    bootstrap: object<Old.Bootstrap>({ configRef: reference.optional(), dataSecretName: text(MAX_NAME, 0).optional() }),
    infrastructureRef: reference,
    ...nodeTimeoutsShape(),
  });
}

export function v1beta2MachineSpec(): z.ZodType<New.MachineSpec> {
  const reference = contractReference();
  return object<New.MachineSpec>({
    ...specShape('v1beta2'),
    bootstrap: object<New.Bootstrap>({ configRef: reference.optional(), dataSecretName: text(MAX_NAME, 0).optional() }),
    infrastructureRef: reference,
    minReadySeconds: optionalSeconds(),
    deletion: deletion(),
  });
}

function nodeInfo(): z.ZodType<Both.NodeSystemInfo> {
  return object<Both.NodeSystemInfo>({
    architecture: z.string(),
    bootID: z.string(),
    containerRuntimeVersion: z.string(),
    kernelVersion: z.string(),
    kubeProxyVersion: z.string(),
    kubeletVersion: z.string(),
    machineID: z.string(),
    operatingSystem: z.string(),
    osImage: z.string(),
    systemUUID: z.string(),
    swap: object<Both.NodeSwap>({ capacity: int64().optional() }).optional(),
  });
}

function statusShape(version: Version): Shape<Both.MachineStatusBase> {
  const optionalTime = timestamp().optional();
  return {
    addresses: (version === 'v1beta2' ? atomic(addresses().max(256)) : addresses()).optional(),
    nodeInfo: nodeInfo().optional(),
    lastUpdated: optionalTime,
    certificatesExpiryDate: optionalTime,
    deletion: object<Both.MachineDeletionStatus>({
      waitForPreDrainHookStartTime: optionalTime,
      nodeDrainStartTime: optionalTime,
      waitForNodeVolumeDetachStartTime: optionalTime,
      waitForPreTerminateHookStartTime: optionalTime,
    }).optional(),
    observedGeneration: observedGeneration(version),
  };
}

export function legacyFailureShape(): Shape<Both.LegacyFailureStatus> {
  return {
    ...legacyConditionsShape(),
    failureReason: optionalString,
    failureMessage: optionalText(MAX_LEGACY_MESSAGE),
  };
}

export function readyFlagsShape(): Shape<Old.ReadyFlags> {
  return { bootstrapReady: optionalBoolean, infrastructureReady: optionalBoolean };
}

export function initialization(): z.ZodOptional<z.ZodType<New.InitializationStatus>> {
  return nonEmptyObject<New.InitializationStatus>({
    bootstrapDataSecretCreated: optionalBoolean,
    infrastructureProvisioned: optionalBoolean,
  }).optional();
}

/** The schema of a v1beta1 Machine. */
export const V1Beta1MachineSchema: z.ZodType<Old.Machine> = resource(CORE_V1BETA1, 'Machine', () => ({
  spec: v1beta1MachineSpec().optional(),
  status: object<Old.MachineStatus>({
    ...statusShape('v1beta1'),
    ...legacyFailureShape(),
    ...readyFlagsShape(),
    nodeRef: objectReference().optional(),
    phase: z.enum(V1Beta1MachinePhase).optional(),
    v1beta2: object<WithConditions>(conditionsShape()).optional(),
  }).optional(),
}));

/** The schema of a v1beta2 Machine. */
export const V1Beta2MachineSchema: z.ZodType<New.Machine> = resource(CORE_V1BETA2, 'Machine', () => ({
  spec: v1beta2MachineSpec(),
  status: nonEmptyObject<New.MachineStatus>({
    ...conditionsShape(),
    ...statusShape('v1beta2'),
    initialization: initialization(),
    nodeRef: object<New.MachineNodeReference>({ name: dnsName() }).optional(),
    failureDomain: failureDomain().optional(),
    phase: z.enum(MachinePhase).optional(),
    deprecated: deprecated<DeprecatedFailure>(legacyFailureShape()),
  }).optional(),
}));

/** The schema of a v1beta1 MachineList. */
export const V1Beta1MachineListSchema: z.ZodType<Old.MachineList> = listOf(V1Beta1MachineSchema);

/** The schema of a v1beta2 MachineList. */
export const V1Beta2MachineListSchema: z.ZodType<New.MachineList> = listOf(V1Beta2MachineSchema);
