// Answers "where did this field go?" from the same rules that convert.

import { isSamePath, type Path } from '../json/path.js';
import { CONVERSIONS } from '../kinds/conversions.js';
import type { Kind } from '../kinds/table.js';
import type { Keys } from '../rules/paths.js';
import type { CodecName, Move } from '../rules/rule.js';

/** One field that has another place or form in v1beta2. Both paths are whole, with `[]` for any item of a list. */
export interface FieldMove {
  from: Keys;
  /** `undefined` if the field is dropped. */
  to: Keys | undefined;
  alsoTo?: Keys | undefined;
  codec?: CodecName | undefined;
}

export interface FieldLocation {
  /** The path in v1beta2, or `undefined` if the field is dropped. */
  to: Path | undefined;
  /** The deepest move at or above the path. */
  move: FieldMove | undefined;
  /** The part of the path below that move. */
  rest: Path;
  /** Whether a rule moves or recodes something under the path. */
  changesBelow: boolean;
}

const ITEM = '[]';

function flatten(moves: readonly Move[], oldPrefix: Keys, newPrefix: Keys): FieldMove[] {
  return moves.flatMap(({ from: old, to: next, alsoTo, codec, items = [] }) => {
    if (!old) return [];
    const [from, to] = [[...oldPrefix, ...old], next && [...newPrefix, ...next]];
    const changes = codec?.name !== undefined || !isSamePath(old, next);
    const own = changes ? [{ from, to, alsoTo: alsoTo && [...newPrefix, ...alsoTo], codec: codec?.name }] : [];
    return [...own, ...(to ? flatten(items, [...from, ITEM], [...to, ITEM]) : [])];
  });
}

const movesOfKind = new Map<Kind, readonly FieldMove[]>();

export function fieldMoves(kind: Kind): readonly FieldMove[] {
  const moves = movesOfKind.get(kind) ?? flatten(CONVERSIONS[kind]?.steps.moves ?? [], [], []);
  movesOfKind.set(kind, moves);
  return moves;
}

function isItem(key: string | number | undefined): boolean {
  return typeof key === 'number' || key === '-' || key === ITEM;
}

/** Whether the two agree for as long as the shorter one runs. */
function overlaps(pattern: Keys, path: Path): boolean {
  return pattern
    .slice(0, path.length)
    .every((key, index) => (key === ITEM ? isItem(path[index]) : key === path[index]));
}

export function locateField(kind: Kind, path: Path): FieldLocation {
  const related = fieldMoves(kind).filter(({ from }) => overlaps(from, path));
  const changesBelow = related.some(({ from }) => from.length > path.length);
  const [move] = related.filter(({ from }) => from.length <= path.length).sort((a, b) => b.from.length - a.from.length);
  if (!move) return { to: path, move, rest: path, changesBelow };
  const rest = path.slice(move.from.length);
  const indexes = path.filter(isItem);
  const to = move.to?.map((key) => (key === ITEM ? (indexes.shift() ?? key) : key));
  return { to: to && [...to, ...rest], move, rest, changesBelow };
}
