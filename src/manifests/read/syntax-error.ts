import type { YAMLError } from 'yaml';
import { Unreadable } from './unreadable.js';

/** Causes that the parser's message does not name, by what the text at the error looks like. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/\u00a0/, 'there is a no-break space here, as in text copied from a web page; type a plain space'],
  [/^\s*```/, 'this line is a Markdown fence; remove it'],
  [/^\s*\$\S+\s*$/, 'this variable stands for whole lines; fill it in first'],
  [/^(<{7}|={7}|>{7})/, 'this line marks a merge conflict; resolve it'],
];

export function syntaxError(text: string, { pos: [start, end], message }: YAMLError): Unreadable {
  let offset = text.lastIndexOf('\n', Math.max(start - 1, 0)) + 1;
  const stop = text.indexOf('\n', Math.max(end - 1, start));
  for (const line of text.slice(offset, stop < 0 ? undefined : stop).split('\n')) {
    const cause = CAUSES.find(([pattern]) => pattern.test(line))?.[1];
    if (cause) return new Unreadable(offset, `not valid YAML or JSON: ${cause}`);
    offset += line.length + 1;
  }
  return new Unreadable(start, `not valid YAML or JSON: ${message}`);
}
