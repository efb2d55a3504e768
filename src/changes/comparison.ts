import { isEqual } from '../json/equal.js';
import { memoize } from '../json/memoize.js';
import type { Fields } from '../json/read.js';
import { differencesOf, storedZeroDifferences } from './differences.js';
import { keyOf } from './references.js';
import { type Side, sideOf } from './side.js';

/** The two sides, and what is asked of them again and again. */
export interface Comparison {
  before: Side;
  after: Side;
  /** Whether the objects with this key differ in meaning, or in number. */
  differs(key: string): boolean;
  /** Whether a Cluster's class, or one of the class's templates, differs. */
  hasNewInputs(cluster: Fields): boolean;
}

function isChanged(old: Fields, now: Fields): boolean {
  return !isEqual(old, now) && differencesOf(old, now).length + storedZeroDifferences(old, now).length > 0;
}

export function comparisonOf(oldObjects: readonly Fields[], newObjects: readonly Fields[]): Comparison {
  const [before, after] = [sideOf(oldObjects), sideOf(newObjects)];
  const differs = memoize((key) => {
    const [old = [], now = []] = [before.objects.get(key), after.objects.get(key)];
    return old.length !== now.length || old.some((one, index) => isChanged(one, now[index] ?? {}));
  });
  const targetsOf = (object: Fields): string[] =>
    [before, after]
      .flatMap((side) => side.linksOf(object))
      .flatMap(({ role, targets }) => (role === 'part' ? [] : targets.map(keyOf)));
  const classDiffers = memoize(
    (key) => differs(key) || (after.objects.get(key) ?? []).flatMap(targetsOf).some(differs),
  );
  return { before, after, differs, hasNewInputs: (cluster) => targetsOf(cluster).some(classDiffers) };
}
