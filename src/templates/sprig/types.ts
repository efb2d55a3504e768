// Defaults, and questions about a value's type.
import { format } from '../run/format.js';
import { type Functions, inAnyOrder, takes, takesMany } from '../run/functions.js';
import { isNilCollection, isTrue, Struct, sortedEntries, typeOf, type Value } from '../run/values.js';

/** The same text for values that Go's `DeepEqual` calls equal. It lets a set stand in for comparing each pair. */
export function identityOf(value: Value): string {
  if (!Array.isArray(value) && !(value instanceof Map)) {
    const text = format(value === 0 ? 0 : value);
    return `${typeOf(value)}${text.length}:${text}`;
  }
  const parts = Array.isArray(value) ? value : sortedEntries(value).flat();
  return `${typeOf(value)}${isNilCollection(value) ? 'nil' : ''}(${parts.map(identityOf).join('')})`;
}

function kindOf(value: Value): string {
  if (value === null) return 'invalid';
  if (value instanceof Struct) return 'ptr';
  return Array.isArray(value) ? 'slice' : value instanceof Map ? 'map' : typeOf(value);
}

export const TYPES: Functions = {
  default: takesMany(['shallow'], 'shallow', ([given], fallback) => (isTrue(given) ? given : fallback)),
  empty: inAnyOrder(takes(['shallow'], (value) => !isTrue(value))),
  coalesce: takesMany([], 'shallow', (values) => values.find(isTrue) ?? null),
  all: takesMany([], 'shallow', (values) => values.every(isTrue)),
  any: takesMany([], 'shallow', (values) => values.some(isTrue)),
  ternary: takes(['shallow', 'shallow', 'bool'], (ifTrue, ifFalse, condition) => (condition ? ifTrue : ifFalse)),
  typeOf: takes(['shallow'], typeOf),
  typeIs: takes(['string', 'shallow'], (type, value) => typeOf(value) === type),
  typeIsLike: takes(['string', 'shallow'], (type, value) => [type, `*${type}`].includes(typeOf(value))),
  kindOf: takes(['shallow'], kindOf),
  kindIs: takes(['string', 'shallow'], (kind, value) => kindOf(value) === kind),
  deepEqual: takes(['any', 'any'], (a, b) => identityOf(a) === identityOf(b)),
};
