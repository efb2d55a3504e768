// A plan is the same for any order of its input, so what it takes from a list is sorted.
import { compareText } from '../../json/text.js';
import type { Write } from '../../patch/write.js';

function targetNameOf(write: Write): string {
  return write.verb === 'create' ? write.object.metadata.name : write.target.name;
}

/** Writes to objects of one name keep their order. */
export function byTargetName(writes: readonly Write[]): Write[] {
  return writes.toSorted((a, b) => compareText(targetNameOf(a), targetNameOf(b)));
}

export function byName<T extends { name: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => compareText(a.name, b.name));
}
