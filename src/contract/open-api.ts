// From zod to OpenAPI, or an error that names the field which a CRD cannot describe.

import * as z from 'zod';
import { ClusterApiError } from '../json/errors.js';
import type { Path } from '../json/path.js';
import { type Fields, ownValue } from '../json/read.js';
import { quote } from '../json/text.js';
import { definitionOf } from '../kube/schemas/zod-internals.js';
import { loosenInPlace } from './loosen.js';

const UNSUPPORTED: Readonly<Record<string, string>> = {
  nullable: 'nullable (a null field counts as absent, so use optional)',
  null: 'null',
  pipe: 'a transform',
  success: 'a transform',
  tuple: 'a tuple',
};

export function unsupported(path: string, what: string): ClusterApiError {
  return new ClusterApiError('NotSupported', path, `is ${what}, which a CRD cannot describe`);
}

/** `properties.disks.items.properties.size` becomes `disks[].size`. */
function fieldPathOf([keyword, ...rest]: Path, path = ''): string {
  if (keyword === undefined) return path;
  if (keyword === 'properties') return fieldPathOf(rest.slice(1), path ? `${path}.${rest[0]}` : `${rest[0]}`);
  return fieldPathOf(rest, keyword === 'items' ? `${path}[]` : path);
}

/** zod does not check a default, but the server does, and so does `parse` once the server has stored it. */
function requireValidDefault(schema: z.core.$ZodType, value: unknown, path: Path): void {
  const [issue] = z.safeParse(schema, value).error?.issues ?? [];
  if (!issue) return;
  const message = `has ${quote(value)} as its default, which its own schema refuses: ${issue.message}`;
  throw new ClusterApiError('Invalid', fieldPathOf(path), message);
}

export function openApiOf(schema: z.ZodType): Fields {
  return z.toJSONSchema(schema, {
    target: 'openapi-3.0',
    io: 'input',
    override: ({ zodSchema, jsonSchema, path }) => {
      const what = ownValue(UNSUPPORTED, definitionOf(zodSchema).type);
      if (what) throw unsupported(fieldPathOf(path), what);
      if (jsonSchema.default !== undefined) requireValidDefault(zodSchema, jsonSchema.default, path);
      loosenInPlace(zodSchema, jsonSchema);
    },
    unrepresentable: ({ path, message }) => {
      throw new ClusterApiError('NotSupported', fieldPathOf(path), `must be a JSON type: ${message}`);
    },
  });
}
