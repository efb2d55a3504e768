import { memoize } from '../../json/memoize.js';
import { type Parsed, parseTemplate } from '../parse-template.js';
import { SPRIG_NAMES } from './names.js';

/** Parses a text that may call Sprig's hermetic functions, once for all who ask. Never throws. */
export const parseWithSprig: (text: string) => Parsed = memoize((text) =>
  parseTemplate(text, { functions: SPRIG_NAMES }),
);
