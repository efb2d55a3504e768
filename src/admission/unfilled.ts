// A `${VARIABLE}` in a manifest gets its value later, so no rule may refuse an object for it.
import type { Path } from '../json/path.js';
import { isFields } from '../json/read.js';
import type { Verdict } from '../json/remark.js';

const VARIABLE = /(?<!\$)(?:\$\$)*\$\{ *\w/;

/** Whether there is a variable anywhere in the value, keys included. */
export function holdsVariable(value: unknown): boolean {
  if (typeof value === 'string') return VARIABLE.test(value);
  if (Array.isArray(value)) return value.some(holdsVariable);
  return isFields(value) && Object.entries(value).some(holdsVariable);
}

/** A variable on the way stands for all that is below it, and one in a key for any key. */
function reach(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined || typeof value !== 'object' || value === null) return value;
  return Object.hasOwn(value, key) ? reach(Reflect.get(value, key), rest) : Object.keys(value).find(holdsVariable);
}

/** Whether the value at this path is itself text with a variable, and not just an object or a list that has some. */
export function isUnfilled(object: unknown, at: Path): boolean {
  const value = reach(object, at);
  return typeof value === 'string' && holdsVariable(value);
}

/** Whether the rule might have passed, had it known the values of the object's variables. */
export function restsOnVariable({ at, code, reads = [], given, message }: Verdict, object: unknown): boolean {
  const isAboutPresence = code === 'Required' || code === 'Forbidden';
  const paths = reads.length || isAboutPresence ? reads : [at];
  return (
    holdsVariable([message, at, given]) ||
    isUnfilled(object, at) ||
    paths.some((path) => holdsVariable(reach(object, path)))
  );
}
