import { compareBytes } from '../bytes.js';
import { fail, unsupported } from '../fault.js';
import { format } from '../run/format.js';
import { type Functions, inAnyOrder, prefixed, type TemplateFunction, takes, takesMany } from '../run/functions.js';
import { holding, isTrue, itemTypeOf, nilIfEmpty, ordered, typeOf, type Value } from '../run/values.js';
import { integerOf } from './numbers.js';
import { textsOf } from './strings.js';
import { identityOf } from './types.js';

function listOf(value: Value): Value[] {
  return Array.isArray(value) ? value : fail(`expected a list, got ${typeOf(value)}`);
}

function onList(run: (items: Value[]) => Value): TemplateFunction {
  return takes(['any'], (value) => run(listOf(value)));
}

function append(items: Value, item: Value): Value[] {
  return [...listOf(items), item];
}

function without(unwanted: Value[], items: Value): Value[] {
  const identities = new Set(unwanted.map(identityOf));
  return listOf(items).filter((item) => !identities.has(identityOf(item)));
}

function slice(bounds: Value[], value: Value): Value {
  const items = listOf(value);
  if (items.length === 0) return null;
  const [start = 0, end = items.length] = bounds.map((bound) => Number(integerOf(bound)));
  if (start < 0 || start > end) fail('the positions are out of range');
  // Go lets a slice grow into its spare room, whose size we cannot know.
  if (end > items.length) unsupported('the end is past the last item');
  return holding(itemTypeOf(items), items.slice(start, end));
}

function chunk(size: number, value: Value): Value[] {
  const items = listOf(value);
  if (size < 1) unsupported('the size is less than 1');
  const chunks = Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
  return holding('[]interface {}', chunks);
}

function sortAlpha(value: Value): Value[] {
  // Sprig sorts a list of strings in place.
  if (Array.isArray(value) && itemTypeOf(value) === 'string')
    return ordered(value.sort((a, b) => compareBytes(format(a), format(b))));
  return holding('string', (Array.isArray(value) ? textsOf(value) : [format(value)]).sort(compareBytes));
}

/** Each has a twin such as `mustFirst`. Both fail alike. */
const WITH_TWINS: Functions = {
  append: takes(['any', 'any'], append),
  push: takes(['any', 'any'], append),
  prepend: takes(['any', 'any'], (items, item) => [item, ...listOf(items)]),
  first: onList((items) => items[0] ?? null),
  last: onList((items) => items.at(-1) ?? null),
  rest: onList((items) => (items.length > 0 ? items.slice(1) : nilIfEmpty([]))),
  initial: onList((items) => (items.length > 0 ? items.slice(0, -1) : nilIfEmpty([]))),
  reverse: onList((items) => items.toReversed()),
  compact: onList((items) => items.filter(isTrue)),
  uniq: onList((items) => [...new Map(items.map((item) => [identityOf(item), item])).values()]),
  without: takesMany(['any'], 'any', without),
  has: inAnyOrder(
    takes(['any', 'any'], (item, items) =>
      listOf(items ?? [])
        .map(identityOf)
        .includes(identityOf(item)),
    ),
  ),
  slice: takesMany(['any'], 'any', slice),
  chunk: takes(['int', 'any'], chunk),
};

export const LISTS: Functions = {
  ...WITH_TWINS,
  ...prefixed('must', WITH_TWINS),
  list: takesMany([], 'any', (items) => items),
  tuple: takesMany([], 'any', (items) => items),
  concat: takesMany([], 'any', (lists) => nilIfEmpty(lists.flatMap(listOf))),
  sortAlpha: inAnyOrder(takes(['any'], sortAlpha)),
};
