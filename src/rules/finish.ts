// The last step: leaves out what the resulting version refuses, and fills in what it requires.
import type { Direction, Finish } from './rule.js';
import { mapBranches, type Tree, treeOf } from './tree.js';

/** Inner fields come first, since leaving one out can empty its parent. */
function finish(value: unknown, tree: Tree<Finish>): unknown {
  let result = mapBranches(value, tree, finish, undefined);
  for (const { change } of tree.here) result = change(result);
  return result;
}

export function prepareFinishes(finishes: readonly Finish[], direction: Direction): (object: unknown) => unknown {
  const tree = treeOf(finishes.filter((one) => one.direction === direction).map((one) => [one.path, one]));
  return (object) => finish(object, tree);
}
