import { type Fields, isFields } from '../json/read.js';
import { type Draft, put } from '../json/update.js';
import type { Keys } from './paths.js';

/** Things arranged by their paths, so that one walk serves all rules and skips the parts that an object lacks. */
export interface Tree<T> {
  /** The dotted path, for errors. */
  path: string;
  here: T[];
  /** Most nodes are leaves, and have none. */
  branches: Map<string, Tree<T>> | undefined;
}

export function treeOf<T>(entries: readonly (readonly [Keys, T])[]): Tree<T> {
  const root: Tree<T> = { path: '', here: [], branches: undefined };
  for (const [keys, entry] of entries) keys.reduce(branchOf, root).here.push(entry);
  return root;
}

function branchOf<T>(tree: Tree<T>, key: string): Tree<T> {
  const path = tree.path ? `${tree.path}.${key}` : key;
  tree.branches ??= new Map();
  const branch = tree.branches.get(key) ?? { path, here: [], branches: undefined };
  tree.branches.set(key, branch);
  return branch;
}

/** A copy of the fields before `end`, or of all. On Node 20, adding fields to the result of a spread is much slower. */
export function copyFields(source: Fields, end?: string): Draft {
  const copy: Draft = {};
  for (const key in source) {
    if (key === end) break;
    put(copy, key, source[key]);
  }
  return copy;
}

/** The value with each field that the tree names replaced by what `visit` makes of it. `undefined` removes it. */
export function mapBranches<T, State>(
  value: unknown,
  { branches }: Tree<T>,
  visit: (field: unknown, branch: Tree<T>, state: State) => unknown,
  state: State,
): unknown {
  if (!branches || !isFields(value)) return value;
  let copy: Draft | undefined;
  for (const key in value) {
    const field = value[key];
    const branch = branches.get(key);
    const result = branch && field !== undefined ? visit(field, branch, state) : field;
    if (result !== field) copy ??= copyFields(value, key);
    if (copy && result !== undefined) put(copy, key, result);
  }
  return copy ?? value;
}

/** Changes the objects in a list. A list in which none changes keeps its identity. */
export function mapItems(list: unknown, change: (item: unknown, index: number) => unknown): unknown {
  if (!Array.isArray(list)) return list;
  const changed = list.map((item, index) => (isFields(item) ? change(item, index) : item));
  return changed.every((item, index) => item === list[index]) ? list : changed;
}
