import type { ObjectLike } from '../meta/object.js';
import { type Fields, fieldsOf, isFields, unlessEmpty } from '../meta/read.js';
import { requireList, requireObject, requireString } from '../meta/require.js';
import { type Draft, put, withFields } from '../meta/update.js';

/** The status fields, besides conditions, that have another place in each layout. */
export interface StatusMapping {
  /** Fields of the v1beta1 status that v1beta2 keeps under `status.deprecated.v1beta1`. */
  deprecated?: readonly string[] | undefined;
  /** Fields of the v1beta2 status that v1beta1 keeps under `status.v1beta2`. */
  promoted?: readonly string[] | undefined;
  /** Booleans of the v1beta1 status, each with its name under `status.initialization`: `{ ready: 'provisioned' }`. */
  flags?: Readonly<Record<string, string>> | undefined;
}

function withConditions(keys: readonly string[] | undefined, path: string): string[] {
  return ['conditions', ...requireList(keys ?? [], path).map((key) => requireString(key, path))];
}

/** What is left of `nest`, which is nearly always nothing. */
function without(nest: unknown, keys: readonly string[]): unknown {
  if (!isFields(nest)) return unlessEmpty(nest);
  const others = Object.keys(nest).filter((key) => !keys.includes(key));
  return others.length ? unlessEmpty(Object.fromEntries(others.map((key) => [key, nest[key]]))) : undefined;
}

/** Takes `keys` out of the status, and returns `nest` with their values added. */
function moveInto(nest: unknown, keys: readonly string[], status: Fields, changes: Draft): unknown {
  const moved: Draft = isFields(nest) ? { ...nest } : {};
  for (const key of keys) {
    const value = status[key];
    if (value === undefined) continue;
    if (value !== null) put(moved, key, value);
    changes[key] = undefined;
  }
  return unlessEmpty(moved);
}

/** Puts `keys` of `nest` into the status, and returns what is left of `nest`. */
function moveOutOf(nest: unknown, keys: readonly string[], status: Fields, changes: Draft): unknown {
  const fields = fieldsOf(nest);
  for (const key of keys) {
    const value = fields[key] ?? undefined;
    if (value !== undefined || status[key] !== undefined) changes[key] = value;
  }
  return without(nest, keys);
}

function withStatus<T>(object: T, changesOf: (status: Fields) => Draft): T {
  const { status } = requireObject(object, 'object');
  return withFields(object, {
    status: isFields(status) ? withFields(status, changesOf(status)) : (status ?? undefined),
  });
}

/**
 * Moves a status from the v1beta1 layout to the v1beta2 one: both lists of conditions, and the fields of `mapping`.
 * A flag that is `false` is left out. `apiVersion` is not touched.
 *
 * @example
 * toV1Beta2Layout(object, { flags: { ready: 'provisioned' }, deprecated: ['failureMessage'] });
 */
export function toV1Beta2Layout(object: ObjectLike, mapping?: StatusMapping): ObjectLike {
  return withStatus(object, (status) => {
    const changes: Draft = {};
    const deprecated = withConditions(mapping?.deprecated, 'deprecated');
    const v1beta1 = moveInto(fieldsOf(status.deprecated).v1beta1, deprecated, status, changes);
    changes.v1beta2 = moveOutOf(status.v1beta2, withConditions(mapping?.promoted, 'promoted'), status, changes);
    changes.deprecated = unlessEmpty(withFields(status.deprecated, { v1beta1 }));

    const flags: Draft = {};
    for (const [oldName, name] of Object.entries(fieldsOf(mapping?.flags))) {
      if (status[oldName] === true) flags[requireString(name, 'flags')] = true;
      changes[oldName] = undefined;
    }
    changes.initialization = unlessEmpty(withFields(status.initialization, flags));
    return changes;
  });
}

/** The reverse of `toV1Beta2Layout`. An object with a status gets `true` or `false` for each flag. */
export function toV1Beta1Layout(object: ObjectLike, mapping?: StatusMapping): ObjectLike {
  return withStatus(object, (status) => {
    const changes: Draft = {};
    changes.v1beta2 = moveInto(status.v1beta2, withConditions(mapping?.promoted, 'promoted'), status, changes);
    const deprecated = withConditions(mapping?.deprecated, 'deprecated');
    const v1beta1 = moveOutOf(fieldsOf(status.deprecated).v1beta1, deprecated, status, changes);
    changes.deprecated = unlessEmpty(withFields(status.deprecated, { v1beta1 }));

    const names: string[] = [];
    for (const [oldName, given] of Object.entries(fieldsOf(mapping?.flags))) {
      const name = requireString(given, 'flags');
      changes[oldName] = fieldsOf(status.initialization)[name] === true;
      names.push(name);
    }
    changes.initialization = without(status.initialization, names);
    return changes;
  });
}
