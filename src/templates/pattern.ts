import { RE2JS } from 're2js';
import { memoize } from '../json/memoize.js';

/**
 * Go's regular expression, which matches in linear time. `undefined` if Go would refuse it. Each is remembered, since
 * compiling takes far longer than matching.
 */
export const compilePattern: (source: string) => RE2JS | undefined = memoize((source) => {
  try {
    return RE2JS.compile(source);
  } catch {
    return undefined;
  }
});
