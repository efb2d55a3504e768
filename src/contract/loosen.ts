// The server may check less than zod does, but must never refuse or prune what zod accepts. Each step here takes out of
// one schema's OpenAPI what the server would read more strictly.
import * as z from 'zod';
import { countOf, type Fields, fieldsOf, isEmpty, isOneOf } from '../json/read.js';
import type { Draft } from '../json/update.js';
import { UNKNOWN_FIELD } from '../kube/schemas/builders.js';
import { checksOf, definitionOf, mayBeLeftOut, patternOf } from '../kube/schemas/zod-internals.js';
import { isSafeInGo } from './go-pattern.js';

type Schema = z.core.$ZodTypes;

const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
const LENGTHS: readonly string[] = ['minLength', 'maxLength', 'minItems', 'maxItems'];
const BOUNDS: readonly string[] = ['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum', 'multipleOf'];

/** The server means something else by `duration` or `hostname`, and warns of formats that it does not know. */
const SHARED_FORMATS: readonly string[] = ['date-time', 'date', 'byte'];

function checkDefinitionsOf(schema: Schema): Fields[] {
  return checksOf(schema).map(definitionOf).map(fieldsOf);
}

function remove(json: Draft, keys: readonly string[]): void {
  for (const key of keys) delete json[key];
}

/** `z.coerce` and `.catch()` take a value of any type. */
function loosenType(schema: Schema, json: Draft): void {
  const def = definitionOf(schema);
  if (def.type !== 'catch' && !fieldsOf(def).coerce) return;
  const isAboutValues = (key: string): boolean => !/^(description|default|x-kubernetes-validations)$/.test(key);
  remove(json, Object.keys(json).filter(isAboutValues));
}

/** After `.trim()` or the like, zod checks another value than the one that the server sees. `z.url()` trims too. */
function loosenRewritten(schema: Schema, json: Draft): void {
  if (!checkDefinitionsOf(schema).some(({ check, format }) => check === 'overwrite' || format === 'url')) return;
  remove(json, [...LENGTHS, ...BOUNDS, 'pattern', 'format']);
  if (json.type === 'integer') json.type = 'number';
}

function loosenString(schema: Schema, json: Draft): void {
  const { type } = definitionOf(schema);
  if (type !== 'string' && type !== 'template_literal') return;
  const checks = checkDefinitionsOf(schema);
  const patterns = [type === 'string' ? undefined : patternOf(schema), ...checks.map(({ pattern }) => pattern)];
  const isUnsafe = patterns.some((pattern) => pattern instanceof RegExp && !isSafeInGo(pattern));
  // For these, zod's pattern is narrower than its check.
  const isNarrow = checks.some(({ format, position }) => isOneOf(['ipv6', 'cidrv6'], format) || position !== undefined);
  if (isUnsafe || isNarrow) delete json.pattern;
  const isOwnFormat = checks.some(({ check, fn }) => check === 'string_format' && fn);
  if (isOwnFormat || !isOneOf(SHARED_FORMATS, json.format)) delete json.format;
}

function loosenBound(json: Draft, bound: string, exclusive: string, toInteger: (value: number) => number): void {
  const value = json[bound];
  if (typeof value !== 'number' || Number.isSafeInteger(value)) return;
  // The server cuts a bound to 64 whole bits to compare it with an integer, and wants an integer's bounds whole.
  delete json[exclusive];
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) delete json[bound];
  else if (json.type === 'integer') json[bound] = toInteger(value);
}

function loosenNumber(_: Schema, json: Draft): void {
  loosenBound(json, 'minimum', 'exclusiveMinimum', Math.ceil);
  loosenBound(json, 'maximum', 'exclusiveMaximum', Math.floor);
  // The two allow for rounding in different ways.
  if (json.type !== 'integer' || !Number.isSafeInteger(json.multipleOf)) delete json.multipleOf;
}

function loosenLengths(_: Schema, json: Draft): void {
  remove(
    json,
    LENGTHS.filter((key) => countOf(json[key]) === undefined),
  );
}

function loosenFields(schema: Schema, json: Draft): void {
  const def = definitionOf(schema);
  if (def.type === 'record' && (def.mode === 'loose' || isEmpty(json.additionalProperties))) {
    remove(json, ['additionalProperties', 'patternProperties']);
    json[PRESERVE] = true;
  }
  if (
    def.type === 'object' &&
    def.catchall &&
    def.catchall !== UNKNOWN_FIELD &&
    !(def.catchall instanceof z.ZodNever)
  ) {
    json[PRESERVE] = true;
  }
}

/** zod calls a field with `.catch()` required, though it may be left out. */
function loosenRequired(schema: Schema, json: Draft): void {
  const def = definitionOf(schema);
  if (!Array.isArray(json.required) || (def.type !== 'object' && def.type !== 'record')) return;
  const required = json.required.filter((key) => {
    const field = def.type === 'object' ? def.shape[key] : def.valueType;
    return !field || !mayBeLeftOut(field);
  });
  json.required = required.length ? required : undefined;
}

const STEPS: readonly ((schema: Schema, json: Draft) => void)[] = [
  loosenType,
  loosenRewritten,
  loosenString,
  loosenNumber,
  loosenLengths,
  loosenFields,
  loosenRequired,
];

/** Changes `json`, which zod made from `schema`, in place. */
export function loosenInPlace(schema: Schema, json: Draft): void {
  for (const step of STEPS) step(schema, json);
}
