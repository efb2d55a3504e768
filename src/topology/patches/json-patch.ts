// JSON Patch as Cluster API's library applies it. It reads an index as Go does, and counts a negative one from the end.
import { isFields, ownValue } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import type { ClassJsonPatch } from '../../kinds/cluster-class/common.js';

export interface Operation {
  op: ClassJsonPatch['op'];
  keys: readonly string[];
  value: unknown;
}

/** Why an operation does not apply. */
export class Misfit {
  constructor(
    /** The place that is at fault. */
    readonly keys: readonly string[],
    readonly problem:
      | 'does not exist'
      | 'is neither an object nor a list'
      | 'is no index of its list'
      | 'is not an object',
  ) {}

  toString(): string {
    const steps = this.keys.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`);
    return `${steps.join('')} ${this.problem}`;
  }
}

export function keysOf(pointer: string): string[] {
  const [, ...steps] = pointer.split('/');
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function indexOf(key: string, places: number): number | undefined {
  const index = /^[-+]?\d+$/.test(key) ? Number(key) : Number.NaN;
  if (!(index >= -places && index < places)) return undefined;
  return index < 0 ? index + places : index;
}

function applyToList(list: readonly unknown[], operation: Operation, depth: number): unknown {
  const { op, keys, value } = operation;
  const key = keys[depth] ?? '';
  const isLast = depth === keys.length - 1;
  const inserts = isLast && op === 'add';
  const index = inserts && key === '-' ? list.length : indexOf(key, list.length + Number(inserts));
  if (index === undefined) return new Misfit(keys.slice(0, depth + 1), 'is no index of its list');
  if (inserts) return list.toSpliced(index, 0, value);
  if (isLast && op === 'remove') return list.toSpliced(index, 1);
  const item = isLast ? value : applyAt(list[index], operation, depth + 1);
  return item instanceof Misfit ? item : list.with(index, item);
}

function applyAt(node: unknown, operation: Operation, depth: number): unknown {
  if (Array.isArray(node)) return applyToList(node, operation, depth);
  const { op, keys, value } = operation;
  if (!isFields(node)) return new Misfit(keys.slice(0, depth), 'is neither an object nor a list');
  const key = keys[depth] ?? '';
  const child = ownValue(node, key);
  const isLast = depth === keys.length - 1;
  if (child === undefined && !(isLast && op === 'add')) return new Misfit(keys.slice(0, depth + 1), 'does not exist');
  const changed = isLast ? value : applyAt(child, operation, depth + 1);
  return changed instanceof Misfit ? changed : withFields(node, { [key]: changed });
}

/** The patched document, which shares what did not change, or a `Misfit`. A `remove` has no `value`. */
export function applyOperation(document: unknown, operation: Operation): unknown {
  return applyAt(document, operation, 0);
}

/** The document with an empty object or list for each parent of `keys` that it lacks. */
export function withParents(document: unknown, keys: readonly string[]): unknown {
  let result = document;
  for (let length = 1; length < keys.length; length++) {
    const parent = keys.slice(0, length);
    if (!(applyOperation(result, { op: 'remove', keys: parent, value: undefined }) instanceof Misfit)) continue;
    const added = applyOperation(result, {
      op: 'add',
      keys: parent,
      value: /^[-0]$/.test(keys[length] ?? '') ? [] : {},
    });
    if (!(added instanceof Misfit)) result = added;
  }
  return result;
}
