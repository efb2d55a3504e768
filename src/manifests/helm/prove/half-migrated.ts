// An object that says v1beta2 is not edited, but its branches are searched for fields of v1beta1.
import { valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../../json/read.js';
import type { Note } from '../../objects/change.js';
import { halfMigrated } from '../../objects/near-misses.js';
import { hasToken } from '../sketch/tokens.js';

export function halfMigratedNotes(forms: readonly Fields[]): Note[] {
  // What `toYaml` prints is sketched as a map, though it may be a list.
  const isUnknown = (value: unknown): boolean =>
    isFields(value) && Object.keys(fieldsOf(value)).every((key) => hasToken(key) && /[AB]$/.test(key));
  return forms.flatMap((form) =>
    halfMigrated(form)
      .filter(({ path }) => !/extraArgs$/i.test(String(path.at(-1))) || !isUnknown(valueAt(form, path)))
      .map((note): Note => ({ ...note, level: 'manual' })),
  );
}
