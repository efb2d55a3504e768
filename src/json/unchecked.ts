// Lenient reads whose field names the compiler checks. A stored object can be partial or invalid, so its values are
// `unknown`; but a field that its type does not have is a mistake in the reader, and must not pass for an absent one.
import { fieldsOf, itemsOf } from './read.js';

/** What should be a list of `Item`. Open it with `itemsIn`. */
export interface UncheckedList<Item> {
  /** Never there. It only carries the type. */
  readonly '~item'?: Item;
}

/** What should be a `T`. Step into it with `?.`, which is safe on a value of any type. */
export type Unchecked<T> = { readonly [Key in keyof T]?: UncheckedValue<NonNullable<T[Key]>> };

type UncheckedValue<T> = [T] extends [readonly (infer Item)[]]
  ? UncheckedList<Item> | null
  : [T] extends [object]
    ? Unchecked<T> | null
    : unknown;

/** Reads any value by the field names of `T`. */
export function readAs<T>(value: unknown): Unchecked<T> {
  // The result promises no value's type, so any object is one.
  return fieldsOf(value) as Unchecked<T>;
}

/** The items of a list of objects, or none if it is no list. */
export function itemsIn<Item extends object>(list: UncheckedList<Item> | null | undefined): Unchecked<Item>[] {
  return itemsOf(list).map(readAs<Item>);
}
