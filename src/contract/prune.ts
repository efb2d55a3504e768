import { type Fields, fieldsOf, isFields, ownValue } from '../json/read.js';

/**
 * A value as the API server prunes it under a CRD's schema. A `null` field goes, except in free-form data. A field that
 * the schema does not know goes too, unless `unknown` says to keep it.
 */
export function prune(value: unknown, schema: Fields, unknown: 'keep unknown fields' | 'drop unknown fields'): unknown {
  if (Array.isArray(value) && schema.items) return value.map((item) => prune(item, fieldsOf(schema.items), unknown));
  if (!isFields(value)) return value;
  const entries = Object.entries(value).flatMap(([key, field]) => {
    const declared = ownValue(fieldsOf(schema.properties), key) ?? schema.additionalProperties;
    if (isFields(declared)) return field === null ? [] : [[key, prune(field, declared, unknown)]];
    const isFreeForm = schema['x-kubernetes-preserve-unknown-fields'] === true;
    return isFreeForm || (unknown === 'keep unknown fields' && field !== null) ? [[key, field]] : [];
  });
  return Object.fromEntries(entries);
}
