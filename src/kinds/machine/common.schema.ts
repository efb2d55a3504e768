import * as z from 'zod';
import {
  MAX_ADDRESS,
  MAX_CONDITION_TYPE,
  MAX_LEGACY_MESSAGE,
  MAX_NAME,
  MAX_PROVIDER_ID,
  MAX_VERSION,
} from '../../kube/limits.js';
import { LABEL_VALUE, QUALIFIED_NAME } from '../../kube/patterns.js';
import { int64, keyed, object, type Shape, text, timestamp } from '../../kube/schemas/builders.js';
import { legacyConditionsShape } from '../../kube/schemas/conditions.js';
import { optionalString } from '../../kube/schemas/metadata.js';
import {
  ADDRESS_TYPES,
  type LegacyFailureStatus,
  type MachineAddress,
  type MachineDeletionStatus,
  type MachineReadinessGate,
  type MachineSpecBase,
  type MachineStatusBase,
  type MachineTaint,
  type NodeSwap,
  type NodeSystemInfo,
} from './common.js';

export const clusterName: z.ZodString = text(63);
export const failureDomain: z.ZodString = text(256);
export const providerID: z.ZodString = text(MAX_PROVIDER_ID);
export const dataSecretName: z.ZodString = text(MAX_NAME, 0);

export const addresses: z.ZodArray<z.ZodType<MachineAddress>> = z.array(
  object<MachineAddress>({ type: z.enum(ADDRESS_TYPES), address: text(MAX_ADDRESS) }),
);

export const readinessGates: z.ZodArray<z.ZodType<MachineReadinessGate>> = z
  .array(
    object<MachineReadinessGate>({
      conditionType: text(MAX_CONDITION_TYPE).regex(QUALIFIED_NAME),
      polarity: z.enum(['Positive', 'Negative']).optional(),
    }),
  )
  .max(32);

const taint = object<MachineTaint>({
  key: text(317).regex(QUALIFIED_NAME),
  value: text(63).regex(LABEL_VALUE).optional(),
  effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
  propagation: z.enum(['Always', 'OnInitialization']),
});

export const machineSpecShape: Shape<
  Omit<MachineSpecBase<never>, 'bootstrap' | 'infrastructureRef' | 'readinessGates'>
> = {
  clusterName,
  version: text(MAX_VERSION).optional(),
  providerID: providerID.optional(),
  failureDomain: failureDomain.optional(),
  taints: keyed(z.array(taint).min(1).max(64), 'key', 'effect').optional(),
};

const nodeInfo = object<NodeSystemInfo>({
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
  swap: object<NodeSwap>({ capacity: int64().optional() }).optional(),
});

const optionalTime = timestamp().optional();

export const machineStatusShape: Shape<MachineStatusBase> = {
  addresses: addresses.optional(),
  nodeInfo: nodeInfo.optional(),
  lastUpdated: optionalTime,
  certificatesExpiryDate: optionalTime,
  deletion: object<MachineDeletionStatus>({
    waitForPreDrainHookStartTime: optionalTime,
    nodeDrainStartTime: optionalTime,
    waitForNodeVolumeDetachStartTime: optionalTime,
    waitForPreTerminateHookStartTime: optionalTime,
  }).optional(),
  observedGeneration: int64().optional(),
};

export const legacyFailureShape: Shape<LegacyFailureStatus> = {
  ...legacyConditionsShape,
  failureReason: optionalString,
  failureMessage: text(MAX_LEGACY_MESSAGE).optional(),
};
