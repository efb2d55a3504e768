// A note on an object that one file has twice. In several files, namesakes are usual: they are flavours or overlays.
import { differencesOf } from '../../changes/differences.js';
import { keyOf } from '../../changes/references.js';
import { groupBy } from '../../json/group-by.js';
import { nameOf } from '../../kube/object.js';
import { lineOf } from '../read/objects.js';
import { type Findings, noteAt } from './findings.js';
import type { Lookup } from './lookup.js';

const NAME = ['metadata', 'name'];

export function checkRepeats({ items }: Lookup, findings: Findings): void {
  const named = items.filter(({ object, role }) => role === 'whole' && nameOf(object));
  for (const [first, ...later] of groupBy(named, ({ file, object }) => keyOf(object) + file.path).values()) {
    for (const item of later.filter(({ object }) => differencesOf(first.object, object).length > 0)) {
      const twin = `also names a different object on line ${lineOf(first.place, NAME)}`;
      findings.add(item, noteAt(NAME, `${twin}; a cluster keeps only one, so rename or remove the other`));
    }
  }
}
