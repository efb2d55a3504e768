// Rules that apply other rules further down in the object.
import { underPath } from '../json/errors.js';
import { once } from '../json/once.js';
import { prepareFinishes } from './finish.js';
import { itemsByIndex, itemsByKey } from './memory.js';
import { type Keys, keysOf } from './paths.js';
import { prepareMoves } from './rearrange.js';
import { type Direction, type Finish, type Move, type Rule, type Steps, stepsOf, type Translate } from './rule.js';
import { mapItems } from './tree.js';

type Paths<R extends Rule> = NonNullable<R['paths']>;

/** The paths of the rules R, below Old and New. */
type Nested<Old extends string, New extends string, Separator extends string, R extends Rule> = Rule<
  Old | `${Old}${Separator}${Paths<R>['old']}`,
  New | `${New}${Separator}${Paths<R>['new']}`
>;

function nest(outer: Move & { from: Keys; to: Keys }, rules: readonly Rule[]): Steps {
  const { moves, kept, finishes } = stepsOf(rules);
  const inOld = (keys: Keys): Keys => [...outer.from, ...keys];
  const inNew = (keys: Keys): Keys => [...outer.to, ...keys];
  const nestMove = ({ from, to, alsoTo, ...rest }: Move): Move => ({
    ...rest,
    from: from && inOld(from),
    to: to && inNew(to),
    alsoTo: alsoTo && inNew(alsoTo),
  });
  return {
    moves: [outer, ...moves.map(nestMove)],
    kept: kept.map(({ scope, path, memory }) => ({ scope: inNew(scope), path: inNew(path), memory })),
    finishes: finishes.map((one) => ({ ...one, path: (one.direction === 'up' ? inNew : inOld)(one.path) })),
  };
}

/** Applies rules inside an object that has one place in both versions. The object stays even if they empty it. */
export function at<Path extends string, R extends Rule>(
  path: Path,
  rules: readonly R[],
): NoInfer<Nested<Path, Path, '.', R>> {
  return nest({ from: keysOf(path), to: keysOf(path), staysIfEmpty: true }, rules);
}

/** Moves an object, and applies rules inside it. */
export function moveObject<Old extends string, New extends string, R extends Rule>(
  from: Old,
  to: New,
  rules: readonly R[],
): NoInfer<Nested<Old, New, '.', R>> {
  return nest({ from: keysOf(from), to: keysOf(to) }, rules);
}

function moveInItems(moves: readonly Move[], direction: Direction): Translate {
  const prepared = once(() => prepareMoves(moves, direction));
  return (list, context) => mapItems(list, (item, index) => underPath(`[${index}]`, () => prepared()(item, context)));
}

function finishInItems(finishes: readonly Finish[], direction: Direction, path: Keys): Finish[] {
  const prepared = once(() => prepareFinishes(finishes, direction));
  const isNeeded = finishes.some((one) => one.direction === direction);
  return isNeeded ? [{ direction, path, change: (list) => mapItems(list, prepared()) }] : [];
}

export interface ItemOptions {
  /** The field by which the annotation finds an item. Without one, it goes by position. */
  key?: string;
}

/** Moves a list, and applies rules inside each item. */
export function moveEach<Old extends string, New extends string, R extends Rule>(
  from: Old,
  to: New,
  rules: readonly R[],
  { key }: ItemOptions = {},
): NoInfer<Nested<Old, New, '[].', R>> {
  const { moves, kept, finishes } = stepsOf(rules);
  const [oldKeys, newKeys] = [keysOf(from), keysOf(to)];
  const codec = { up: moveInItems(moves, 'up'), down: moveInItems(moves, 'down') };
  const memory = key ? itemsByKey(key, kept) : itemsByIndex(kept);
  return {
    moves: [{ from: oldKeys, to: newKeys, items: moves, codec: moves.length ? codec : undefined }],
    kept: kept.length ? [{ scope: [], path: newKeys, memory }] : [],
    finishes: [...finishInItems(finishes, 'up', newKeys), ...finishInItems(finishes, 'down', oldKeys)],
  };
}

/** Applies rules inside each item of a list that has one place in both versions. */
export function each<Path extends string, R extends Rule>(
  path: Path,
  rules: readonly R[],
  options?: ItemOptions,
): NoInfer<Nested<Path, Path, '[].', R>> {
  return moveEach(path, path, rules, options);
}
