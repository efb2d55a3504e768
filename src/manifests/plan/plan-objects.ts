// Makes a step for each object of ours in v1beta1, and a finding for each that cannot have one.
import { type Fields, fieldsOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { templatesNear } from '../class-patches/find-templates.js';
import { migrateClass } from '../class-patches/migrate-class.js';
import { findingAt, findingOnLine } from '../findings.js';
import { looksLikePatch, migrateUnlistedPatch } from '../kustomize/lone-patch.js';
import type { Roles } from '../kustomize/plan-kustomizations.js';
import { type Change, migrateObject } from '../objects/migrate-object.js';
import {
  apiVersionOf,
  isRetired,
  mentionsGroup,
  mentionsKind,
  mentionsOldVersion,
  oldKindOf,
  retiredMessage,
  versionOf,
} from '../objects/versions.js';
import type { ParsedDocument } from '../read/document.js';
import { valueAt } from '../read/tree.js';
import { isFilledInLater } from '../read/variables.js';
import { helmFindings, mentionFindings } from './leftovers.js';
import { decide, link, type Plan, type Step, setTo, stepFor } from './plan.js';
import {
  documentsOf,
  type FiledObject,
  type FindObjects,
  objectFinder,
  objectsIn,
  type SourceFile,
  wholeDocument,
} from './repository.js';

interface Planner {
  plan: Plan;
  roles: Roles;
  findObjects: FindObjects;
}

function mayNeedWork(text: string): boolean {
  if (!mentionsGroup(text) || !(mentionsOldVersion(text) || text.includes('ipFamily'))) return false;
  return mentionsKind(text) || /\bkind["']?: *["']?[{$]/.test(text);
}

/** An item of a `MachinePoolList` need not say its `apiVersion` and `kind`, and is not made to. */
function withoutImplied(object: FiledObject, change: Change): Change {
  const written = fieldsOf(valueAt(object.document.root.value, object.path));
  const unwritten = ['apiVersion', 'kind'].filter((key) => written[key] === undefined);
  return { ...change, value: withFields(change.value, Object.fromEntries(unwritten.map((key) => [key, undefined]))) };
}

function changeFor(planner: Planner, kind: Kind, step: Step): Change {
  const { object } = step;
  if (kind === 'ClusterClass') return migrateClass(object, templatesNear(object, planner.findObjects, planner.roles));
  if (planner.roles.resources.has(object) || !looksLikePatch(kind, object))
    return migrateObject(kind, fieldsOf(object.value));
  const { change, base } = migrateUnlistedPatch(kind, object, planner.findObjects);
  if (base) link(step, stepFor(planner.plan, base));
  return change();
}

function planObject(planner: Planner, object: FiledObject): Step | undefined {
  const value: Fields = fieldsOf(object.value);
  const [kind, version, { findings }] = [ownKindOf(value), versionOf(value), object.file];
  if (kind && (version === 'v1beta1' || (kind === 'ClusterClass' && version === 'v1beta2'))) {
    const step = stepFor(planner.plan, object);
    decide(step, () => withoutImplied(object, changeFor(planner, kind, step)));
    return step;
  }
  if (kind && isRetired(version)) findings.push(findingAt('error', object, ['apiVersion'], retiredMessage(version)));
  else if (version === 'v1beta1' && mentionsGroup(String(value.apiVersion)) && isFilledInLater(value.kind)) {
    findings.push(findingAt('manual', object, ['kind'], 'the kind is filled in later; migrate this object by hand'));
  } else if (!kind) for (const finding of mentionFindings(object, object.value, [])) findings.push(finding);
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

function planDocument(planner: Planner, file: SourceFile, document: ParsedDocument): void {
  const list = planListVersion(planner.plan, wholeDocument(file, document));
  for (const object of objectsIn(file, document)) {
    const step = planObject(planner, object);
    if (list && step) link(list, step);
  }
}

export function planObjects(plan: Plan, files: readonly SourceFile[], roles: Roles): void {
  const planner: Planner = { plan, roles, findObjects: objectFinder(files) };
  for (const file of files) {
    for (const document of documentsOf(file, mayNeedWork)) {
      if (document.state === 'unreadable') {
        file.findings.push(findingOnLine('error', document.problem.line, document.problem.message));
      } else if (document.state === 'helm') for (const finding of helmFindings(document)) file.findings.push(finding);
      else if (!roles.handled.has(document)) planDocument(planner, file, document);
    }
  }
}
