import { type Fields, fieldsOf, isAbsent, isFields, unlessEmpty } from '../json/read.js';
import { requireList, requireObject, requireString } from '../json/require.js';
import { type Draft, put } from '../json/update.js';
import type { ObjectLike, UncheckedObject } from '../kube/object.js';
import { rewrite } from './rewrite.js';

/** The status fields, besides conditions, that have another place in each layout. */
export interface StatusMapping {
  /** Fields of the v1beta1 status that v1beta2 keeps under `status.deprecated.v1beta1`. */
  deprecated?: readonly string[] | undefined;
  /** Fields of the v1beta2 status that v1beta1 keeps under `status.v1beta2`. */
  promoted?: readonly string[] | undefined;
  /** Booleans of the v1beta1 status, each with its name under `status.initialization`: `{ ready: 'provisioned' }`. */
  flags?: Readonly<Record<string, string>> | undefined;
}

/** The fields that one layout has directly under the status, and the other further down. */
function keysOf(mapping: StatusMapping | undefined, name: 'deprecated' | 'promoted'): string[] {
  return ['conditions', ...requireList(mapping?.[name] ?? [], name)];
}

function copyOf(nest: unknown): Draft {
  return isFields(nest) ? { ...nest } : {};
}

/** Puts the `keys` of `nest` into the status, and returns what is left of it, which is nearly always nothing. */
function unnest(nest: unknown, keys: readonly string[], status: Draft): unknown {
  if (!isFields(nest)) return unlessEmpty(nest);
  let rest: Draft | undefined;
  for (const key of Object.keys(nest)) {
    const value = nest[key];
    if (isAbsent(value)) continue;
    if (keys.includes(key)) put(status, key, value);
    else {
      rest ??= {};
      put(rest, key, value);
    }
  }
  return rest;
}

/** Builds a new status in one pass, which is what keeps a small review fast. One that is the same keeps its identity. */
function withStatus(given: ObjectLike, rearrange: (status: Fields) => Fields): Fields {
  const object = requireObject(given, 'object');
  const { status } = object;
  if (!isFields(status)) return rewrite(object, { status: status ?? undefined });
  const result = rearrange(status);
  for (const key in result) if (result[key] !== status[key]) return { ...object, status: result };
  return Object.keys(result).length === Object.keys(status).length ? object : { ...object, status: result };
}

function withNests(status: Draft, v1beta2: unknown, deprecated: unknown, initialization: unknown): Fields {
  if (v1beta2 !== undefined) status.v1beta2 = v1beta2;
  if (deprecated !== undefined) status.deprecated = deprecated;
  if (initialization !== undefined) status.initialization = initialization;
  return status;
}

function isNest(key: string): boolean {
  return key === 'v1beta2' || key === 'deprecated' || key === 'initialization';
}

/**
 * Moves a status from the v1beta1 layout to the v1beta2 one: both lists of conditions, and the fields of `mapping`.
 * A flag that is `false` is left out. `apiVersion` is not touched.
 *
 * @example
 * toV1Beta2Layout(object, { flags: { ready: 'provisioned' }, deprecated: ['failureMessage'] });
 */
export function toV1Beta2Layout(object: ObjectLike, mapping?: StatusMapping): UncheckedObject {
  const [deprecated, promoted] = [keysOf(mapping, 'deprecated'), keysOf(mapping, 'promoted')];
  const flags = fieldsOf(mapping?.flags);
  return withStatus(object, (status) => {
    const result: Draft = {};
    const raised: Draft = {};
    const v1beta1 = copyOf(fieldsOf(status.deprecated).v1beta1);
    for (const key of Object.keys(status)) {
      const value = status[key];
      if (isAbsent(value) || isNest(key)) continue;
      if (deprecated.includes(key)) put(v1beta1, key, value);
      else if (typeof flags[key] === 'string') {
        if (value === true) put(raised, flags[key], true);
      } else if (!promoted.includes(key)) put(result, key, value);
    }
    return withNests(
      result,
      unnest(status.v1beta2, promoted, result),
      unlessEmpty(rewrite(status.deprecated, { v1beta1: unlessEmpty(v1beta1) })),
      unlessEmpty(rewrite(status.initialization, raised)),
    );
  });
}

/** The reverse of `toV1Beta2Layout`. An object with a status gets `true` or `false` for each flag. */
export function toV1Beta1Layout(object: ObjectLike, mapping?: StatusMapping): UncheckedObject {
  const [deprecated, promoted] = [keysOf(mapping, 'deprecated'), keysOf(mapping, 'promoted')];
  const flags = fieldsOf(mapping?.flags);
  return withStatus(object, (status) => {
    const result: Draft = {};
    const v1beta2 = copyOf(status.v1beta2);
    for (const key of Object.keys(status)) {
      const value = status[key];
      if (isAbsent(value) || isNest(key)) continue;
      if (promoted.includes(key)) put(v1beta2, key, value);
      else if (!deprecated.includes(key)) put(result, key, value);
    }
    const names: string[] = [];
    for (const oldName in flags) {
      const name = requireString(flags[oldName], 'flags');
      put(result, oldName, fieldsOf(status.initialization)[name] === true);
      names.push(name);
    }
    const v1beta1 = unnest(fieldsOf(status.deprecated).v1beta1, deprecated, result);
    return withNests(
      result,
      unlessEmpty(v1beta2),
      unlessEmpty(rewrite(status.deprecated, { v1beta1 })),
      unnest(status.initialization, names, {}),
    );
  });
}
