import type { Path } from '../json/path.js';
import { fieldsOf, isEmpty, itemsOf, ownValue, textOf } from '../json/read.js';
import { forbidden, invalid, issue, required, type Verdict } from '../json/remark.js';
import { quote } from '../json/text.js';
import { isLabelValue, LABEL_RULE, labelVerdicts } from './metadata-rules.js';

interface Operator {
  takesValues: boolean;
  holds(label: unknown, values: readonly unknown[]): boolean;
}

const OPERATORS: Readonly<Record<string, Operator>> = {
  In: { takesValues: true, holds: (label, values) => values.includes(label) },
  NotIn: { takesValues: true, holds: (label, values) => !values.includes(label) },
  Exists: { takesValues: false, holds: (label) => label !== undefined },
  DoesNotExist: { takesValues: false, holds: (label) => label === undefined },
};

/** Whether a label selector asks for nothing, and so selects everything. */
export function isEmptySelector(selector: unknown): boolean {
  const { matchLabels, matchExpressions } = fieldsOf(selector);
  return isEmpty(matchLabels) && isEmpty(matchExpressions);
}

/** Whether a label selector matches these labels. An unknown operator matches nothing. */
export function selects(selector: unknown, labels: unknown): boolean {
  const { matchLabels, matchExpressions } = fieldsOf(selector);
  const labelAt = (key: unknown): unknown => ownValue(fieldsOf(labels), textOf(key) ?? '');
  return (
    Object.entries(fieldsOf(matchLabels)).every(([key, value]) => labelAt(key) === value) &&
    itemsOf(matchExpressions)
      .map(fieldsOf)
      .every(({ key, operator, values }) => operatorOf(operator)?.holds(labelAt(key), itemsOf(values)))
  );
}

function operatorOf(name: unknown): Operator | undefined {
  return ownValue(OPERATORS, textOf(name) ?? '');
}

function* expressionVerdicts(expression: unknown, at: Path): Iterable<Verdict> {
  const { key, operator, values } = fieldsOf(expression);
  yield* labelVerdicts({ [textOf(key) ?? '']: '' }, [...at, 'key']);
  const takesValues = operatorOf(operator)?.takesValues;
  if (takesValues === undefined) {
    const message = `must be ${Object.keys(OPERATORS).join(' or ')}, got ${quote(operator)}`;
    yield issue('NotSupported', [...at, 'operator'], message);
  } else if (takesValues === isEmpty(values)) {
    const rule = `with the operator ${operator}`;
    yield takesValues
      ? required([...at, 'values'], `is required ${rule}`)
      : forbidden([...at, 'values'], `must be empty ${rule}`);
  }
  for (const [index, value] of itemsOf(values).entries()) {
    if (!isLabelValue(value)) yield invalid([...at, 'values', index], `must be ${LABEL_RULE}, got ${quote(value)}`);
  }
}

/** What Kubernetes has against a label selector. A CRD's schema checks none of it. */
export function* selectorVerdicts(selector: unknown, at: Path): Iterable<Verdict> {
  const { matchLabels, matchExpressions } = fieldsOf(selector);
  yield* labelVerdicts(matchLabels, [...at, 'matchLabels']);
  for (const [index, expression] of itemsOf(matchExpressions).entries()) {
    yield* expressionVerdicts(expression, [...at, 'matchExpressions', index]);
  }
}
