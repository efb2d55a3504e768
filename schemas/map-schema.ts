import { type Fields, isFields } from '../src/json/read.js';
import { dropUndefinedInPlace } from '../src/json/update.js';

/**
 * Applies `change` to a JSON Schema and every schema inside it, innermost first. It goes by position, since a
 * ClusterClass has fields whose names are also keywords, such as `properties` and `x-kubernetes-validations`.
 */
export function mapSchema(schema: Fields, change: (schema: Fields) => Fields): Fields {
  const mapped = (child: unknown): unknown => (isFields(child) ? mapSchema(child, change) : child);
  const { properties, items, additionalProperties } = schema;
  const fields = isFields(properties) ? Object.entries(properties) : undefined;
  const inside = dropUndefinedInPlace({
    ...schema,
    properties: fields && Object.fromEntries(fields.map(([key, field]) => [key, mapped(field)])),
    items: mapped(items),
    additionalProperties: mapped(additionalProperties),
  });
  return change(inside);
}
