import * as z from 'zod';
import { ClusterApiError } from '../json/errors.js';
import { requireObject } from '../json/require.js';
import { providerStatusShape } from '../kinds/docker/v1beta2.schema.js';
import { legacyFailureShape, providerID } from '../kinds/machine/common.schema.js';
import { providerIDList } from '../kinds/machine-pool/common.schema.js';
import type { DeprecatedFailure } from '../kube/deprecated.js';
import { atomic, int32, int64, openObject, type Shape, UNKNOWN_FIELD } from '../kube/schemas/builders.js';
import { conditionsShape } from '../kube/schemas/conditions.js';
import { optionalBoolean, optionalString } from '../kube/schemas/metadata.js';
import { deprecated } from '../kube/schemas/v1beta2.js';
import type { Version } from '../kube/versions.js';
import type { InfraMachinePoolSpec, InfraMachinePoolStatus } from './infra-machine-pool.js';

const specShape: Shape<InfraMachinePoolSpec> = {
  providerIDList: atomic(providerIDList).optional(),
  providerID: providerID.optional(),
};

const sharedStatusShape: Shape<Omit<InfraMachinePoolStatus, keyof typeof providerStatusShape>> = {
  ready: optionalBoolean,
  replicas: int32(0).optional(),
  infrastructureMachineKind: optionalString,
  observedGeneration: int64().optional(),
};

const STATUS_SHAPES: Readonly<Record<Version, z.ZodRawShape>> = {
  v1beta1: { ...sharedStatusShape, ...legacyFailureShape, v1beta2: openObject(conditionsShape).optional() },
  v1beta2: {
    ...sharedStatusShape,
    ...providerStatusShape,
    deprecated: deprecated<DeprecatedFailure>(legacyFailureShape),
  },
};

function withContract(own: unknown, contract: z.ZodRawShape, path: string): z.ZodType {
  const shape = own instanceof z.ZodObject ? own.shape : requireObject(own, path);
  for (const [key, field] of Object.entries(shape)) {
    if (!(field instanceof z.core.$ZodType)) {
      throw new ClusterApiError('TypeInvalid', path, 'must be a z.object, or an object of zod 4 schemas');
    }
    if (Object.hasOwn(contract, key)) {
      throw new ClusterApiError(
        'Duplicate',
        `${path}.${key}`,
        'belongs to the contract and is added for you; leave it out',
      );
    }
  }
  const extended = (own instanceof z.ZodObject ? own : z.object(shape)).safeExtend(contract);
  return extended.def.catchall ? extended : extended.catchall(UNKNOWN_FIELD);
}

export function specSchemaOf(own: unknown, path: string): z.ZodType {
  return withContract(own, specShape, path);
}

export function statusSchemaOf(own: unknown, contract: Version, path: string): z.ZodType {
  return withContract(own ?? {}, STATUS_SHAPES[contract], path);
}
