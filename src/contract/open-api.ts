// From zod to OpenAPI. The server may check less than zod does, but must never refuse or prune what zod accepts.
import * as z from 'zod';
import { ClusterApiError } from '../json/errors.js';
import { type Fields, fieldsOf, isOneOf, isText, ownValue } from '../json/read.js';
import type { Draft } from '../json/update.js';
import { UNKNOWN_FIELD } from '../kube/schemas/builders.js';

const UNSUPPORTED: Readonly<Record<string, string>> = {
  nullable: 'nullable (a null field counts as absent, so use optional)',
  null: 'null',
  pipe: 'a transform',
  tuple: 'a tuple',
};

/** The server means something else by `duration` or `hostname`, and warns of formats that it does not know. */
const SHARED_FORMATS: readonly string[] = ['date-time', 'date', 'byte'];

/** Go's regular expressions have no look-around or back-references. */
const NOT_IN_GO = /\(\?<?[=!]|\\[1-9k]|\\u[\d{A-Fa-f]/;

export function unsupported(path: string, what: string): ClusterApiError {
  return new ClusterApiError('NotSupported', path, `is ${what}, which a CRD cannot describe`);
}

function fieldPathOf(path: readonly (string | number)[]): string {
  return path.filter((key) => key !== 'properties').join('.');
}

function hasRegexFlags(def: z.core.$ZodTypeDef): boolean {
  const patterns = [def, ...(def.checks ?? []).map((check) => check._zod.def)].map((one) => fieldsOf(one).pattern);
  return patterns.some((pattern) => pattern instanceof RegExp && pattern.flags !== '');
}

function loosenString(def: z.core.$ZodTypeDef, json: Draft): void {
  // zod's pattern for these two is narrower than its check.
  const isIPv6 = json.format === 'ipv6' || json.format === 'cidrv6';
  if (isIPv6 || hasRegexFlags(def) || (isText(json.pattern) && NOT_IN_GO.test(json.pattern))) delete json.pattern;
  if (!isOneOf(SHARED_FORMATS, json.format)) delete json.format;
}

function takesOtherFields(def: z.core.$ZodTypeDef): boolean {
  const { catchall } = fieldsOf(def);
  return catchall !== undefined && catchall !== UNKNOWN_FIELD && !(catchall instanceof z.ZodNever);
}

export function openApiOf(schema: z.ZodType): Fields {
  return z.toJSONSchema(schema, {
    target: 'openapi-3.0',
    io: 'input',
    override: ({ zodSchema, jsonSchema, path }) => {
      const { def } = zodSchema._zod;
      const what = ownValue(UNSUPPORTED, def.type);
      if (what) throw unsupported(fieldPathOf(path), what);
      if (jsonSchema.type === 'string') loosenString(def, jsonSchema);
      if (takesOtherFields(def)) jsonSchema['x-kubernetes-preserve-unknown-fields'] = true;
    },
    unrepresentable: ({ path, message }) => {
      throw new ClusterApiError('NotSupported', fieldPathOf(path), `must be a JSON type: ${message}`);
    },
  });
}
