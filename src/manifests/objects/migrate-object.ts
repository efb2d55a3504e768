import type { Fields } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import type { Change } from './change.js';
import { droppedValues, roundedDurations } from './losses.js';
import { type MovedField, movedFieldsOf } from './moved-fields.js';
import { relocationsOf } from './relocations.js';
import { upgrade } from './upgrade.js';

/** The change from an object, whose moved fields are given, to its new value. */
export function changeTo(value: unknown, old: Fields, fields: readonly MovedField[]): Change {
  const rewrite = { value, relocations: relocationsOf(fields, value) };
  return { notes: [...droppedValues(old, rewrite), ...roundedDurations(fields)], ...rewrite };
}

/** The change for a whole object in v1beta1. */
export function migrateObject(kind: Kind, object: Fields): Change {
  const fields = movedFieldsOf(kind, object);
  const change = changeTo(upgrade(kind, object, fields), object, fields);
  if (!kind.startsWith('Docker')) return change;
  const message = `Cluster API v1.15 replaces ${kind} by ${kind.replace('Docker', 'Dev')}`;
  return { ...change, notes: [{ path: ['kind'], message }, ...change.notes] };
}
