// Changes of spelling. Sprig's rules for other letters and for digits are quirks, so those inputs are not supported.
import { unsupported } from '../fault.js';
import type { Functions, TemplateFunction } from '../run/functions.js';
import { onText } from './strings.js';

function within(supported: RegExp, description: string, run: (text: string) => string): TemplateFunction {
  return onText((text) => (supported.test(text) ? run(text) : unsupported(`only ${description} is supported`)));
}

function onAscii(run: (text: string) => string): TemplateFunction {
  return within(/^\p{ASCII}*$/u, 'ASCII text', run);
}

function joinedBy(connector: string): TemplateFunction {
  return within(/^[a-z _-]*$/i, 'text of letters, spaces, - and _', (text) =>
    text.replace(/[ _-]|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, connector).toLowerCase(),
  );
}

export const WORDS: Functions = {
  nospace: onAscii((text) => text.replace(/\s/g, '')),
  initials: onAscii((text) => text.replace(/\s*(\S)\S*|\s+/g, '$1')),
  snakecase: joinedBy('_'),
  kebabcase: joinedBy('-'),
  camelcase: within(/^[a-z\d]+(?:[ _-][a-z\d]+)*$/, 'text of lower-case words', (text) =>
    text.replace(/(?:^|[ _-])(.)/g, (_, first: string) => first.toUpperCase()),
  ),
};
