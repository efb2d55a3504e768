import * as z from 'zod';
import { MAX_INSTANCES, MAX_VERSION, MAX_VERSIONS } from '../../kube/limits.js';
import { atomicIn, int32, keyed, nonEmptyObject, object, type Shape, text } from '../../kube/schemas/builders.js';
import { conditionsShape, deprecated } from '../../kube/schemas/conditions.js';
import {
  listOf,
  objectReference,
  observedGeneration,
  resource,
  templateMetadata,
} from '../../kube/schemas/metadata.js';
import type { Version } from '../../kube/versions.js';
import { CORE_V1BETA1, CORE_V1BETA2 } from '../machine/constants.js';
import {
  clusterName,
  failureDomain,
  initialization,
  legacyFailureShape,
  providerID,
  readyFlagsShape,
  v1beta1MachineSpec,
  v1beta2MachineSpec,
} from '../machine/schemas.js';
import type * as Both from './common.js';
import { MachinePoolPhase } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export function counter(): z.ZodOptional<z.ZodNumber> {
  return int32().optional();
}

export function providerIDList(version: Version): z.ZodArray<z.ZodString> {
  return atomicIn(version, providerID(), MAX_INSTANCES);
}

export function versionCount(): z.ZodType<Both.VersionCount> {
  return object<Both.VersionCount>({ version: text(MAX_VERSION), replicas: int32(1).optional() });
}

export function versionCounts(): z.ZodOptional<z.ZodType<Both.VersionCount[]>> {
  return keyed(z.array(versionCount()).min(1).max(MAX_VERSIONS), 'version').optional();
}

export function v1beta1MachineTemplate(): z.ZodType<Old.MachineTemplateSpec> {
  return object<Old.MachineTemplateSpec>({
    metadata: templateMetadata('v1beta1'),
    spec: v1beta1MachineSpec().optional(),
  });
}

export function v1beta2MachineTemplate(): z.ZodType<New.MachineTemplateSpec> {
  return object<New.MachineTemplateSpec>({ metadata: templateMetadata('v1beta2'), spec: v1beta2MachineSpec() });
}

/** The conditions and counters that v1beta2 gave pools, and every other owner of machines. */
export function promotedStatusShape(): Shape<Both.MachinePoolV1Beta2Status> {
  return { ...conditionsShape(), readyReplicas: counter(), availableReplicas: counter(), upToDateReplicas: counter() };
}

function specShape(version: Version): Shape<Both.MachinePoolSpecBase> {
  return {
    clusterName: clusterName(),
    replicas: counter(),
    providerIDList: providerIDList(version).optional(),
    failureDomains: atomicIn(version, failureDomain(), 100).optional(),
  };
}

function statusShape(version: Version): Shape<Both.MachinePoolStatusBase> {
  return {
    replicas: counter(),
    nodeRefs: atomicIn(version, objectReference(), MAX_INSTANCES).optional(),
    versions: versionCounts(),
    phase: z.enum(MachinePoolPhase).optional(),
    observedGeneration: observedGeneration(version),
  };
}

function legacyStatusShape(): Shape<New.DeprecatedPoolStatus> {
  return {
    ...legacyFailureShape(),
    readyReplicas: counter(),
    availableReplicas: counter(),
    unavailableReplicas: counter(),
  };
}

/** The schema of a v1beta1 MachinePool. */
export const V1Beta1MachinePoolSchema: z.ZodType<Old.MachinePool> = resource(CORE_V1BETA1, 'MachinePool', () => ({
  spec: object<Old.MachinePoolSpec>({
    ...specShape('v1beta1'),
    template: v1beta1MachineTemplate(),
    minReadySeconds: int32().optional(),
  }).optional(),
  status: object<Old.MachinePoolStatus>({
    ...statusShape('v1beta1'),
    ...legacyStatusShape(),
    ...readyFlagsShape(),
    v1beta2: object<Both.MachinePoolV1Beta2Status>(promotedStatusShape()).optional(),
  }).optional(),
}));

/** The schema of a v1beta2 MachinePool. */
export const V1Beta2MachinePoolSchema: z.ZodType<New.MachinePool> = resource(CORE_V1BETA2, 'MachinePool', () => ({
  spec: object<New.MachinePoolSpec>({ ...specShape('v1beta2'), template: v1beta2MachineTemplate() }),
  status: nonEmptyObject<New.MachinePoolStatus>({
    ...promotedStatusShape(),
    ...statusShape('v1beta2'),
    initialization: initialization(),
    deprecated: deprecated<New.DeprecatedPoolStatus>(legacyStatusShape()),
  }).optional(),
}));

/** The schema of a v1beta1 MachinePoolList. */
export const V1Beta1MachinePoolListSchema: z.ZodType<Old.MachinePoolList> = listOf(V1Beta1MachinePoolSchema);

/** The schema of a v1beta2 MachinePoolList. */
export const V1Beta2MachinePoolListSchema: z.ZodType<New.MachinePoolList> = listOf(V1Beta2MachinePoolSchema);
