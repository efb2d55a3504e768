import type * as z from 'zod';
import type { Path } from '../json/path.js';
import { fieldsOf, isFields, itemsOf } from '../json/read.js';
import type { Kind } from '../kinds/table.js';
import type { Version } from '../kube/versions.js';
import type { PlacedIssue } from './check.js';
import { hintFor, type UnknownField } from './hints.js';
import { childSchemaOf, shapeOf } from './schema-fields.js';
import { schemaOf } from './schemas.js';

/** The server knows these fields of metadata, which our types leave out. */
const SERVER_FIELDS: readonly (readonly [place: RegExp, names: readonly string[]])[] = [
  [/^metadata$/, ['selfLink']],
  [
    /^metadata\.managedFields\.\d+$/,
    ['manager', 'operation', 'apiVersion', 'time', 'fieldsType', 'fieldsV1', 'subresource'],
  ],
];

function serverFieldsAt(path: Path): readonly string[] {
  return SERVER_FIELDS.find(([place]) => place.test(path.join('.')))?.[1] ?? [];
}

/** The walk follows the schema, so it ends at a free-form value, and at a value of the wrong type. */
export function* unknownFieldsIn(value: unknown, schema: z.core.$ZodType, path: Path): Generator<UnknownField> {
  const shape = isFields(value) ? shapeOf(schema) : undefined;
  for (const [key, child] of isFields(value) ? Object.entries(value) : itemsOf(value).entries()) {
    const childSchema = childSchemaOf(schema, key);
    if (childSchema) {
      if (typeof child === 'object') yield* unknownFieldsIn(child, childSchema, [...path, key]);
    } else if (shape && child !== undefined) {
      const siblings = [...Object.keys(shape), ...serverFieldsAt(path)];
      if (!siblings.includes(String(key))) yield { at: [...path, key], value: child, siblings };
    }
  }
}

/** An issue with a hint for each field that the API server does not know. The value must hold no cycle. */
export function unknownFieldIssues(
  value: unknown,
  { kind, version, isList = false }: { kind: Kind; version: Version; isList?: boolean },
): PlacedIssue[] {
  const issuesIn = (object: unknown, schema: z.core.$ZodType, prefix: Path): PlacedIssue[] =>
    Array.from(unknownFieldsIn(object, schema, []), (field) => {
      const hint = hintFor(field, kind, version);
      return {
        at: [...prefix, ...field.at],
        code: 'Forbidden',
        message: `is an unknown field${hint ? `; ${hint}` : ''}`,
      };
    });
  if (!isList) return issuesIn(value, schemaOf(kind, version), []);
  const { items, ...envelope } = fieldsOf(value);
  return [
    ...issuesIn(envelope, schemaOf(`${kind}List`, version), []),
    ...itemsOf(items).flatMap((item, index) => issuesIn(item, schemaOf(kind, version), ['items', index])),
  ];
}
