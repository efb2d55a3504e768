import { type Fields, fieldsOf, isFields, itemsOf, textOf, unlessEmpty } from '../json/read.js';
import { withFields } from '../json/update.js';

const RULES = 'x-kubernetes-validations';
const CEL_STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** A rule that compares a value with the one before it. A field or a text that is spelled `oldSelf` makes none. */
function isTransitionRule(rule: unknown): boolean {
  return /(?<![\w.])oldSelf\b/.test((textOf(fieldsOf(rule).rule) ?? '').replace(CEL_STRING, ''));
}

/**
 * The schema for a template. The topology controller tries each change on the old template, in a dry run, to learn that it
 * needs a new one. A rule against changes would refuse that, and no ClusterClass could roll out.
 */
export function withoutTransitionRules(schema: Fields): Fields {
  const { properties, items, additionalProperties } = schema;
  const inChild = (child: unknown): unknown => (isFields(child) ? withoutTransitionRules(child) : child);
  const fields = Object.entries(fieldsOf(properties)).map(([key, field]) => [key, inChild(field)]);
  return withFields(schema, {
    [RULES]: unlessEmpty(itemsOf(schema[RULES]).filter((rule) => !isTransitionRule(rule))),
    properties: properties && Object.fromEntries(fields),
    items: inChild(items),
    additionalProperties: inChild(additionalProperties),
  });
}
