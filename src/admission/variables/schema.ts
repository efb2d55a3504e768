// The OpenAPI schema of a variable. The CRD checks only its top level, so the rest is read here.
import type { Path } from '../../json/path.js';
import { type Fields, fieldsOf, isAbsent, isFields, itemsOf, ownValue } from '../../json/read.js';
import { issue, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { Matcher, PatternCompiler } from '../../kinds/admission.js';

/** One level of a schema. A keyword that it lacks is `undefined`. */
export interface Schema {
  /** Where it is in the class. */
  at: Path;
  type?: string;
  description?: string;
  format?: string;
  pattern?: string;
  /** The compiled pattern: `undefined` if there is no engine for it, and `false` if Go would refuse it. */
  matcher?: Matcher | false;
  default?: unknown;
  example?: unknown;
  enum?: readonly unknown[];
  required?: readonly string[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minProperties?: number;
  maxProperties?: number;
  properties?: ReadonlyMap<string, Schema>;
  additionalProperties?: Schema;
  items?: Schema;
  not?: Schema;
  allOf?: readonly Schema[];
  anyOf?: readonly Schema[];
  oneOf?: readonly Schema[];
  'x-kubernetes-int-or-string'?: boolean;
  'x-kubernetes-preserve-unknown-fields'?: boolean;
  'x-kubernetes-validations'?: readonly Fields[];
  'x-metadata'?: Fields;
}

/** What a keyword must hold, and how that is read if it holds schemas. */
interface Form {
  name: string;
  is(value: unknown): boolean;
  read?(value: unknown, readChild: (child: unknown, ...keys: Path) => Schema): unknown;
}

function listOf(name: string, isItem: (item: unknown) => boolean): Form {
  return { name, is: (value) => Array.isArray(value) && value.every(isItem) };
}

const TEXT: Form = { name: 'a string', is: (value) => typeof value === 'string' };
const FLAG: Form = { name: 'a boolean', is: (value) => typeof value === 'boolean' };
const INTEGER: Form = { name: 'an integer', is: Number.isInteger };
const ANY: Form = { name: 'any value', is: () => true };
const SCHEMA: Form = { name: 'a schema', is: isFields, read: (value, readChild) => readChild(value) };
const SCHEMAS: Form = {
  name: 'a list of schemas',
  is: Array.isArray,
  read: (value, readChild) => itemsOf(value).map((item, index) => readChild(item, index)),
};

const KEYWORDS: Readonly<Record<Exclude<keyof Schema, 'at' | 'matcher'>, Form>> = {
  type: TEXT,
  description: TEXT,
  format: TEXT,
  pattern: TEXT,
  default: ANY,
  example: ANY,
  enum: listOf('a list', ANY.is),
  required: listOf('a list of names', TEXT.is),
  minimum: INTEGER,
  maximum: INTEGER,
  exclusiveMinimum: FLAG,
  exclusiveMaximum: FLAG,
  minLength: INTEGER,
  maxLength: INTEGER,
  minItems: INTEGER,
  maxItems: INTEGER,
  uniqueItems: FLAG,
  minProperties: INTEGER,
  maxProperties: INTEGER,
  properties: {
    name: 'an object',
    is: isFields,
    read: (value, readChild) =>
      new Map(Object.entries(fieldsOf(value)).map(([key, child]) => [key, readChild(child, key)])),
  },
  additionalProperties: SCHEMA,
  items: SCHEMA,
  not: SCHEMA,
  allOf: SCHEMAS,
  anyOf: SCHEMAS,
  oneOf: SCHEMAS,
  'x-kubernetes-int-or-string': FLAG,
  'x-kubernetes-preserve-unknown-fields': FLAG,
  'x-kubernetes-validations': listOf('a list of rules', isFields),
  'x-metadata': { name: 'an object', is: isFields },
};

function mistyped(value: unknown, at: Path, { name }: Form): Verdict {
  return issue('TypeInvalid', at, `must be ${name}, got ${quote(value)}`);
}

interface Reading {
  schema: Schema;
  /** Each keyword that the webhook could not decode. Unknown ones are ignored, as there. */
  faults: Verdict[];
}

export function readSchema(root: unknown, rootAt: Path, compilePattern: PatternCompiler | undefined): Reading {
  const faults: Verdict[] = [];

  function read(given: unknown, at: Path): Schema {
    const schema: Schema = { at };
    if (!isAbsent(given) && !isFields(given)) faults.push(mistyped(given, at, SCHEMA));
    for (const [keyword, value] of Object.entries(fieldsOf(given))) {
      const form = ownValue(KEYWORDS, keyword);
      if (!form || isAbsent(value)) continue;
      const readChild = (child: unknown, ...keys: Path): Schema => read(child, [...at, keyword, ...keys]);
      if (form.is(value)) Reflect.set(schema, keyword, form.read ? form.read(value, readChild) : value);
      else faults.push(mistyped(value, [...at, keyword], form));
    }
    if (schema.pattern && compilePattern) schema.matcher = compilePattern(schema.pattern) ?? false;
    return schema;
  }

  return { schema: read(root, rootAt), faults };
}

/** The schemas of the values inside this one. */
export function childrenOf({ properties, additionalProperties, items }: Schema): Schema[] {
  return [...(properties?.values() ?? []), additionalProperties, items].filter((child) => child !== undefined);
}

/** The schemas that further restrict this same value. */
export function branchesOf({ allOf = [], anyOf = [], oneOf = [], not }: Schema): Schema[] {
  return [...allOf, ...anyOf, ...oneOf, ...(not ? [not] : [])];
}

export function fieldSchemaOf({ properties, additionalProperties }: Schema, key: string): Schema | undefined {
  return properties?.get(key) ?? additionalProperties;
}
