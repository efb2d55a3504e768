import { fail } from '../fault.js';
import type { Functions } from '../run/functions.js';
import { DICTS } from './dicts.js';
import { ENCODINGS } from './encodings.js';
import { LISTS } from './lists.js';
import { NUMBERS } from './numbers.js';
import { PATHS } from './paths.js';
import { PATTERNS } from './patterns.js';
import { onText, STRINGS } from './strings.js';
import { TYPES } from './types.js';
import { VERSIONS } from './versions.js';
import { WORDS } from './words.js';

/** Those of Sprig's hermetic functions that we run. */
export const SPRIG_FUNCTIONS: Functions = {
  ...STRINGS,
  ...WORDS,
  ...PATHS,
  ...NUMBERS,
  ...TYPES,
  ...LISTS,
  ...DICTS,
  ...ENCODINGS,
  ...PATTERNS,
  ...VERSIONS,
  fail: onText(fail),
};
