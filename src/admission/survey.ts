// One quick walk over an object, for the two things that the API server does with a CRD before it checks anything.
import * as z from 'zod';
import { memoizeWeakly } from '../json/memoize.js';
import { type Path, valueAt } from '../json/path.js';
import { isFields } from '../json/read.js';
import { type Default, set } from '../kinds/admission.js';
import { childSchemaOf, isFreeForm, shapeOf } from '../parse/schema-fields.js';

type Schema = z.core.$ZodType;

/** What the walk needs of a schema. */
interface Layout {
  fields: ReadonlyMap<string, Layout> | undefined;
  /** That of a list's items or a map's values, unless they are plain values. */
  each: Layout | undefined;
  defaults: Default[];
}

export interface Survey {
  defaults: Default[];
  hasUnknownField: boolean;
}

function defaultOf(field: Schema): unknown {
  return z.globalRegistry.get(field instanceof z.ZodOptional ? field.unwrap() : field)?.default;
}

const layoutOf: (schema: Schema) => Layout = memoizeWeakly((schema) => {
  const shape = shapeOf(schema);
  const fields = Object.entries(shape ?? {});
  const item = shape || isFreeForm(schema) ? undefined : (childSchemaOf(schema, 0) ?? childSchemaOf(schema, ''));
  const each = item && layoutOf(item);
  return {
    fields: shape && new Map(fields.map(([key, field]) => [key, layoutOf(field)])),
    each: each?.fields || each?.each ? each : undefined,
    defaults: fields.map(([key, field]) => set([key], defaultOf(field))).filter(({ value }) => value !== undefined),
  };
});

function walk(value: unknown, { fields, each, defaults }: Layout, at: Path[number][], found: Survey): void {
  if (each && Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) walkChild(value[index], each, at, index, found);
  }
  if (!(fields || each) || !isFields(value)) return;
  for (const key in value) {
    const layout = fields ? fields.get(key) : each;
    if (layout) walkChild(value[key], layout, at, key, found);
    else found.hasUnknownField = true;
  }
  for (const { at: field, value: fallback } of defaults) {
    if (valueAt(value, field) === undefined) found.defaults.push(set([...at, ...field], fallback));
  }
}

function walkChild(child: unknown, layout: Layout, at: Path[number][], key: Path[number], found: Survey): void {
  if (typeof child !== 'object') return;
  at.push(key);
  walk(child, layout, at, found);
  at.pop();
}

/** The defaults that the CRD gives this object, and whether it has a field that the CRD lacks. */
export function survey(object: unknown, schema: Schema): Survey {
  const found: Survey = { defaults: [], hasUnknownField: false };
  walk(object, layoutOf(schema), [], found);
  return found;
}
