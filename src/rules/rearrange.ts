// The step that moves fields. All are taken out before any is put back, so two fields can swap places.
import { underPath } from '../json/errors.js';
import { isSamePath } from '../json/path.js';
import { fieldsOf, isEmpty, isFields } from '../json/read.js';
import { type Draft, put } from '../json/update.js';
import type { Keys } from './paths.js';
import type { Context, Direction, Move, Translate } from './rule.js';
import { copyFields, mapBranches, type Tree, treeOf } from './tree.js';

interface Target {
  parents: Keys;
  key: string;
}

/** A move as seen from the version that it starts in. */
interface Departure {
  /** Empty if the field is dropped, and `undefined` if it keeps its place. */
  targets: readonly Target[] | undefined;
  translate: Translate | undefined;
  staysIfEmpty: boolean;
}

interface Arrival {
  target: Target;
  value: unknown;
}

function targetOf(keys: Keys): Target {
  return { parents: keys.slice(0, -1), key: keys.at(-1) ?? '' };
}

function departuresOf(
  { from, to, alsoTo, codec, staysIfEmpty = false }: Move,
  direction: Direction,
): [Keys, Departure][] {
  const source = direction === 'up' ? from : to;
  if (!source) return [];
  const targets = (direction === 'up' ? [to, alsoTo] : [from]).filter((target) => target !== undefined);
  const isInPlace = targets.length === 1 && isSamePath(source, targets[0]);
  return [
    [source, { targets: isInPlace ? undefined : targets.map(targetOf), translate: codec?.[direction], staysIfEmpty }],
  ];
}

/** An object that only held moved fields has no place in the other version. One that a rule moves whole does. */
function isLeftover(original: unknown, rest: unknown, { here, branches }: Tree<Departure>): boolean {
  if (branches.size === 0 || !isFields(rest) || !isEmpty(rest)) return false;
  return rest === original ? here.length === 0 : !here.some(({ staysIfEmpty }) => staysIfEmpty);
}

/** One conversion under way. */
interface Work {
  context: Context;
  arrivals: Arrival[];
  /** The objects that this conversion has made, and so may change. */
  copies: unknown[];
}

function takeOut(object: unknown, tree: Tree<Departure>, { context, arrivals, copies }: Work): unknown {
  const visit = (field: unknown, branch: Tree<Departure>): unknown => {
    if (field === null) return undefined;
    let value = mapBranches(field, branch, visit);
    if (isLeftover(field, value, branch)) return undefined;
    if (value !== field) copies.push(value);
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
  return visit(object, tree);
}

function draftOf(value: unknown, { copies }: Work): Draft {
  if (isFields(value) && copies.includes(value)) return value;
  const copy = copyFields(fieldsOf(value));
  copies.push(copy);
  return copy;
}

function putIn(object: unknown, work: Work): Draft {
  const result = draftOf(object, work);
  // An object must arrive before the fields that go inside it.
  for (const { target, value } of work.arrivals.sort((a, b) => a.target.parents.length - b.target.parents.length)) {
    let parent = result;
    for (const key of target.parents) {
      const child = draftOf(parent[key], work);
      if (child !== parent[key]) put(parent, key, child);
      parent = child;
    }
    put(parent, target.key, value);
  }
  return result;
}

/** A function that carries out the moves in one direction. What they do not touch is shared with the input. */
export function prepareMoves(moves: readonly Move[], direction: Direction): Translate {
  const itself: Departure = { targets: undefined, translate: undefined, staysIfEmpty: true };
  const tree = treeOf([[[], itself], ...moves.flatMap((move) => departuresOf(move, direction))]);
  return (object, context) => {
    const work: Work = { context, arrivals: [], copies: [] };
    const rest = takeOut(object, tree, work);
    return work.arrivals.length ? putIn(rest, work) : rest;
  };
}
