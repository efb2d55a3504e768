// A Go template that gives what a `valueFrom` gives, less some fields where they are false, 0 or empty.
import type { Path } from '../../../json/path.js';
import type { Fields } from '../../../json/read.js';
import { wholeValueOf } from '../go-templates/expressions.js';

/** One line of code, which goes down to the field and takes it out. */
function unsetting(field: Path): string {
  const name = field.at(-1);
  const opens = field.slice(0, -1).map((key) => (typeof key === 'number' ? '{{ range . }}' : `{{ with .${key} }}`));
  const unset = `{{ if not .${name} }}{{ $_ := unset . "${name}" }}{{ end }}`;
  return `{{- with $value }}${opens.join('')}${unset}${'{{ end }}'.repeat(opens.length + 1)}`;
}

/** The innermost go first, since that may leave their parents empty. */
function fromValue(expression: string, fields: readonly Path[]): string {
  const lines = fields.toSorted((a, b) => b.length - a.length).map(unsetting);
  return [`{{- $value := deepCopy ${expression} }}`, ...lines, '{{ toJson $value }}', ''].join('\n');
}

/** A line with a literal zero goes, and one with an action is printed only if that gives something. */
function fromLines(text: string, name: string): string {
  const zero = String.raw`${name}: *(?:false|0|\[\]|\{\}) *`;
  const action = String.raw`^( *)${name}: *\{\{-? *([$.][\w.]*)(?: *\| *toJson)? *-?\}\} *$`;
  return text
    .replace(new RegExp(String.raw`- ${zero}\n +`, 'g'), '- ')
    .replace(new RegExp(String.raw`\n *${zero}$|^ *${zero}\n`, 'gm'), '')
    .replace(new RegExp(action, 'gm'), (line, indentation, value) =>
      [`${indentation}{{- if ${value} }}`, line, `${indentation}{{- end }}`].join('\n'),
    );
}

export function withoutZeros(valueFrom: Fields, fields: readonly Path[]): string {
  const expression = wholeValueOf(valueFrom);
  if (expression) return fromValue(expression, fields);
  const names = new Set(fields.map((field) => String(field.at(-1))).filter((name) => /^\w+$/.test(name)));
  return [...names].reduce(fromLines, String(valueFrom.template));
}
