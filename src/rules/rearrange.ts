// The step that moves fields. All are taken out before any is put back, so two fields can swap places.
import { underPath } from '../json/errors.js';
import { isSamePath } from '../json/path.js';
import { isEmpty, isFields } from '../json/read.js';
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
  if (!branches || !isFields(rest) || !isEmpty(rest)) return false;
  return rest === original ? here.length === 0 : !here.some(({ staysIfEmpty }) => staysIfEmpty);
}

/** One conversion under way. */
interface Work {
  context: Context;
  arrivals: Arrival[];
  /** The objects that this conversion has made, and so may change. */
  copies: unknown[];
}

/** Apart from `takeOut`, which would otherwise allocate room for this closure at every field. */
function translateAt(path: string, translate: Translate, value: unknown, context: Context): unknown {
  return underPath(path, () => translate(value, context));
}

function takeOut(field: unknown, tree: Tree<Departure>, work: Work): unknown {
  if (field === null) return undefined;
  let value = mapBranches(field, tree, takeOut, work);
  if (isLeftover(field, value, tree)) return undefined;
  if (value !== field) work.copies.push(value);
  for (const { targets, translate } of tree.here) {
    if (translate) value = translateAt(tree.path, translate, value, work.context);
    if (value === undefined) break;
    if (!targets) continue;
    for (const target of targets) work.arrivals.push({ target, value });
    return undefined;
  }
  return value;
}

function draftOf(value: unknown, { copies }: Work): Draft {
  if (isFields(value) && copies.includes(value)) return value;
  const copy = isFields(value) ? copyFields(value) : {};
  copies.push(copy);
  return copy;
}

function place(root: Draft, { target, value }: Arrival, work: Work): void {
  let parent = root;
  for (const key of target.parents) {
    const present = parent[key];
    const child = draftOf(present, work);
    if (child !== present) put(parent, key, child);
    parent = child;
  }
  put(parent, target.key, value);
}

/** Level by level, since an object must arrive before the fields that go inside it. */
function putIn(object: unknown, work: Work): Draft {
  const result = draftOf(object, work);
  for (let depth = 0, left = work.arrivals.length; left > 0; depth++) {
    for (const arrival of work.arrivals) {
      if (arrival.target.parents.length !== depth) continue;
      place(result, arrival, work);
      left--;
    }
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
