import * as z from 'zod';
import { $ZodType } from 'zod/v4/core';
import { ClusterApiError } from '../json/errors.js';
import { requireObject } from '../json/require.js';
import { UNKNOWN_FIELD } from '../kube/schemas/builders.js';

/** A provider's own fields: `{ size: z.string() }`, or a `z.object` of them. */
export type OwnFields = z.ZodRawShape | z.ZodObject;

/** The type that a provider's own fields describe. */
export type OutputOf<Own extends OwnFields> = Own extends z.ZodObject
  ? z.output<Own>
  : [keyof Own] extends [never]
    ? unknown
    : Own extends z.ZodRawShape
      ? z.output<z.ZodObject<Own>>
      : never;

/** One schema for a provider's own fields and the contract's. A field of its own takes the place of an `optional` one. */
export function withContract(
  own: unknown,
  contract: z.ZodRawShape,
  path: string,
  optional: z.ZodRawShape = {},
): z.ZodType {
  const shape = own instanceof z.ZodObject ? own.shape : requireObject(own, path);
  for (const [key, field] of Object.entries(shape)) {
    if (!(field instanceof $ZodType)) {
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
  const added = Object.entries(optional).filter(([key]) => !Object.hasOwn(shape, key));
  const extended = (own instanceof z.ZodObject ? own : z.object(shape)).safeExtend({
    ...contract,
    ...Object.fromEntries(added),
  });
  const open = extended.def.catchall ? extended : extended.catchall(UNKNOWN_FIELD);
  // Extending an object loses its description and its CEL rules.
  const { id: _, ...meta } = (own instanceof z.ZodObject && own.meta()) || {};
  return open.meta(meta);
}
