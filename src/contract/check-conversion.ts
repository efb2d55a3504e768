import { isEqual } from '../json/equal.js';
import { MAX_DEPTH } from '../json/limits.js';
import { fieldsOf, isFields, itemsOf } from '../json/read.js';
import { quote } from '../json/text.js';
import { specOf } from '../kube/object.js';
import { type Finding, warning } from './finding.js';

/** What a schema lets the API server store. Descriptions and limits do not change that. */
function layoutOf(schema: unknown, depth = 0): unknown {
  if (!isFields(schema) || depth > MAX_DEPTH) return undefined;
  const inChild = (child: unknown): unknown => layoutOf(child, depth + 1);
  const fields = Object.entries(fieldsOf(schema.properties)).map(([key, field]) => [key, inChild(field)]);
  return {
    fields: Object.fromEntries(fields),
    type: schema.type,
    isFreeForm: schema['x-kubernetes-preserve-unknown-fields'] === true,
    items: inChild(schema.items),
    values: inChild(schema.additionalProperties),
  };
}

/** Without a webhook the API server changes only `apiVersion`, and then prunes what the other version does not declare. */
export function conversionFindings(crd: unknown): Finding[] {
  const { versions, conversion } = specOf(crd);
  if (fieldsOf(conversion).strategy === 'Webhook') return [];
  const [first, ...others] = itemsOf(versions)
    .map(fieldsOf)
    .filter(({ served, storage }) => served === true || storage === true)
    .map(({ name, schema }) => ({ name, layout: layoutOf(fieldsOf(schema).openAPIV3Schema) }));
  const different = others.find(({ layout }) => !isEqual(layout, first?.layout));
  if (!different) return [];
  const cause = `has no webhook, though ${quote(first?.name)} and ${quote(different.name)} have different fields`;
  return [
    warning('conversion', 'spec.conversion', `${cause}; add one, or a write in one version drops those of the other`),
  ];
}
