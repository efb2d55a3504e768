import { parseTemplate } from '../../src/templates/parse-template.js';
import { renderTemplate } from '../../src/templates/render-template.js';
import { SPRIG_FUNCTIONS } from '../../src/templates/sprig/functions.js';
import { SPRIG_NAMES } from '../../src/templates/sprig/names.js';

export const DATA = {
  name: 'shop',
  version: 'v1.33.1',
  empty: '',
  accent: 'Zürich ß €',
  count: 3,
  zero: 0,
  ratio: -2.5,
  disk: 4294967296,
  on: true,
  off: false,
  nothing: null,
  hosts: ['b.example.com', 'a.example.com'],
  mixed: [1, 'two', null, [3], { four: 4 }, false, 1],
  none: [],
  labels: { tier: 'web', 'a/b': '<&>', zone: '' },
  proxy: { url: 'http://proxy:3128', port: 3128, auth: { user: 'me', on: false }, skip: null },
  blank: {},
};

/** Runs a template as a class's patch does. Gives its `text` or its `error`. */
export function run(source, data = DATA, options = {}) {
  const parsed = parseTemplate(source, { functions: SPRIG_NAMES });
  return parsed.ok ? renderTemplate(parsed.template, data, { functions: SPRIG_FUNCTIONS, ...options }) : parsed;
}

/** `{ text }`, or `{ reason }` if it fails. */
export function answerTo(source) {
  const { text, error } = run(source);
  return error ? { reason: error.reason } : { text };
}

/** Whether we say that Go's answer is unknown. */
export const isUnknown = ({ reason }) => reason === 'unsupported' || reason === 'limit';
