// A strategic merge patch on a custom resource: maps merge, and lists are replaced.
import { plainValueOf } from '../../kube/plain-scalar.js';
import {
  childOf,
  EMPTY_MAP,
  isList,
  isMap,
  isNull,
  isScalar,
  type MapNode,
  type Node,
  type Scalar,
  textIn,
} from './node.js';

export const DIRECTIVE = '$patch';

/** Says why the real build would fail. */
export type Complain = (message: string) => void;

/** Each merge puts quotes around text that YAML 1.1 would read as something else. */
function guarded(scalar: Scalar): Scalar {
  const isAmbiguous = scalar.tag === 'string' && !scalar.isQuoted && plainValueOf(scalar.text) !== scalar.text;
  return isAmbiguous ? { ...scalar, isQuoted: true } : scalar;
}

function mergedMap(base: MapNode, patch: MapNode, complain?: Complain): MapNode | undefined {
  const directive = textIn(childOf(patch, DIRECTIVE));
  if (directive === 'delete') return undefined;
  const kept = directive === 'replace' ? EMPTY_MAP : base;
  const result = new Map<string, Node>();
  for (const key of new Set([...kept.keys(), ...patch.keys()])) {
    const value = key === DIRECTIVE ? undefined : mergedNode(kept.get(key), patch.get(key), complain);
    if (value) result.set(key, value);
  }
  return result;
}

/** Nothing if the value is deleted. */
export function mergedNode(base: Node | undefined, patch: Node | undefined, complain?: Complain): Node | undefined {
  if (patch === undefined) {
    if (isMap(base)) return mergedMap(base, EMPTY_MAP, complain);
    // A key with nothing after it goes, and a written `null` stays.
    return isScalar(base) ? (base.tag === 'null' && base.text === '' ? undefined : guarded(base)) : base;
  }
  if (isNull(patch)) return undefined;
  if (base !== undefined && !isNull(base) && (isMap(base) !== isMap(patch) || isList(base) !== isList(patch))) {
    complain?.('the patch has another type of value than its base');
  }
  if (isMap(patch)) return mergedMap(isMap(base) ? base : EMPTY_MAP, patch, complain);
  if (isList(patch)) return patch;
  return isScalar(base) ? { ...patch, isQuoted: base.isQuoted } : guarded(patch);
}
