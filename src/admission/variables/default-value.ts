import { ClusterApiError } from '../../json/errors.js';
import { isAbsent, isFields, ownValue } from '../../json/read.js';
import { type Draft, put, withFields } from '../../json/update.js';
import { fieldSchemaOf, type Schema } from './schema.js';

/** Defaults inside the items of a default multiply with each level. */
const MAX_DEFAULTED_VALUES = 200_000;

/** The value with its schema's defaults wherever a field is missing or null, or the value itself if it needs none. */
export function defaultValue(value: unknown, root: Schema): unknown {
  let added = 0;

  function fill(given: unknown, schema: Schema | undefined, isInDefault: boolean): unknown {
    const takesDefault = isAbsent(given) && schema?.default !== undefined;
    const current = takesDefault ? schema.default : given;
    const isAdded = isInDefault || takesDefault;
    if (isAdded && ++added > MAX_DEFAULTED_VALUES) {
      throw new ClusterApiError(
        'TooMany',
        'spec.topology',
        `gets more than ${MAX_DEFAULTED_VALUES} defaults for a variable`,
      );
    }
    if (!schema) return current;
    if (Array.isArray(current)) {
      const items = current.map((item) => fill(item, schema.items, isAdded));
      return items.every((item, index) => item === current[index]) ? current : items;
    }
    if (!isFields(current)) return current;
    const changes: Draft = {};
    for (const key of new Set([...Object.keys(current), ...(schema.properties?.keys() ?? [])])) {
      const field = ownValue(current, key);
      const filled = fill(field, fieldSchemaOf(schema, key), isAdded);
      if (filled !== field) put(changes, key, filled);
    }
    return withFields(current, changes);
  }

  return fill(value, root, false);
}
