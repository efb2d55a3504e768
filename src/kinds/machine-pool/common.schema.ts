import * as z from 'zod';
import { MAX_INSTANCES, MAX_VERSION, MAX_VERSIONS } from '../../kube/limits.js';
import type { ObjectReference } from '../../kube/metadata.js';
import { int32, int64, keyed, object, type Shape, text } from '../../kube/schemas/builders.js';
import { conditionsShape } from '../../kube/schemas/conditions.js';
import { objectReference } from '../../kube/schemas/metadata.js';
import { failureDomain, providerID } from '../machine/common.schema.js';
import {
  MachinePoolPhase,
  type MachinePoolStatusBase,
  type MachinePoolV1Beta2Status,
  type VersionCount,
} from './common.js';

export const counter: z.ZodOptional<z.ZodNumber> = int32().optional();
export const providerIDList: z.ZodArray<z.ZodString> = z.array(providerID).max(MAX_INSTANCES);
export const failureDomains: z.ZodArray<z.ZodString> = z.array(failureDomain).max(100);
export const nodeRefs: z.ZodArray<z.ZodType<ObjectReference>> = z.array(objectReference).max(MAX_INSTANCES);

const versionCount = object<VersionCount>({ version: text(MAX_VERSION), replicas: int32(1).optional() });

export const poolStatusShape: Shape<MachinePoolStatusBase> = {
  replicas: counter,
  nodeRefs: nodeRefs.optional(),
  versions: keyed(z.array(versionCount).min(1).max(MAX_VERSIONS), 'version').optional(),
  phase: z.enum(MachinePoolPhase).optional(),
  observedGeneration: int64().optional(),
};

export const poolV1Beta2StatusShape: Shape<MachinePoolV1Beta2Status> = {
  ...conditionsShape,
  readyReplicas: counter,
  availableReplicas: counter,
  upToDateReplicas: counter,
};

export const legacyCountersShape: Record<
  'readyReplicas' | 'availableReplicas' | 'unavailableReplicas',
  typeof counter
> = {
  readyReplicas: counter,
  availableReplicas: counter,
  unavailableReplicas: counter,
};
