// The step that moves fields. All are taken out before any is put back, so two fields can swap places.
import { underPath } from '../json/errors.js';
import { fieldsOf, isEmpty, isFields } from '../json/read.js';
import { type Draft, put } from '../json/update.js';
import { isSamePath, type Keys } from './paths.js';
import type { Context, Direction, Move, Translate } from './rule.js';
import { mapBranches, type Tree, treeOf } from './tree.js';

/** A move as seen from the version that it starts in. */
interface Departure {
  /** Empty if the field is dropped, and `undefined` if it keeps its place. */
  targets: readonly Keys[] | undefined;
  translate: Translate | undefined;
  staysIfEmpty: boolean;
}

interface Arrival {
  target: Keys;
  value: unknown;
}

function departuresOf(
  { from, to, alsoTo, codec, staysIfEmpty = false }: Move,
  direction: Direction,
): [Keys, Departure][] {
  const source = direction === 'up' ? from : to;
  if (!source) return [];
  const targets = (direction === 'up' ? [to, alsoTo] : [from]).filter((target) => target !== undefined);
  const isInPlace = targets.length === 1 && isSamePath(source, targets[0]);
  return [[source, { targets: isInPlace ? undefined : targets, translate: codec?.[direction], staysIfEmpty }]];
}

/** An object that only held moved fields has no place in the other version. One that a rule moves whole does. */
function isLeftover(original: unknown, rest: unknown, { here, branches }: Tree<Departure>): boolean {
  if (branches.length === 0 || !isFields(rest) || !isEmpty(rest)) return false;
  return rest === original ? here.length === 0 : !here.some(({ staysIfEmpty }) => staysIfEmpty);
}

function takeOut(object: unknown, tree: Tree<Departure>, context: Context, arrivals: Arrival[]): unknown {
  const visit = (field: unknown, branch: Tree<Departure>): unknown => {
    if (field === null) return undefined;
    let value = mapBranches(field, branch, visit);
    if (isLeftover(field, value, branch)) return undefined;
    for (const { targets, translate } of branch.here) {
      const given = value;
      if (translate) value = underPath(branch.path, () => translate(given, context));
      if (value === undefined) break;
      if (!targets) continue;
      for (const target of targets) arrivals.push({ target, value });
      return undefined;
    }
    return value;
  };
  return mapBranches(object, tree, visit);
}

/** Copies each object on the way once, however many fields arrive in it. */
function putIn(object: unknown, arrivals: Arrival[]): Draft {
  const result: Draft = { ...fieldsOf(object) };
  const copies = new Map<unknown, Draft>();
  // An object must arrive before the fields that go inside it.
  for (const { target, value } of arrivals.sort((a, b) => a.target.length - b.target.length)) {
    let parent = result;
    for (const key of target.slice(0, -1)) {
      const child = copies.get(parent[key]) ?? { ...fieldsOf(parent[key]) };
      copies.set(child, child);
      parent[key] = child;
      parent = child;
    }
    put(parent, target.at(-1) ?? '', value);
  }
  return result;
}

/** A function that carries out the moves in one direction. What they do not touch is shared with the input. */
export function prepareMoves(moves: readonly Move[], direction: Direction): Translate {
  const tree = treeOf(moves.flatMap((move) => departuresOf(move, direction)));
  return (object, context) => {
    const arrivals: Arrival[] = [];
    const rest = takeOut(object, tree, context, arrivals);
    return arrivals.length ? putIn(rest, arrivals) : rest;
  };
}
