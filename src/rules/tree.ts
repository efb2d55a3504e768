import { isFields } from '../json/read.js';
import { type Draft, withFields } from '../json/update.js';
import type { Keys } from './paths.js';

/** Things arranged by their paths, so that one walk serves all rules and skips the parts that an object lacks. */
export interface Tree<T> {
  key: string;
  /** The dotted path, for errors. */
  path: string;
  here: T[];
  branches: Tree<T>[];
}

export function treeOf<T>(entries: readonly (readonly [Keys, T])[]): Tree<T> {
  const root: Tree<T> = { key: '', path: '', here: [], branches: [] };
  for (const [keys, entry] of entries) keys.reduce(branchOf, root).here.push(entry);
  return root;
}

function branchOf<T>(tree: Tree<T>, key: string): Tree<T> {
  const existing = tree.branches.find((branch) => branch.key === key);
  if (existing) return existing;
  const branch: Tree<T> = { key, path: tree.path ? `${tree.path}.${key}` : key, here: [], branches: [] };
  tree.branches.push(branch);
  return branch;
}

/** The value with each field that the tree names replaced by what `visit` makes of it. `undefined` removes it. */
export function mapBranches<T>(
  value: unknown,
  tree: Tree<T>,
  visit: (field: unknown, branch: Tree<T>) => unknown,
): unknown {
  if (!isFields(value)) return value;
  let changes: Draft | undefined;
  for (const branch of tree.branches) {
    const field = value[branch.key];
    if (field === undefined) continue;
    const result = visit(field, branch);
    if (result === field) continue;
    changes ??= {};
    changes[branch.key] = result;
  }
  return changes ? withFields(value, changes) : value;
}
