// What the conversion does with one field. It is asked, with objects that have only that field, so that its rules are
// not written down again here.
import * as z from 'zod';
import { locateField } from '../../../conversion/field-moves.js';
import { type Path, valueAt } from '../../../json/path.js';
import { fieldsOf } from '../../../json/read.js';
import type { Kind } from '../../../kinds/table.js';
import { childSchemaOf, isRequired, shapeOf } from '../../../parse/schema-fields.js';
import { schemaOf } from '../../../parse/schemas.js';
import type { CodecName } from '../../../rules/rule.js';
import { newPlaceOf, withItemsOf } from '../../objects/moved-fields.js';
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { partialObject, upgrade } from '../../objects/upgrade.js';

type Schema = z.core.$ZodType;

/** A field of v1beta1. In its paths, 0 stands for any item of a list. */
export interface Field {
  kind: Kind;
  from: Path;
  /** Nothing if it is dropped. */
  to: Path | undefined;
  alsoTo: Path | undefined;
  /** `group` is the `apiVersion` of a reference, of which the group is kept. */
  codec: CodecName | 'group' | undefined;
  /** Whether it has another form, or something inside it moves. */
  isReshaped: boolean;
  isRequired: boolean;
  schema: Schema | undefined;
}

export function rootField(kind: Kind): Field {
  const schema = schemaOf(kind, 'v1beta1');
  return { kind, from: [], to: [], alsoTo: undefined, codec: undefined, isReshaped: true, isRequired: true, schema };
}

export function fieldIn(parent: Field, key: string | number): Field {
  const { kind, schema } = parent;
  const from = [...parent.from, key];
  const { to, isReshaped } = newPlaceOf(kind, from);
  const { move, rest } = locateField(kind, from);
  const own = rest.length === 0 ? move : undefined;
  return {
    kind,
    from,
    to,
    alsoTo: own?.alsoTo && withItemsOf(from, own.alsoTo),
    codec: parent.codec === 'reference' && key === 'apiVersion' ? 'group' : own?.codec,
    isReshaped,
    // A reference is of no use without its fields, whatever the schema says.
    isRequired:
      isReferenceField(parent) || typeof key === 'number' || (schema !== undefined && isRequired(schema, key)),
    schema: schema && childSchemaOf(schema, key),
  };
}

export function isReferenceField({ codec }: Field): boolean {
  return codec === 'reference' || codec === 'templateReference';
}

export function keysOf({ schema }: Field): string[] {
  return Object.keys((schema && shapeOf(schema)) ?? {});
}

export function isList({ schema }: Field): boolean {
  return schema !== undefined && childSchemaOf(schema, 0) !== undefined;
}

/** Whether the field holds values of the sample's type. */
export function takes({ schema }: Field, sample: unknown): boolean {
  const issues = schema && (z.safeParse(schema, sample).error?.issues ?? []);
  // Every list of allowed values has strings.
  const wrongType = typeof sample === 'string' ? /^invalid_(?:type|union)$/ : /^invalid_(?:type|union|value)$/;
  return issues?.every(({ code, path }) => path.length > 0 || !wrongType.test(code)) ?? false;
}

/** What stands at the field's new place if it has this value. Throws an `Obstacle` for a malformed one. */
export function converted({ kind, from, to }: Field, value: unknown): unknown {
  return to && valueAt(upgrade(kind, partialObject(from, value)), to);
}

/** Each object asks the same. The keys of a free map are the user's, so there is a limit. */
const DROPS = new WeakMap<Schema, Map<string, boolean>>();
const MAX_ANSWERS = 1000;

/** Whether this empty value is left out, since v1beta2 refuses it or takes it for something else than none. */
export function drops(field: Field, zero: '' | 0 | false | readonly [] | Record<string, never>): boolean {
  if (field.from[0] !== 'spec' || !field.schema) return false;
  const answers = DROPS.get(field.schema) ?? new Map<string, boolean>();
  const key = JSON.stringify([field.kind, field.from, zero]);
  const answer = answers.get(key) ?? (takes(field, zero) && attempt(() => converted(field, zero)) === undefined);
  if (answers.size < MAX_ANSWERS) DROPS.set(field.schema, answers.set(key, answer));
  return answer;
}

export function dropsEmpty(field: Field): boolean {
  return drops(field, isList(field) ? [] : {});
}

/** The fields that a map gets if it lacks them, as a strategy does its `type`. */
export function defaultsIn(field: Field): [key: string, value: unknown][] {
  const result = keysOf(field).length > 0 ? attempt(() => converted(field, { other: true })) : undefined;
  return Object.entries(result instanceof Obstacle ? {} : fieldsOf(result)).filter(([key]) => key !== 'other');
}
