import { type Fields, fieldsOf } from '../json/read.js';
import { requireList, requireObject, requireString } from '../json/require.js';
import type { ObjectLike, UncheckedObject } from '../kube/object.js';
import { prepareFinishes } from '../rules/finish.js';
import { prepareMoves } from '../rules/rearrange.js';
import { type Direction, NO_CONTEXT, stepsOf } from '../rules/rule.js';
import { status } from '../rules/status.js';

/** The status fields, besides conditions, that have another place in each layout. */
export interface StatusMapping {
  /** Fields of the v1beta1 status that v1beta2 keeps under `status.deprecated.v1beta1`. */
  deprecated?: readonly string[] | undefined;
  /** Fields of the v1beta2 status that v1beta1 keeps under `status.v1beta2`. */
  promoted?: readonly string[] | undefined;
  /** Booleans of the v1beta1 status, each with its name under `status.initialization`: `{ ready: 'provisioned' }`. */
  flags?: Readonly<Record<string, string>> | undefined;
}

function rearrange(object: ObjectLike, mapping: StatusMapping | undefined, direction: Direction): Fields {
  const namesIn = (list: 'deprecated' | 'promoted'): string[] =>
    requireList(mapping?.[list] ?? [], list).map((name) => requireString(name, list));
  const flags = Object.entries(fieldsOf(mapping?.flags)).map(([old, name]) => [old, requireString(name, 'flags')]);
  const rule = status({
    deprecated: namesIn('deprecated'),
    promoted: namesIn('promoted'),
    flags: Object.fromEntries(flags),
  });
  const { moves, finishes } = stepsOf([rule]);
  const moved = prepareMoves(moves, direction)(requireObject(object, 'object'), NO_CONTEXT);
  return fieldsOf(prepareFinishes(finishes, direction)(moved));
}

/**
 * Moves a status from the v1beta1 layout to the v1beta2 one: both lists of conditions, and the fields of `mapping`.
 * A flag that is `false` is left out. `apiVersion` is not touched.
 *
 * @throws {ClusterApiError} If `object` is no object, or `mapping` holds anything but names.
 * @example
 * toV1Beta2Layout(object, { flags: { ready: 'provisioned' }, deprecated: ['failureMessage'] });
 */
export function toV1Beta2Layout(object: ObjectLike, mapping?: StatusMapping): UncheckedObject {
  return rearrange(object, mapping, 'up');
}

/**
 * The reverse of `toV1Beta2Layout`. An object with a status gets `true` or `false` for each flag.
 *
 * @throws {ClusterApiError} If `object` is no object, or `mapping` holds anything but names.
 * @example
 * toV1Beta1Layout(object, { flags: { ready: 'provisioned' }, deprecated: ['failureMessage'] });
 */
export function toV1Beta1Layout(object: ObjectLike, mapping?: StatusMapping): UncheckedObject {
  return rearrange(object, mapping, 'down');
}
