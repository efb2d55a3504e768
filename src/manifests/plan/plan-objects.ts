// Makes a step for each object of ours in v1beta1, and a finding for each that cannot have one.

import { valueAt } from '../../json/path.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { migrateClass } from '../classes/migrate-class.js';
import { surroundingsOf } from '../classes/surroundings.js';
import { looksLikePatch, migrateUnlistedPatch, possiblePatchNotes } from '../kustomize/lone-patch.js';
import { ignoreRuleFindings, unparsedPatchFindings } from '../kustomize/loose-pointers.js';
import { type Change, setTo } from '../objects/change.js';
import { mentionFindings, unparsedFindings } from '../objects/leftovers.js';
import { migrateObject } from '../objects/migrate-object.js';
import { withSpecChecked } from '../objects/missing-spec.js';
import { nearMissFindings } from '../objects/near-misses.js';
import { requireOneReading } from '../objects/one-reading.js';
import { requireSound } from '../objects/soundness.js';
import type { ManifestDocument } from '../read/document.js';
import { isNamedLikePatch } from '../read/file-paths.js';
import { type FiledObject, objectsIn, type SourceFile, wholeDocument } from '../read/repository.js';
import { apiVersionOf, oldKindOf, versionOf } from '../read/versions.js';
import { decide, hasStep, link, type Plan, report, type Step, stepFor } from '../steps/plan.js';
import type { Planned } from './planned.js';

/** An item of a `MachinePoolList` need not say its `apiVersion` and `kind`, and is not made to. */
function withoutImplied(object: FiledObject, change: Change): Change {
  if (object.path.length === 0) return change;
  const written = fieldsOf(valueAt(object.document.root.value, object.path));
  const unwritten = ['apiVersion', 'kind'].filter((key) => written[key] === undefined);
  return { ...change, value: withFields(change.value, Object.fromEntries(unwritten.map((key) => [key, undefined]))) };
}

function changeFor(planned: Planned, kind: Kind, object: FiledObject): Change {
  const { repository, roles } = planned;
  if (kind === 'ClusterClass') return migrateClass(object, surroundingsOf(object, planned));
  if (roles.resources.has(object)) return migrateObject(kind, fieldsOf(object.value));
  if (looksLikePatch(kind, object)) return migrateUnlistedPatch(kind, object, repository.findObjects);
  const change = migrateObject(kind, fieldsOf(object.value));
  return { ...change, notes: [...change.notes, ...possiblePatchNotes(kind, object)] };
}

/** A resource of a kustomization is checked as it is built, and a patch is no whole object. */
function checkedChange(planned: Planned, kind: Kind, object: FiledObject): Change {
  const old = fieldsOf(object.value);
  if (oldKindOf(old)) requireOneReading(kind, object);
  const change = withSpecChecked(kind, object, changeFor(planned, kind, object));
  if (oldKindOf(old) && !planned.roles.resources.has(object) && !looksLikePatch(kind, object)) {
    requireSound(kind, old, fieldsOf(change.value), isNamedLikePatch(object.file.path));
  }
  return change;
}

function planObject(planned: Planned, object: FiledObject): Step | undefined {
  const value: Fields = fieldsOf(object.value);
  const [kind, version] = [ownKindOf(value), versionOf(value)];
  const { plan } = planned;
  const nearMisses = nearMissFindings(object);
  report(plan, object.file, nearMisses);
  if (kind && (version === 'v1beta1' || (kind === 'ClusterClass' && version === 'v1beta2'))) {
    const step = stepFor(plan, object);
    decide(step, () => withoutImplied(object, checkedChange(planned, kind, object)));
    return step;
  }
  if (kind || nearMisses.length > 0) return undefined;
  const mentions = mentionFindings(object, object.value, [], (at) => hasStep(plan, object, at));
  report(plan, object.file, [...mentions, ...ignoreRuleFindings(object)]);
  return undefined;
}

/** The step for the `apiVersion` of a list such as `MachinePoolList`. */
function planListVersion(plan: Plan, list: FiledObject): Step | undefined {
  const { apiVersion, kind: listKind } = fieldsOf(list.value);
  const isList = typeof listKind === 'string' && listKind.endsWith('List');
  const kind = isList && oldKindOf({ apiVersion, kind: listKind.slice(0, -'List'.length) });
  if (!kind) return undefined;
  const step = stepFor(plan, list, ['apiVersion']);
  decide(step, () => setTo(apiVersionOf(kind, 'v1beta2')));
  return step;
}

export function planDocument(planned: Planned, file: SourceFile, document: ManifestDocument): void {
  if (document.state !== 'parsed') {
    report(planned.plan, file, [...unparsedFindings(document), ...unparsedPatchFindings(document)]);
    return;
  }
  if (planned.roles.handled.has(document)) return;
  const list = planListVersion(planned.plan, wholeDocument(file, document));
  for (const object of objectsIn(file, document)) {
    const step = planObject(planned, object);
    if (list && step) link(list, step);
  }
}
