import { memoize } from '../json/memoize.js';
import type { Matcher } from '../kinds/admission.js';
import { compilePattern } from '../templates/pattern.js';

/** Compiling a pattern takes far longer than matching it, and every Cluster of a class has the same patterns. */
export const compileCached: (source: string) => Matcher | undefined = memoize(compilePattern);
