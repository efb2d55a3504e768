// `set`, `unset` and the merges change their map, which is never the caller's own.
import { fail, unsupported } from '../fault.js';
import { format } from '../run/format.js';
import {
  argumentFor,
  changingMaps,
  type Functions,
  prefixed,
  type TemplateFunction,
  takes,
  takesMany,
} from '../run/functions.js';
import {
  type Dict,
  holding,
  isNilCollection,
  isTrue,
  itemTypeOf,
  nilIfEmpty,
  typeOf,
  unordered,
  type Value,
  weightOf,
} from '../run/values.js';

function dict(values: Value[]): Dict {
  const made: Dict = new Map();
  for (let index = 0; index < values.length; index += 2) {
    made.set(format(values[index]), index + 1 < values.length ? values[index + 1] : '');
  }
  return made;
}

function set(target: Dict, key: string, value: Value): Dict {
  return isNilCollection(target) ? fail('the map is nil') : target.set(key, value);
}

function unset(target: Dict, key: string): Dict {
  target.delete(key);
  return target;
}

function keeping(isListed: boolean): TemplateFunction {
  return takesMany(['map'], 'string', (keys, source) => {
    const listed = new Set(keys);
    return new Map([...source].filter(([key]) => listed.has(key) === isListed));
  });
}

/** Without `overwrites`, an empty value such as `false` counts as missing. */
function mergeInto(target: Dict, source: Dict, overwrites: boolean): Dict {
  if (itemTypeOf(target) !== itemTypeOf(source)) unsupported('the maps are of different types');
  for (const [key, value] of [...source]) {
    const own = target.get(key);
    if (own instanceof Map && value instanceof Map && mergeInto(own, value, overwrites).size > 0) continue;
    if (overwrites || (value !== null && !isTrue(own))) target.set(key, value);
  }
  return target;
}

function merging(overwrites: boolean): TemplateFunction {
  return takesMany(['map'], 'map', (sources, first) =>
    sources.reduce((target, source) => {
      // One merge can make a map hold itself, which must be found before the next walks into it.
      weightOf(target);
      return mergeInto(isNilCollection(target) && !isNilCollection(source) ? new Map() : target, source, overwrites);
    }, first),
  );
}

function deepCopy(value: Value): Value {
  if (!Array.isArray(value) && !(value instanceof Map)) return value;
  const copy = Array.isArray(value)
    ? value.map(deepCopy)
    : new Map(Array.from(value, ([key, item]) => [key, deepCopy(item)]));
  return holding(itemTypeOf(value), isNilCollection(value) ? nilIfEmpty(copy) : copy);
}

function dig(args: Value[]): Value {
  if (args.length < 3) fail('it takes keys, a default and a map');
  const keys = args.slice(0, -2).map((key) => format(argumentFor('string', key)));
  let found = args.at(-1);
  for (const key of keys) {
    if (!(found instanceof Map) || itemTypeOf(found) === 'string') fail(`expected map, got ${typeOf(found)}`);
    if (!found.has(key)) return args.at(-2);
    found = found.get(key);
  }
  return found;
}

const WITH_TWINS: Functions = {
  merge: changingMaps(merging(false)),
  mergeOverwrite: changingMaps(merging(true)),
  deepCopy: takes(['any'], (value) => deepCopy(value ?? fail('the value is nil'))),
};

export const DICTS: Functions = {
  ...WITH_TWINS,
  ...prefixed('must', WITH_TWINS),
  dict: takesMany([], 'any', dict),
  get: takes(['map', 'string'], (source, key) => (source.has(key) ? source.get(key) : '')),
  hasKey: takes(['map', 'string'], (source, key) => source.has(key)),
  set: changingMaps(takes(['map', 'string', 'any'], set)),
  unset: changingMaps(takes(['map', 'string'], unset)),
  dig: takesMany([], 'shallow', dig),
  pluck: takesMany(['string'], 'map', (sources, key) =>
    sources.flatMap((source) => (source.has(key) ? [source.get(key)] : [])),
  ),
  keys: takesMany([], 'map', (sources) =>
    unordered(
      holding(
        'string',
        sources.flatMap((source) => [...source.keys()]),
      ),
    ),
  ),
  values: takes(['map'], (source) => unordered([...source.values()])),
  pick: keeping(true),
  omit: keeping(false),
};
