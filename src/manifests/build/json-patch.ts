// A JSON 6902 patch, as the library inside kustomize applies it.
import { isEqual } from '../../json/equal.js';
import { type Path, valueAt } from '../../json/path.js';
import { isFields } from '../../json/read.js';
import { operationOf } from '../operations/operation-list.js';
import { pointerOf } from '../operations/pointer.js';
import { applied, type Operation } from '../operations/state.js';
import type { Complain } from './merge.js';

/** A negative index counts from the end of a list. Nothing if the operation cannot use the place. */
function resolved(state: unknown, path: Path, op: string): Path | undefined {
  const found: (string | number)[] = [];
  for (const [depth, key] of path.entries()) {
    const parent = valueAt(state, found);
    const isNewItem = depth === path.length - 1 && op === 'add';
    if (!Array.isArray(parent)) {
      if (!isFields(parent)) return undefined;
      found.push(key);
      continue;
    }
    const length = parent.length + (isNewItem ? 1 : 0);
    const written = key === '-' && isNewItem ? -1 : Number(key);
    const index = written < 0 ? length + written : written;
    if (!(index >= 0 && index < length)) return undefined;
    found.push(index);
  }
  return op === 'remove' && valueAt(state, found) === undefined ? undefined : found;
}

/** The state after the operation, or nothing if it fails. */
function afterOperation(state: unknown, { op, path, from, value }: Operation): unknown {
  if (op === 'copy' || op === 'move') {
    const source = from && resolved(state, from, op === 'move' ? 'remove' : op);
    if (!source) return undefined;
    const rest = op === 'move' ? applied(state, { op: 'remove', path: source }) : state;
    return afterOperation(rest, { op: 'add', path, value: valueAt(state, source) });
  }
  const place = resolved(state, path, op);
  if (!place) return undefined;
  if (op === 'test') return isEqual(valueAt(state, place) ?? null, value ?? null) ? state : undefined;
  return applied(state, { op, path: place, value: value ?? null });
}

export function withJsonPatch(object: unknown, items: readonly unknown[], complain?: Complain): unknown {
  return items.reduce((state, item) => {
    const operation = operationOf(item);
    const next = operation && afterOperation(state, operation);
    if (next === undefined) complain?.(`the operation on ${pointerOf(operation?.path ?? [])} fails`);
    return next ?? state;
  }, object);
}
