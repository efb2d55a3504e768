import { RE2JS } from 're2js';

/** Go's regular expression, which matches in linear time. `undefined` if Go would refuse it. */
export function compilePattern(source: string): RE2JS | undefined {
  try {
    return RE2JS.compile(source);
  } catch {
    return undefined;
  }
}
