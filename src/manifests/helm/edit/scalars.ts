// Values that have another form in v1beta2. A literal is converted now, and an action gets the code that converts it.
import { stringify } from 'yaml';
import { isEqual } from '../../../json/equal.js';
import { valueAt } from '../../../json/path.js';
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { readDocument } from '../../read/document.js';
import { hasVariable } from '../../read/variables.js';
import { codeOf, literal, nodesOf, operand, unwrap } from '../read/code.js';
import { contentOf, type Part, unquoted, valueTextOf } from '../read/outline.js';
import { secondsTemplateName } from '../read/seconds.js';
import { constantTextOf } from '../sketch/possible-texts.js';
import { converted, type Field } from './field.js';
import { pathText } from './hints.js';
import { LineObstacle, withValue } from './parts.js';

/** What YAML makes of a value that has no action and fits on its line. */
export function literalOf(part: Part): { value: unknown } | undefined {
  const text = valueTextOf(part);
  if (text.includes('{{') || /^[|>&*]/.test(text) || contentOf(part).length > 0) return undefined;
  const document = readDocument({ text: `value: ${text}`, start: 0, line: 1 });
  return document.state === 'parsed' ? { value: valueAt(document.root.value, ['value']) } : undefined;
}

/** Code that gives the text that this piece of a template prints, unless the piece has a block. */
export function codeForText(text: string): string | undefined {
  const pieces = nodesOf(text).map((node) =>
    node.type === 'text' ? literal(node.text) : codeOf(text.slice(node.start, node.end)),
  );
  if (!pieces.every((piece) => piece !== undefined)) return undefined;
  // Unlike `print`, `join` leaves out a missing value, as Helm does.
  return pieces.length === 1 ? pieces[0] : `list ${pieces.map(operand).join(' ')} | join ""`;
}

function codeForScalar(part: Part, field: Field, wanted: string): string {
  const code =
    contentOf(part).length === 0 && valueTextOf(part).includes('{{') && codeForText(unquoted(valueTextOf(part)));
  if (!code) throw new LineObstacle(part, field.from, `write ${wanted} at ${pathText(field.to ?? [])} by hand`);
  return unwrap(code, ['quote', 'squote', 'toJson', 'toYaml']).code;
}

function groupValue(part: Part, field: Field): string {
  const value = valueTextOf(part);
  const withoutVersion = value.replace(/\/(?:v\d\w*|\{\{(?:(?!\{\{).)*\}\}|\$\{[^}]*\})(?=["']?$)/, '');
  if (withoutVersion !== value && (nodesOf(withoutVersion).length > 0 || !value.includes('{{'))) return withoutVersion;
  const [, group] = /^([\w.-]+)\/v\d\w*$/.exec(unquoted(constantTextOf(part, value)?.trim() ?? '')) ?? [];
  return group ?? `{{ ${codeForScalar(part, field, 'the group alone')} | splitList "/" | first }}`;
}

function convertedLiteral(part: Part, field: Field, value: unknown): unknown {
  const result = attempt(() => converted(field, value));
  if (result instanceof Obstacle) throw new LineObstacle(part, field.from, result.message, result.level);
  return result;
}

/** An entry that has no members of its own, with its value in v1beta2. Nothing if the conversion leaves it out. */
export function convertScalar<P extends Part>(part: P, field: Field): P | undefined {
  if (field.codec === 'group') return withValue(part, groupValue(part, field));
  const known = literalOf(part);
  if (known) {
    const { value } = known;
    const isPlain =
      typeof value === 'string' ? value !== '' : value === true || (typeof value === 'number' && value > 0);
    if (!field.codec && (isPlain || hasVariable(value) || field.from[0] !== 'spec')) return part;
    const result = convertedLiteral(part, field, value);
    if (result === undefined) return undefined;
    const text = stringify(result, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trim();
    return isEqual(result, value) ? part : withValue(part, text);
  }
  if (field.codec !== 'duration') return part;
  const code = operand(codeForScalar(part, field, 'a number of seconds'));
  return withValue(part, `{{ include "${secondsTemplateName(part.file.chart)}" ${code} }}`);
}
