// Kubernetes' rules for a structural schema: every value has one type, which no branch such as `anyOf` may change.
import { forbidden, invalid, issue, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { TYPES } from './check-value.js';
import { patternVerdicts } from './patterns.js';
import { branchesOf, childrenOf, type Schema } from './schema.js';

const INT_OR_STRING = 'x-kubernetes-int-or-string';
const PRESERVE = 'x-kubernetes-preserve-unknown-fields';

/** What only the schema itself may say, and none of its branches. */
const NOT_IN_BRANCHES = [
  'type',
  'default',
  'additionalProperties',
  INT_OR_STRING,
  PRESERVE,
  'x-kubernetes-validations',
] as const;

/** The one use of `type` in branches that Kubernetes allows. */
function spellsOutIntOrString(schema: Schema | undefined): boolean {
  const types = schema?.anyOf?.map(({ at: _, description: __, type, ...rest }) =>
    Object.keys(rest).length ? '' : type,
  );
  return types?.join() === 'integer,string';
}

function* branchVerdicts(branch: Schema, exempt: readonly Schema[]): Iterable<Verdict> {
  if (exempt.includes(branch)) return;
  for (const keyword of NOT_IN_BRANCHES) {
    const isSet = keyword === 'default' ? branch.default !== undefined : Boolean(branch[keyword]);
    if (isSet) yield forbidden([...branch.at, keyword], 'cannot be set inside allOf, anyOf, oneOf or not');
  }
  const metadata = branch.properties?.get('metadata');
  if (metadata) yield forbidden(metadata.at, 'cannot be restricted inside allOf, anyOf, oneOf or not');
  yield* patternVerdicts(branch);
  for (const inner of [...branchesOf(branch), ...childrenOf(branch)]) yield* branchVerdicts(inner, exempt);
}

function* ownVerdicts(schema: Schema): Iterable<Verdict> {
  const { at, type } = schema;
  if (!type && !schema[INT_OR_STRING] && !schema[PRESERVE]) yield required([...at, 'type'], 'is required');
  if (type && !Object.hasOwn(TYPES, type)) {
    yield issue('NotSupported', [...at, 'type'], `must be ${Object.keys(TYPES).join(' or ')}, got ${quote(type)}`);
  }
  if (type === 'array' && !schema.items) yield required([...at, 'items'], 'is required for a list');
  if (schema[INT_OR_STRING] && schema[PRESERVE])
    yield invalid([...at, PRESERVE], `cannot be set beside ${INT_OR_STRING}`);
  if (schema.additionalProperties && schema.properties?.size) {
    yield forbidden([...at, 'additionalProperties'], 'cannot be set beside properties');
  }
  yield* patternVerdicts(schema);
}

export function* structureVerdicts(schema: Schema): Iterable<Verdict> {
  yield* ownVerdicts(schema);
  const exempt = [schema, schema.allOf?.[0]].filter(spellsOutIntOrString).flatMap((parent) => parent?.anyOf ?? []);
  for (const branch of branchesOf(schema)) yield* branchVerdicts(branch, exempt);
  for (const child of childrenOf(schema)) yield* structureVerdicts(child);
}
