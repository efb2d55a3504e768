import { compareText } from '../../json/text.js';
import { nameOf } from '../../kube/object.js';

/** Writes are sorted by name, so that a plan is the same for any order of its input. */
export function compareNames(a: unknown, b: unknown): number {
  return compareText(nameOf(a), nameOf(b));
}

/** Names an object among the caller's arguments, such as `nodes[3]`, for an error's path. */
export type PathOf = (item: unknown) => string;

/** A settled pool asks for no path, so the list is indexed only on the first call. */
export function pathsIn(name: string, list: readonly unknown[]): PathOf {
  let indexes: Map<unknown, number> | undefined;
  return (item) => {
    indexes ??= new Map(list.map((one, index) => [one, index]));
    return `${name}[${indexes.get(item)}]`;
  };
}
