// Moves a class's references, selectors and patches. Each form that the class can take is migrated and proved as a
// plain class is, and the template must then print just those results.
import { isEqual } from '../../../json/equal.js';
import { valueAt } from '../../../json/path.js';
import type { Fields } from '../../../json/read.js';
import { migrateClass } from '../../classes/migrate-class.js';
import type { Change } from '../../objects/change.js';
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { walk } from '../../objects/paths.js';
import type { NewPart } from '../edit/presence.js';
import { noteAt, type ObjectEdit, subjectOf } from '../migrate-object.js';
import { readSketch } from '../prove/prove-object.js';
import { hasSameGuards } from '../read/lines.js';
import { keyOf, type Part, partsIn } from '../read/outline.js';
import { forEachScenario } from '../sketch/scenarios.js';
import { newStudio, type Studio, sketch } from '../sketch/sketch.js';
import { hasToken } from '../sketch/tokens.js';
import { namesOldKind, requireKnownPatches } from './known-patches.js';
import { withNewValue } from './patch-lines.js';
import { formsOf, sketcherOf, surroundingsIn } from './sketched.js';

/** Each is rendered for many made-up Clusters. */
const MAX_FORMS = 40;

const EDITED_KEYS: readonly string[] = ['templateRef', 'selector', 'jsonPatches', 'enabledIf'];

/** The new value of each reference, selector, list of operations and condition that changes, by its old value. */
function changesIn(results: ReadonlyMap<Fields, Change>): Map<string, unknown> {
  const changes = new Map<string, unknown>();
  for (const [form, { value }] of results) {
    walk(form, [], (old, path) => {
      if (!EDITED_KEYS.includes(String(path.at(-1)))) return true;
      const now = valueAt(value, path);
      if (now !== undefined && !isEqual(old, now)) changes.set(JSON.stringify(old), now);
      return false;
    });
  }
  return changes;
}

/** What an entry's value is when all its conditions hold. */
function valueIn(studio: Studio, entry: Part): unknown {
  const subject = subjectOf({ ...entry, type: 'document', children: [{ ...entry, above: [] }] }, []);
  return valueAt(readSketch(sketch(studio, subject, () => true))?.objects[0], [keyOf(entry) ?? '']);
}

function withChanges(studio: Studio, part: NewPart, changes: ReadonlyMap<string, unknown>): NewPart {
  if (!EDITED_KEYS.includes(keyOf(part) ?? ''))
    return { ...part, children: part.children.map((child) => withChanges(studio, child, changes)) };
  const old = valueIn(studio, part);
  const now = changes.get(JSON.stringify(old));
  const isFixed = keyOf(part) !== 'jsonPatches' || partsIn(part.children).every((one) => hasSameGuards(one, part));
  return now === undefined || !isFixed ? part : withNewValue(part, old, now);
}

function migrated(edit: ObjectEdit, objects: readonly ObjectEdit[], allowRollout: boolean): ObjectEdit {
  const studio: Studio = { ...newStudio(edit.object.body.file.chart), hasOneTurn: true };
  const forms = formsOf(studio, edit);
  if (forms.length > MAX_FORMS && forms.some(namesOldKind))
    throw new Obstacle([], `the class can take more than ${MAX_FORMS} forms`);
  for (const form of forms.filter(namesOldKind)) requireKnownPatches(form);
  const surroundings = surroundingsIn(studio, objects, allowRollout);
  const results = new Map(forms.map((form) => [form, migrateClass({ value: form }, surroundings)]));
  const changes = changesIn(results);
  const after = changes.size > 0 ? withChanges(studio, edit.after, changes) : edit.after;
  const wanted = new Map(Array.from(results, ([form, { value }]) => [JSON.stringify(form), value]));
  const [sketchOld, sketchNew] = [sketcherOf(studio, edit, edit.after), sketcherOf(studio, edit, after)];
  const leaksToken = partsIn([after]).some(({ text }) => hasToken(text));
  forEachScenario((decide) => {
    if (leaksToken || !isEqual(wanted.get(JSON.stringify(sketchOld(decide))), sketchNew(decide))) {
      throw new Obstacle(['spec', 'patches'], 'the patches that have to change hold actions or blocks of the chart');
    }
  });
  const notes = [...results.values()].flatMap((change) => change.notes).map((note) => noteAt(edit, note));
  return { ...edit, after, notes: [...edit.notes, ...notes] };
}

/** The class with its patches migrated, or with a finding that says why they stay. `objects` may be its templates. */
export function migratePatches(edit: ObjectEdit, objects: readonly ObjectEdit[], allowRollout: boolean): ObjectEdit {
  const result = attempt(() => migrated(edit, objects, allowRollout));
  if (!(result instanceof Obstacle)) return result;
  const message = `the class keeps its references, selectors and patches in v1beta1, because ${result.message}; migrate the output of \`helm template\`, and make the same changes here`;
  return { ...edit, notes: [...edit.notes, noteAt(edit, { path: result.path, message, level: 'manual' })] };
}
