// The text of a Go template that prints one argument as `name` and `value`.
import { type Fields, isText } from '../../../json/read.js';
import { plainValueOf } from '../../../kube/plain-scalar.js';
import { shift } from '../../edit/source.js';
import { lookupOf, parsePatchTemplate } from '../go-templates/expressions.js';

/** Where an argument's value comes from, in the form that an operation has it. */
export type Source = { value: unknown } | { valueFrom: Fields };

function printLiteral(value: unknown): string {
  if (isText(value) && /^[a-z][\w./-]*$/i.test(value) && plainValueOf(value) === value) return value;
  // Braces in users' text must not become an action.
  return JSON.stringify(value).replaceAll('{{', '{{ "{{" }}');
}

function mayPrintNothing(text: string): boolean {
  const body = parsePatchTemplate(text)?.body ?? [];
  return !body.some((node) => node.type === 'text' && node.text.trim() !== '') && !/quote|toJson/.test(text);
}

/** The code that gives, after a key, the text that the template gives alone. */
export function asScalar(template: string): string {
  // Trim marks at either end would eat the space after the key, or the line end.
  const text = template
    .trim()
    .replace(/^\{\{-\s/, '{{ ')
    .replace(/\s-\}\}$/, ' }}')
    // A block scalar keeps a last line end only if there is one, and there always will be.
    .replace(/^[|>](?=\n)/, (mark) => (template.endsWith('\n') ? mark : `${mark}-`));
  // Conversion makes "" of an argument with no value. The tag does the same.
  return `${mayPrintNothing(text) ? '!!str ' : ''}${shift(text, 2)}`;
}

function printValue(source: Source): string {
  if ('value' in source) return printLiteral(source.value ?? '');
  const { template, variable } = source.valueFrom;
  return isText(template) ? asScalar(template) : `{{ ${lookupOf(String(variable))} | quote }}`;
}

/** Two or more lines, without the last line end. */
export function printItem(name: string, source: Source): string {
  return `name: ${printLiteral(name)}\nvalue: ${printValue(source)}`;
}
