import { fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { type Change, type Note, setTo } from '../objects/change.js';
import { migrateObject } from '../objects/migrate-object.js';
import type { Obstacle } from '../objects/obstacle.js';
import { walk } from '../objects/paths.js';
import { combined } from '../objects/relocations.js';
import type { FiledObject } from '../read/repository.js';
import { oldKindOf } from '../read/versions.js';
import { chooseForms } from './choose-forms.js';
import { emptiedDefinitions, withoutDefinitions } from './emptied-definitions.js';
import type { Surroundings } from './surroundings.js';
import { definitionsOf, patchesOf, templateUsesOf } from './template-uses.js';

/** One finding for each cause, however many kinds it holds back. */
function keptNotes(kept: ReadonlyMap<Kind, Obstacle>): Note[] {
  const causes = new Map<string, { cause: Obstacle; kinds: Kind[] }>();
  for (const [kind, cause] of kept) {
    const key = `${cause.path.join('/')} ${cause.message}`;
    causes.set(key, { cause, kinds: [...(causes.get(key)?.kinds ?? []), kind] });
  }
  return Array.from(causes.values(), ({ cause, kinds }) => {
    const message = `the class keeps its references, selectors and patches for ${kinds.join(', ')} in v1beta1, because ${cause.message}`;
    return { level: cause.level, path: cause.path, message };
  });
}

function lostVariableNotes(object: Pick<FiledObject, 'value'>): Note[] {
  const notes: Note[] = [];
  const message =
    'the variable builtin.cluster.network.ipFamily is gone; use a variable of your own, or builtin.cluster.network.pods';
  walk(patchesOf(object.value), ['spec', 'patches'], (value, path) => {
    const isComputed = path.at(-1) === 'enabledIf' || path.at(-2) === 'valueFrom';
    if (isComputed && /\bnetwork\.ipFamily\b/.test(String(value)) && String(value).includes('builtin')) {
      notes.push({ level: 'manual', path, message });
    }
    return true;
  });
  return notes;
}

/** The change for a class in either version. A kind of template that has to stay is reported here, and the rest goes on. */
export function migrateClass(object: Pick<FiledObject, 'value'>, surroundings: Surroundings): Change {
  const old = fieldsOf(object.value);
  const own = oldKindOf(old) ? migrateObject('ClusterClass', old) : setTo(old);
  const named = [
    ...templateUsesOf(own.value).map((use) => use.reference),
    ...definitionsOf(own.value).map((one) => one.selector),
  ];
  const kinds = [...new Set(named.flatMap((fields) => oldKindOf(fields) ?? []))];
  const { edits, notes, kept } = chooseForms(fieldsOf(own.value), kinds, surroundings);
  const { value, relocations } = withoutDefinitions(combined(own.value, edits), emptiedDefinitions(edits));
  return {
    value,
    relocations: [...own.relocations, ...relocations],
    notes: [
      ...lostVariableNotes(object),
      ...keptNotes(kept),
      ...own.notes,
      ...edits.flatMap(([, change]) => change.notes),
      ...notes,
    ],
  };
}
