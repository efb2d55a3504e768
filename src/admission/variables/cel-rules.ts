// What can be said of a CEL rule without compiling it.
import type { Path } from '../../json/path.js';
import { type Fields, isOneOf, textOf } from '../../json/read.js';
import { invalid, issue, required, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { placed } from '../../kinds/admission.js';
import { fieldSchemaOf, type Schema } from './schema.js';

const MAX_MESSAGE = 2048;
const REASONS: readonly string[] = [
  'FieldValueInvalid',
  'FieldValueForbidden',
  'FieldValueRequired',
  'FieldValueDuplicate',
];
const LINE_BREAK = /[\n\r]/;

/** Whether a path such as `.a['b.c']` leads to a field of the schema. */
function leadsToField(fieldPath: string, root: Schema): boolean {
  const step = /\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/y;
  let schema: Schema | undefined = root;
  while (schema && step.lastIndex < fieldPath.length) {
    const [found, name, quoted = ''] = step.exec(fieldPath) ?? [];
    if (!found) return false;
    schema = fieldSchemaOf(schema, name ?? quoted.replace(/\\(.)/g, '$1'));
  }
  return schema !== undefined;
}

function* ruleVerdicts(given: Fields, at: Path, schema: Schema): Iterable<Verdict> {
  const [rule = '', message = '', fieldPath] = [given.rule, given.message, given.fieldPath].map(textOf);
  if (rule.trim() === '') yield required([...at, 'rule'], 'is required');
  for (const field of ['message', 'messageExpression']) {
    if (textOf(given[field])?.trim() === '') yield invalid([...at, field], 'must not be blank');
  }
  if (message.length > MAX_MESSAGE)
    yield issue('TooLong', [...at, 'message'], `must have at most ${MAX_MESSAGE} characters`);
  if (LINE_BREAK.test(message.trim())) yield invalid([...at, 'message'], 'must be on one line');
  if (!message && LINE_BREAK.test(rule.trim()))
    yield required([...at, 'message'], 'is required for a rule of several lines');
  if (given.reason && !isOneOf(REASONS, given.reason)) {
    yield issue('NotSupported', [...at, 'reason'], `must be ${REASONS.join(' or ')}, got ${quote(given.reason)}`);
  }
  if (fieldPath && !leadsToField(fieldPath, schema)) {
    yield invalid([...at, 'fieldPath'], `must be the path of a field, such as .a.b, got ${quote(fieldPath)}`);
  }
}

export function* celRuleVerdicts(schema: Schema): Iterable<Verdict> {
  const rules = schema['x-kubernetes-validations'];
  if (!rules?.length) return;
  const at = [...schema.at, 'x-kubernetes-validations'];
  for (const [rule, ruleAt] of placed(rules, ...at)) yield* ruleVerdicts(rule, ruleAt, schema);
  yield unchecked(at, 'has CEL rules, which were not compiled or run');
}
