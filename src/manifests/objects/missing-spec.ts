// v1beta1 let any object go without a `spec`. v1beta2 requires one of most kinds, and no migration can make it up.
import { fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { isRequired } from '../../parse/schema-fields.js';
import { schemaOf } from '../../parse/schemas.js';
import type { ManifestObject } from '../read/objects.js';
import { oldKindOf } from '../read/versions.js';
import type { Change } from './change.js';
import { Obstacle } from './obstacle.js';

/** An object with one of these came from a cluster, so it is no patch. */
const SET_BY_SERVER = ['uid', 'resourceVersion', 'generation', 'deletionTimestamp'];

/** Adds a note if the new object has no `spec` and needs one. Throws an `Obstacle` if it cannot be a patch. */
export function withSpecChecked(kind: Kind, { value }: ManifestObject, change: Change): Change {
  if (!oldKindOf(value) || fieldsOf(change.value).spec || !isRequired(schemaOf(kind, 'v1beta2'), 'spec')) return change;
  const metadata = fieldsOf(fieldsOf(value).metadata);
  const lack = `v1beta2 refuses a ${kind} with nothing in its spec`;
  if (SET_BY_SERVER.some((key) => metadata[key])) throw new Obstacle(['spec'], `${lack}; write one, and migrate again`);
  const message = `${lack}; write one, unless this is a kustomize patch or gets its spec from one`;
  return { ...change, notes: [...change.notes, { path: ['spec'], message }] };
}
