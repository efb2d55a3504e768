import * as z from 'zod';
import { int32, nonEmptyObject, object, optionalText, type Shape, timestamp } from '../../kube/schemas/builders.js';
import { deprecated, legacyConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, observedGeneration, optionalBoolean, resource } from '../../kube/schemas/metadata.js';
import { intOrString, labelSelector } from '../../kube/schemas/values.js';
import type { Version } from '../../kube/versions.js';
import { CORE_V1BETA1, CORE_V1BETA2 } from '../machine/constants.js';
import { clusterName, deletionShape, legacyFailureShape, machineNaming } from '../machine/schemas.js';
import { healthChecks, remediationShape } from '../machine-health-check/schemas.js';
import {
  counter,
  promotedStatusShape,
  v1beta1MachineTemplate,
  v1beta2MachineTemplate,
  versionCounts,
} from '../machine-pool/schemas.js';
import type * as Both from './common.js';
import { MachineDeploymentPhase } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

function deletionOrder(): z.ZodOptional<z.ZodType<Both.DeletionOrder>> {
  return z.enum(['Random', 'Newest', 'Oldest']).optional();
}

function strategyType(): z.ZodType<Both.RolloutStrategyType> {
  return z.enum(['RollingUpdate', 'OnDelete']);
}

function limitsShape(): Shape<Both.RollingUpdateLimits> {
  return { maxSurge: intOrString().optional(), maxUnavailable: intOrString().optional() };
}

function maxInFlightShape(): Shape<Both.MachineDeploymentRemediation> {
  return { maxInFlight: intOrString().optional() };
}

export function v1beta1Strategy(): z.ZodOptional<z.ZodType<Old.MachineDeploymentStrategy>> {
  return object<Old.MachineDeploymentStrategy>({
    type: strategyType().optional(),
    rollingUpdate: object<Old.MachineDeploymentRollingUpdate>({
      ...limitsShape(),
      deletePolicy: deletionOrder(),
    }).optional(),
    remediation: object<Both.MachineDeploymentRemediation>(maxInFlightShape()).optional(),
  }).optional();
}

export function v1beta2Strategy(): z.ZodOptional<z.ZodType<New.MachineDeploymentStrategy>> {
  return nonEmptyObject<New.MachineDeploymentStrategy>({
    type: strategyType(),
    rollingUpdate: nonEmptyObject<Both.RollingUpdateLimits>(limitsShape()).optional(),
  }).optional();
}

export function deploymentRollout(): z.ZodOptional<z.ZodType<New.MachineDeploymentRollout>> {
  return nonEmptyObject<New.MachineDeploymentRollout>({
    after: timestamp().optional(),
    strategy: v1beta2Strategy(),
  }).optional();
}

export function workerDeletion(): z.ZodOptional<z.ZodType<New.WorkerDeletion>> {
  return nonEmptyObject<New.WorkerDeletion>({ order: deletionOrder(), ...deletionShape() }).optional();
}

export function workerHealthCheckShape(): Shape<New.WorkerHealthCheck> {
  return {
    checks: healthChecks(),
    remediation: nonEmptyObject<New.WorkerRemediation>({ ...remediationShape(), ...maxInFlightShape() }).optional(),
  };
}

function specShape(): Shape<Both.MachineSetSpecBase> {
  return { clusterName: clusterName(), replicas: counter(), selector: labelSelector() };
}

function v1beta2SetSpecShape(): Shape<New.MachineSetSpec> {
  return {
    ...specShape(),
    template: v1beta2MachineTemplate(),
    deletion: nonEmptyObject<New.MachineSetDeletion>({ order: deletionOrder() }).optional(),
    machineNaming: machineNaming('v1beta2'),
  };
}

export function ownerStatusShape(version: Version): Shape<Both.MachineOwnerStatusBase> {
  return {
    replicas: counter(),
    selector: optionalText(4096),
    versions: versionCounts(),
    observedGeneration: observedGeneration(version),
  };
}

/** The `v1beta2` of a v1beta1 status. */
export function promotedStatus(): z.ZodOptional<z.ZodType<Both.MachineOwnerV1Beta2Status>> {
  return object<Both.MachineOwnerV1Beta2Status>(promotedStatusShape()).optional();
}

function deploymentStatusShape(version: Version): Shape<Both.MachineDeploymentStatusBase> {
  return { ...ownerStatusShape(version), phase: z.enum(MachineDeploymentPhase).optional() };
}

function legacyDeploymentStatusShape(): Shape<New.DeprecatedMachineDeploymentStatus> {
  return {
    ...legacyConditionsShape(),
    readyReplicas: counter(),
    availableReplicas: counter(),
    unavailableReplicas: counter(),
    updatedReplicas: counter(),
  };
}

function legacySetStatusShape(): Shape<New.DeprecatedMachineSetStatus> {
  return {
    ...legacyFailureShape(),
    readyReplicas: counter(),
    availableReplicas: counter(),
    fullyLabeledReplicas: counter(),
  };
}

/** The schema of a v1beta1 MachineDeployment. */
export const V1Beta1MachineDeploymentSchema: z.ZodType<Old.MachineDeployment> = resource(
  CORE_V1BETA1,
  'MachineDeployment',
  () => ({
    spec: object<Old.MachineDeploymentSpec>({
      ...specShape(),
      template: v1beta1MachineTemplate(),
      strategy: v1beta1Strategy(),
      rolloutAfter: timestamp().optional(),
      machineNamingStrategy: machineNaming('v1beta1'),
      minReadySeconds: int32().optional(),
      paused: optionalBoolean,
      progressDeadlineSeconds: int32().optional(),
      revisionHistoryLimit: int32().optional(),
    }).optional(),
    status: object<Old.MachineDeploymentStatus>({
      ...deploymentStatusShape('v1beta1'),
      ...legacyDeploymentStatusShape(),
      v1beta2: promotedStatus(),
    }).optional(),
  }),
);

/** The schema of a v1beta2 MachineDeployment. */
export const V1Beta2MachineDeploymentSchema: z.ZodType<New.MachineDeployment> = resource(
  CORE_V1BETA2,
  'MachineDeployment',
  () => ({
    spec: object<New.MachineDeploymentSpec>({
      ...v1beta2SetSpecShape(),
      rollout: deploymentRollout(),
      remediation: nonEmptyObject<Both.MachineDeploymentRemediation>(maxInFlightShape()).optional(),
      paused: optionalBoolean,
    }),
    status: nonEmptyObject<New.MachineDeploymentStatus>({
      ...promotedStatusShape(),
      ...deploymentStatusShape('v1beta2'),
      deprecated: deprecated<New.DeprecatedMachineDeploymentStatus>(legacyDeploymentStatusShape()),
    }).optional(),
  }),
);

/** The schema of a v1beta1 MachineSet. */
export const V1Beta1MachineSetSchema: z.ZodType<Old.MachineSet> = resource(CORE_V1BETA1, 'MachineSet', () => ({
  spec: object<Old.MachineSetSpec>({
    ...specShape(),
    template: v1beta1MachineTemplate().optional(),
    deletePolicy: deletionOrder(),
    machineNamingStrategy: machineNaming('v1beta1'),
    minReadySeconds: int32().optional(),
  }).optional(),
  status: object<Old.MachineSetStatus>({
    ...ownerStatusShape('v1beta1'),
    ...legacySetStatusShape(),
    v1beta2: promotedStatus(),
  }).optional(),
}));

/** The schema of a v1beta2 MachineSet. */
export const V1Beta2MachineSetSchema: z.ZodType<New.MachineSet> = resource(CORE_V1BETA2, 'MachineSet', () => ({
  spec: object<New.MachineSetSpec>(v1beta2SetSpecShape()),
  status: nonEmptyObject<New.MachineSetStatus>({
    ...promotedStatusShape(),
    ...ownerStatusShape('v1beta2'),
    deprecated: deprecated<New.DeprecatedMachineSetStatus>(legacySetStatusShape()),
  }).optional(),
}));

/** The schema of a v1beta1 MachineDeploymentList. */
export const V1Beta1MachineDeploymentListSchema: z.ZodType<Old.MachineDeploymentList> =
  listOf(V1Beta1MachineDeploymentSchema);

/** The schema of a v1beta2 MachineDeploymentList. */
export const V1Beta2MachineDeploymentListSchema: z.ZodType<New.MachineDeploymentList> =
  listOf(V1Beta2MachineDeploymentSchema);

/** The schema of a v1beta1 MachineSetList. */
export const V1Beta1MachineSetListSchema: z.ZodType<Old.MachineSetList> = listOf(V1Beta1MachineSetSchema);

/** The schema of a v1beta2 MachineSetList. */
export const V1Beta2MachineSetListSchema: z.ZodType<New.MachineSetList> = listOf(V1Beta2MachineSetSchema);
