// Leads from a fault in a rendered object back to the operation that put it there.
import { isEqual } from '../../json/equal.js';
import { type Path, valueAt } from '../../json/path.js';
import type { Patched, Step } from '../patches/apply-patches.js';

/** Whether one lies within the other. Items move, so any index matches any other. */
function overlaps({ keys }: Step, path: Path): boolean {
  return path.slice(0, keys.length).every((key, index) => typeof key === 'number' || key === keys[index]);
}

/** The last operation whose value is still at the path or above it, or else the last that came near. */
export function stepBehind({ steps, template }: Patched, path: Path): Step | undefined {
  const near = steps.filter((step) => overlaps(step, path));
  const wrote = ({ keys, value }: Step): boolean => isEqual(valueAt(template, path.slice(0, keys.length)), value);
  return near.findLast(wrote) ?? near.at(-1);
}
