// Writes rewritten operations back in the form that a file has them.

import type { Path } from '../../json/path.js';
import { isSamePath } from '../../json/path.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';
import type { Change, Note, Relocation } from '../objects/change.js';
import { changeTo } from '../objects/migrate-object.js';
import { movedFieldsOf, newPlaceOf } from '../objects/moved-fields.js';
import { throughFirstItems } from '../objects/paths.js';
import { rebased } from '../objects/relocations.js';
import { partialObject, upgrade } from '../objects/upgrade.js';
import { pathOfPointer, pointerOf } from './pointer.js';
import type { NewOperation } from './rewrite-operation.js';
import type { Operation } from './state.js';

/** What one written operation becomes. The first item takes its place, and the relocations lead into that. */
export interface ItemChange {
  items: Fields[];
  relocations: readonly Relocation[];
  notes: readonly Note[];
}

export function operationOf(item: unknown): Operation | undefined {
  const { op, path, from, value } = fieldsOf(item);
  if (typeof op !== 'string' || typeof path !== 'string' || !path.startsWith('/')) return undefined;
  return { op, path: pathOfPointer(path), value, from: typeof from === 'string' ? pathOfPointer(from) : undefined };
}

/** What conversion does inside an operation's value, with paths from `oldRoot` and to `newRoot`. */
export function changeInside(
  kind: Kind,
  { path, value }: Operation,
  oldRoot: Path,
  newRoot: Path,
): Omit<Change, 'value'> {
  const { to, entry } = newPlaceOf(kind, path);
  if (!to || entry || value === undefined) return { relocations: [], notes: [] };
  const partial = partialObject(path, value);
  const { relocations, notes } = changeTo(upgrade(kind, partial), partial, movedFieldsOf(kind, partial));
  return {
    relocations: rebased(relocations, [throughFirstItems(path), oldRoot], [throughFirstItems(to), newRoot]),
    notes: notes.map((note) => ({ ...note, path: [...oldRoot, ...note.path.slice(path.length)] })),
  };
}

function pointerLike(written: unknown, path: Path): unknown {
  return typeof written === 'string' && isSamePath(pathOfPointer(written), path) ? written : pointerOf(path);
}

export function itemOf(written: Fields, { op, path, from, value }: NewOperation): Fields {
  return withFields(written, {
    op,
    path: pointerLike(written.path, path),
    from: from && pointerLike(written.from, from),
    value,
  });
}

/** The change for an operation with a literal value, or with none. */
export function literalChange(
  kind: Kind,
  written: Fields,
  old: Operation,
  operations: readonly NewOperation[],
): ItemChange {
  const inner = operations[0]?.inner;
  const items = operations.map((operation, index) => itemOf(index === 0 ? written : {}, operation));
  const { relocations, notes } = changeInside(kind, old, ['value'], ['value', ...(inner ?? [])]);
  if (items.length === 0) {
    const why = newPlaceOf(kind, old.path).to ? 'it would change nothing in v1beta2' : 'v1beta2 has no such field';
    return { items, relocations: [], notes: [{ path: [], message: `dropped this operation: ${why}` }] };
  }
  return { items, relocations: [{ from: ['value'], to: inner && ['value', ...inner] }, ...relocations], notes };
}

/** The change for a list of operations, with the paths of its notes starting at `notesAt`. */
export function listChange(changes: readonly ItemChange[], notesAt: Path): Change {
  const value: Fields[] = [];
  const relocations: Relocation[] = [];
  const notes: Note[] = [];
  for (const [index, change] of changes.entries()) {
    const newIndex = value.length;
    value.push(...change.items);
    relocations.push({ from: [index], to: change.items.length > 0 ? [newIndex] : undefined });
    for (const { from, to } of change.relocations)
      relocations.push({ from: [index, ...from], to: to && [newIndex, ...to] });
    for (const { path, message } of change.notes) notes.push({ path: [...notesAt, index, ...path], message });
  }
  return { value, relocations, notes };
}
