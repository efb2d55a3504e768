// A class cannot put an item in the middle of a list, or change one. It can write the whole list anew.
import { type Fields, fieldsOf } from '../../../json/read.js';
import { compareText } from '../../../json/text.js';
import { shift } from '../../edit/source.js';
import { conditionOf } from '../go-templates/expressions.js';
import { type KnownArguments, possibleNames, type Setter } from './known-arguments.js';
import { printItem } from './print-item.js';

/** The arguments as a map of v1beta1, or else a Go template that prints their list. */
export type WholeList = { map: Fields } | { template: string };

/** Nothing stands for a line that cannot be written. */
type Line = string | undefined;

function itemLines(name: string, { source }: Setter): Line[] {
  if (source === 'removed') return [];
  return [source === 'unknown' ? undefined : `- ${shift(printItem(name, source), 2)}`];
}

/** The last setter wins, so it is tested first. */
function linesFor(name: string, setters: readonly Setter[]): Line[] {
  const [only, ...others] = setters;
  if (only?.condition === '' && others.length === 0) return itemLines(name, only);
  const branches = setters.toReversed().flatMap((setter, index): Line[] => {
    const test = setter.condition && conditionOf(setter.condition);
    const tag = test === '' ? '{{- else }}' : test && `{{- ${index > 0 ? 'else ' : ''}if ${test} }}`;
    return [tag, ...itemLines(name, setter)];
  });
  return [...branches, '{{- end }}'];
}

function isLiteral({ condition, source }: Setter): boolean {
  return condition === '' && typeof source === 'object' && 'value' in source;
}

/** Nothing if a name, a value or a condition cannot be repeated. */
export function wholeListOf(known: KnownArguments): WholeList | undefined {
  if (known.isOpen) return undefined;
  const entries = possibleNames(known)
    .sort(compareText)
    .map((name) => ({ name, setters: known.setters.get(name) ?? [] }));
  if (entries.every(({ setters }) => setters.every(isLiteral))) {
    return { map: Object.fromEntries(entries.map(({ name, setters }) => [name, fieldsOf(setters[0]?.source).value])) };
  }
  const lines = entries.flatMap(({ name, setters }) => linesFor(name, setters));
  return lines.includes(undefined) ? undefined : { template: `${lines.join('\n')}\n` };
}
