// An object as the next operation of a JSON Patch will find it. Parts of it, or all of it, may be unknown.

import { type Path, valueAt } from '../../json/path.js';
import { fieldsOf, isFields } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { withValuesAt } from '../objects/paths.js';
import { isFilledInLater } from '../read/variables.js';

/** A value that is not known. It has the form of a variable, since a variable's value is not known either. */
export const UNKNOWN = `\${unknown value}`;

export interface Operation {
  op: string;
  path: Path;
  value?: unknown;
  from?: Path | undefined;
}

/** How much of a path exists. */
export interface Probe {
  /** The number of its keys that are known to exist. */
  depth: number;
  /** Whether the next key is known to be absent, if there is one. */
  isCertain: boolean;
}

export function probe(state: unknown, path: Path): Probe {
  let current = state;
  for (const [depth, key] of path.entries()) {
    const next = valueAt(current, [key]) ?? undefined;
    if (next === undefined) return { depth, isCertain: !isFilledInLater(current) && !(UNKNOWN in fieldsOf(current)) };
    current = next;
  }
  return { depth: path.length, isCertain: true };
}

function changedParent(parent: unknown, key: string | number, { op, value }: Operation): unknown {
  if (Array.isArray(parent)) {
    const index = key === '-' ? parent.length : Number(key);
    return parent.toSpliced(index, op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
  }
  // A map with the key UNKNOWN may have further keys.
  const fields = isFields(parent) ? parent : { [UNKNOWN]: UNKNOWN };
  return op === 'remove' ? withFields(fields, { [key]: undefined }) : withValuesAt(fields, [[[key], value]]);
}

function written(state: unknown, operation: Operation, depth: number): unknown {
  const key = operation.path[depth];
  if (key === undefined) return operation.value;
  if (depth === operation.path.length - 1) return changedParent(state, key, operation);
  const child = valueAt(state, [key]) ?? (probe(state, [key]).isCertain ? undefined : UNKNOWN);
  if (child === undefined) return state;
  return changedParent(state, key, { op: 'replace', path: [], value: written(child, operation, depth + 1) });
}

/** The state after an operation. One whose parent is missing fails for real, and changes nothing here. */
export function applied(state: unknown, operation: Operation): unknown {
  const { op, path, from } = operation;
  if (op === 'add' || op === 'replace' || op === 'remove') return written(state, operation, 0);
  if (!from) return state;
  const rest = op === 'move' ? applied(state, { op: 'remove', path: from }) : state;
  return applied(rest, { op: 'add', path, value: valueAt(state, from) });
}
