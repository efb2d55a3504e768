// Makes a step for each object of ours in v1beta1, and a finding for each that cannot have one.
import { type Fields, fieldsOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { templatesNear } from '../class-patches/find-templates.js';
import { migrateClass } from '../class-patches/migrate-class.js';
import { looksLikePatch, migrateUnlistedPatch, possiblePatchNotes } from '../kustomize/lone-patch.js';
import type { Roles } from '../kustomize/plan-kustomizations.js';
import { type Change, migrateObject } from '../objects/migrate-object.js';
import { withSpecChecked } from '../objects/missing-spec.js';
import { apiVersionOf, oldKindOf, versionOf } from '../objects/versions.js';
import type { ManifestDocument } from '../read/document.js';
import { valueAt } from '../read/tree.js';
import { leftoverFindings, unparsedFindings } from './leftovers.js';
import { decide, link, type Plan, type Step, setTo, stepFor } from './plan.js';
import { type FiledObject, type FindObjects, objectsIn, type SourceFile, wholeDocument } from './repository.js';

interface Planner {
  plan: Plan;
  roles: Roles;
  findObjects: FindObjects;
}

/** An item of a `MachinePoolList` need not say its `apiVersion` and `kind`, and is not made to. */
function withoutImplied(object: FiledObject, change: Change): Change {
  if (object.path.length === 0) return change;
  const written = fieldsOf(valueAt(object.document.root.value, object.path));
  const unwritten = ['apiVersion', 'kind'].filter((key) => written[key] === undefined);
  return { ...change, value: withFields(change.value, Object.fromEntries(unwritten.map((key) => [key, undefined]))) };
}

function changeFor({ findObjects, roles }: Planner, kind: Kind, object: FiledObject): Change {
  if (kind === 'ClusterClass') {
    return migrateClass(object, templatesNear(object, findObjects, roles), roles.overlays.get(object) ?? []);
  }
  if (roles.resources.has(object)) return migrateObject(kind, fieldsOf(object.value));
  if (looksLikePatch(kind, object)) return migrateUnlistedPatch(kind, object, findObjects);
  const change = migrateObject(kind, fieldsOf(object.value));
  return { ...change, notes: [...change.notes, ...possiblePatchNotes(kind, object)] };
}

function planObject(planner: Planner, object: FiledObject): Step | undefined {
  const value: Fields = fieldsOf(object.value);
  const [kind, version] = [ownKindOf(value), versionOf(value)];
  if (kind && (version === 'v1beta1' || (kind === 'ClusterClass' && version === 'v1beta2'))) {
    const step = stepFor(planner.plan, object);
    decide(step, () => withoutImplied(object, withSpecChecked(kind, object, changeFor(planner, kind, object))));
    return step;
  }
  for (const finding of leftoverFindings(object)) object.file.findings.push(finding);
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

export function planDocument(planner: Planner, file: SourceFile, document: ManifestDocument): void {
  if (document.state !== 'parsed') {
    for (const finding of unparsedFindings(document)) file.findings.push(finding);
    return;
  }
  if (planner.roles.handled.has(document)) return;
  const list = planListVersion(planner.plan, wholeDocument(file, document));
  for (const object of objectsIn(file, document)) {
    const step = planObject(planner, object);
    if (list && step) link(list, step);
  }
}
