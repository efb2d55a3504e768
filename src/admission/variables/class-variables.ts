// The rules for the variables that a ClusterClass defines.
import type { Path } from '../../json/path.js';
import { invalid, isIssue, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { type Decoded, type PatternCompiler, placed, type Webhooks } from '../../kinds/admission.js';
import { repeatVerdicts } from '../../kinds/admission-values.js';
import type { ClassVariable, ClusterClass } from '../../kinds/cluster-class/v1beta2.js';
import { metadataVerdicts } from '../../kube/metadata-rules.js';
import { celRuleVerdicts } from './cel-rules.js';
import { unknownFieldVerdicts, valueVerdicts } from './check-value.js';
import { branchesOf, childrenOf, readSchema, type Schema } from './schema.js';
import { structureVerdicts } from './structure.js';

/** A default must be a valid value. The webhook does not look for one below `additionalProperties`. */
function* defaultVerdicts(schema: Schema): Iterable<Verdict> {
  if (schema.default !== undefined) {
    const at = [...schema.at, 'default'];
    yield* unknownFieldVerdicts(schema.default, schema, at);
    yield* valueVerdicts(schema.default, schema, at);
  }
  for (const child of childrenOf(schema)) if (child !== schema.additionalProperties) yield* defaultVerdicts(child);
}

function* contentVerdicts(schema: Schema): Iterable<Verdict> {
  const { at, example, enum: choices, ...limits } = schema;
  if (example !== undefined) yield* valueVerdicts(example, schema, [...at, 'example']);
  for (const [choice, choiceAt] of placed(choices, ...at, 'enum')) {
    if (choice !== null) yield* valueVerdicts(choice, { at, ...limits }, choiceAt);
  }
  if (schema['x-metadata']) yield* metadataVerdicts(schema['x-metadata'], [...at, 'x-metadata']);
  yield* celRuleVerdicts(schema);
  for (const inner of [...childrenOf(schema), ...branchesOf(schema)]) yield* contentVerdicts(inner);
}

/** Each step needs the one before it to have passed. */
function schemaVerdicts(given: unknown, at: Path, compile: PatternCompiler | undefined): Verdict[] {
  const { schema, faults } = readSchema(given, at, compile);
  if (faults.length) return faults;
  const structural = [...structureVerdicts(schema)];
  return structural.some(isIssue)
    ? structural
    : [...structural, ...defaultVerdicts(schema), ...contentVerdicts(schema)];
}

function* definitionVerdicts(variable: Decoded<ClassVariable>, at: Path): Iterable<Verdict> {
  const { name = '', deprecatedV1Beta1Metadata } = variable;
  if (name === 'builtin') yield invalid([...at, 'name'], 'cannot be "builtin", which Cluster API defines');
  if (name.includes('.')) yield invalid([...at, 'name'], `cannot hold a dot, got ${quote(name)}`);
  yield* metadataVerdicts(deprecatedV1Beta1Metadata, [...at, 'deprecatedV1Beta1Metadata']);
}

export const classVariables: Webhooks<ClusterClass> = {
  *validate({ object, compilePattern }) {
    const variables = placed(object.spec?.variables, 'spec', 'variables');
    yield* repeatVerdicts(variables, 'name');
    for (const [variable, at] of variables) {
      yield* definitionVerdicts(variable, at);
      yield* schemaVerdicts(variable.schema?.openAPIV3Schema, [...at, 'schema', 'openAPIV3Schema'], compilePattern);
    }
  },
};
