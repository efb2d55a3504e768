// Compares an object with its conversion, so that no value goes without a word.
import { isEqual } from '../../json/equal.js';
import { type Path, valueAt } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { Annotation } from '../../kube/names.js';
import type { Note, Rewrite } from './change.js';
import type { MovedField } from './moved-fields.js';

/** The relocations as a tree of old paths. */
interface Moves {
  relocation?: { to: Path | undefined };
  below: Map<string | number, Moves>;
}

function movesOf({ relocations }: Rewrite): Moves {
  const root: Moves = { below: new Map() };
  for (const relocation of relocations) {
    let moves = root;
    for (const key of relocation.from) {
      const next: Moves = moves.below.get(key) ?? { below: new Map() };
      moves.below.set(key, next);
      moves = next;
    }
    moves.relocation = relocation;
  }
  return root;
}

function isSet(value: unknown): boolean {
  return typeof value === 'object' ? Object.values(value ?? {}).some(isSet) : true;
}

function messageFor(path: Path, value: unknown): string {
  if (path.at(-1) === Annotation.ConversionData)
    return 'dropped: what this annotation kept is now in the fields of the object';
  if (!value || value === '0s') return `dropped: ${quote(value)} means the same as leaving the field out`;
  return `dropped: v1beta2 has no such field${typeof value === 'object' ? '' : ` (it was ${quote(value)})`}`;
}

/** A note for each value that was set and has no place in the new object. */
export function droppedValues(old: unknown, rewrite: Rewrite): Note[] {
  const notes: Note[] = [];
  const visit = (value: unknown, from: Path, inherited: Path | undefined, moves: Moves | undefined): void => {
    const to = moves?.relocation ? moves.relocation.to : inherited;
    const kept = to && valueAt(rewrite.value, to);
    const hasMovesBelow = moves !== undefined && moves.below.size > 0;
    if (kept === undefined && !hasMovesBelow && (!to || typeof value !== 'object')) {
      if (isSet(value)) notes.push({ path: from, message: messageFor(from, value) });
    } else if (typeof value === 'object' && !isEqual(kept, value)) {
      const members = Array.isArray(value) ? value.entries() : Object.entries(fieldsOf(value));
      for (const [key, member] of members) visit(member, [...from, key], to && [...to, key], moves?.below.get(key));
    } else if (typeof value !== 'object' && !moves?.relocation && kept !== value && from.at(-1) !== 'apiVersion') {
      notes.push({ path: from, message: `${quote(value)} is replaced by ${quote(kept)}, as conversion does it` });
    }
  };
  visit(old, [], [], movesOf(rewrite));
  return notes;
}

/** A note for each duration that whole seconds may not express. */
export function roundedDurations(fields: readonly MovedField[]): Note[] {
  return fields
    .filter(({ move, isReached }) => isReached && move.codec === 'duration')
    .filter(({ value }) => typeof value === 'string' && /^-|[mnuµμ]s|\.\d*[1-9]\d*s/.test(value))
    .map(({ from, value }) => ({
      path: from,
      message: `${quote(value)} is rounded down to whole seconds, and to no less than 0, which can mean "no limit"`,
    }));
}
