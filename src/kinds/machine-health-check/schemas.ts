import * as z from 'zod';
import { CONDITION_STATUSES } from '../../kube/condition.js';
import { MAX_CONDITION_TYPE, MAX_INSTANCES, MAX_NAME } from '../../kube/limits.js';
import { QUALIFIED_NAME } from '../../kube/patterns.js';
import {
  atomic,
  atomicIn,
  int32,
  listIn,
  nonEmptyObject,
  object,
  optionalSeconds,
  type Shape,
  text,
  withRule,
} from '../../kube/schemas/builders.js';
import { v1beta1ConditionsShape, v1beta2ConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, objectReference, observedGeneration, optionalString, resource } from '../../kube/schemas/metadata.js';
import { intOrString, labelSelector } from '../../kube/schemas/values.js';
import type { Version } from '../../kube/versions.js';
import { CORE_V1BETA1, CORE_V1BETA2 } from '../machine/constants.js';
import { clusterName, templateReference } from '../machine/schemas.js';
import type * as Both from './common.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** A health check's verdict feeds these conditions, so checking them would go round in a circle. */
const RESERVED_TYPES: readonly string[] = [
  'Ready',
  'Available',
  'HealthCheckSucceeded',
  'OwnerRemediated',
  'ExternallyRemediated',
];

function nodeMatchShape(): Shape<Both.NodeConditionMatch> {
  return { type: z.string().min(1), status: z.string().min(1) };
}

function machineMatchShape(): Shape<Both.MachineConditionMatch> {
  const notReserved = {
    rule: `!(self in [${RESERVED_TYPES.map((type) => `'${type}'`).join()}])`,
    message: `must be none of ${RESERVED_TYPES.join(', ')}`,
  };
  return {
    type: withRule(
      text(MAX_CONDITION_TYPE).regex(QUALIFIED_NAME),
      notReserved,
      (type) => !RESERVED_TYPES.includes(type),
    ),
    status: z.enum(CONDITION_STATUSES),
  };
}

function range(): z.ZodOptional<z.ZodString> {
  return text(32)
    .regex(/^\[[0-9]+-[0-9]+\]$/)
    .optional();
}

export function v1beta1HealthCheckShape(): Shape<Old.HealthCheck> {
  const onNode = object<Old.UnhealthyNodeCondition>({ ...nodeMatchShape(), timeout: z.string() });
  const onMachine = object<Old.UnhealthyMachineCondition>({ ...machineMatchShape(), timeout: z.string() });
  return {
    nodeStartupTimeout: optionalString,
    unhealthyConditions: z.array(onNode).max(100).optional(),
    unhealthyMachineConditions: atomic(z.array(onMachine).min(1).max(100)).optional(),
    maxUnhealthy: intOrString().optional(),
    unhealthyRange: range(),
    remediationTemplate: objectReference().optional(),
  };
}

export function healthChecks(): z.ZodOptional<z.ZodType<New.HealthCheckChecks>> {
  const onNode = object<New.UnhealthyNodeCondition>({ ...nodeMatchShape(), timeoutSeconds: int32(0) });
  const onMachine = object<New.UnhealthyMachineCondition>({ ...machineMatchShape(), timeoutSeconds: int32(0) });
  return nonEmptyObject<New.HealthCheckChecks>({
    nodeStartupTimeoutSeconds: optionalSeconds(),
    unhealthyNodeConditions: listIn('v1beta2', onNode, 100).optional(),
    unhealthyMachineConditions: listIn('v1beta2', onMachine, 100).optional(),
  }).optional();
}

export function remediationShape(): Shape<New.HealthCheckRemediation> {
  return {
    triggerIf: nonEmptyObject<New.RemediationTrigger>({
      unhealthyLessThanOrEqualTo: intOrString().optional(),
      unhealthyInRange: range(),
    }).optional(),
    templateRef: templateReference().optional(),
  };
}

export function v1beta2HealthCheckShape(): Shape<New.HealthCheck> {
  return {
    checks: healthChecks(),
    remediation: nonEmptyObject<New.HealthCheckRemediation>(remediationShape()).optional(),
  };
}

function specShape(): Shape<Both.MachineHealthCheckSpecBase> {
  return { clusterName: clusterName(), selector: labelSelector() };
}

function statusShape(version: Version): Shape<Both.MachineHealthCheckStatusBase> {
  const count = int32(0).optional();
  return {
    expectedMachines: count,
    currentHealthy: count,
    remediationsAllowed: count,
    targets: atomicIn(version, text(MAX_NAME), MAX_INSTANCES).optional(),
    observedGeneration: observedGeneration(version),
  };
}

/** The schema of a v1beta1 MachineHealthCheck. */
export const V1Beta1MachineHealthCheckSchema: z.ZodType<Old.MachineHealthCheck> = resource(
  CORE_V1BETA1,
  'MachineHealthCheck',
  () => ({
    spec: object<Old.MachineHealthCheckSpec>({ ...specShape(), ...v1beta1HealthCheckShape() }).optional(),
    status: object<Old.MachineHealthCheckStatus>({ ...statusShape('v1beta1'), ...v1beta1ConditionsShape() }).optional(),
  }),
);

/** The schema of a v1beta2 MachineHealthCheck. */
export const V1Beta2MachineHealthCheckSchema: z.ZodType<New.MachineHealthCheck> = resource(
  CORE_V1BETA2,
  'MachineHealthCheck',
  () => ({
    spec: object<New.MachineHealthCheckSpec>({ ...specShape(), ...v1beta2HealthCheckShape() }),
    status: nonEmptyObject<New.MachineHealthCheckStatus>({
      ...statusShape('v1beta2'),
      ...v1beta2ConditionsShape(),
    }).optional(),
  }),
);

/** The schema of a v1beta1 MachineHealthCheckList. */
export const V1Beta1MachineHealthCheckListSchema: z.ZodType<Old.MachineHealthCheckList> = listOf(
  V1Beta1MachineHealthCheckSchema,
);

/** The schema of a v1beta2 MachineHealthCheckList. */
export const V1Beta2MachineHealthCheckListSchema: z.ZodType<New.MachineHealthCheckList> = listOf(
  V1Beta2MachineHealthCheckSchema,
);
