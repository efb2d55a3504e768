// Patches one kind of template for a Cluster, under the old class and under the migrated one.
import { defaultVariables } from '../../../admission/variables/cluster-variables.js';
import { convert } from '../../../conversion/convert.js';
import { type Fields, fieldsOf, itemsOf } from '../../../json/read.js';
import { setIn } from '../../../json/update.js';
import type { Cluster } from '../../../kinds/cluster/v1beta2.js';
import type { ClusterClass } from '../../../kinds/cluster-class/v1beta2.js';
import { type Kind, ownKindOf } from '../../../kinds/table.js';
import { blueprintOf } from '../../../topology/class/blueprint.js';
import type { Catalog } from '../../../topology/class/catalog.js';
import { withEmptyObjects } from '../../../topology/class/empty-objects.js';
import type { TemplateReading } from '../../../topology/class/read-template.js';
import { type PatchedDraft, patchCluster } from '../../../topology/patch-cluster.js';
import type { Patched } from '../../../topology/patches/apply-patches.js';
import { carryOver, templateToPatch } from '../../../topology/patches/carry-over.js';
import type { Evaluator } from '../../../topology/patches/evaluator.js';
import { Misfit } from '../../../topology/patches/json-patch.js';
import { patchesOf } from '../template-uses.js';

/** A class in v1beta2, before and after its references, selectors and patches for one kind of template are moved. */
export interface Migration {
  kind: Kind;
  before: Fields;
  after: Fields;
}

/** One use of a template, under both classes. */
export interface PatchedPair {
  name: string;
  before: Patched;
  after: Patched;
}

/** An operation of the old class that was run. */
export interface Run {
  operation: unknown;
  variables: Fields;
  value: unknown;
}

export interface BothRenderings {
  pairs: PatchedPair[];
  runs: Run[];
}

/** Other kinds' definitions are emptied, so that their faults hide nothing and the indexes stay true. */
export function onlyFor(kind: Kind, clusterClass: Fields): Fields {
  const isOwn = (definition: unknown): boolean => ownKindOf(fieldsOf(fieldsOf(definition).selector)) === kind;
  const patches = patchesOf(clusterClass).map((patch) => {
    const definitions = itemsOf(patch.definitions);
    if (!definitions.some(isOwn)) return { name: patch.name };
    return { ...patch, definitions: definitions.map((one) => (isOwn(one) ? one : { selector: {}, jsonPatches: [] })) };
  });
  return setIn(clusterClass, ['spec', 'patches'], patches);
}

/** Not `exact`, which lets an operation go on without its parent, such as a `files: []` that conversion has dropped. */
function servedInV1Beta1(kind: Kind, template: Fields): TemplateReading {
  return { served: withEmptyObjects(fieldsOf(convert(template, 'v1beta1')), kind), exact: false, verdicts: [] };
}

/** With the labels and annotations that the object ends up with, some of which no patch can take away. */
function outcomeOf(draft: PatchedDraft | undefined): Patched | undefined {
  if (!draft?.origin || !draft.patched) return undefined;
  const { role, object, origin, patched } = draft;
  const carried = carryOver(patched.template, object, { role, form: origin.form });
  if (carried instanceof Misfit) return { ...patched, failed: true };
  return { ...patched, template: templateToPatch(patched.template, carried, origin.form) };
}

/**
 * `templates` are in v1beta2, by name. Neither the class nor a Cluster is admitted first, since both may be full of
 * `${VARIABLES}`. So their types are only assumed, and one of the wrong shape may throw.
 */
export function rendererOfBoth(
  { kind, before, after }: Migration,
  templates: ReadonlyMap<unknown, Fields | undefined>,
): (cluster: Fields) => BothRenderings {
  const catalog: Catalog = {
    find: (wanted) => (ownKindOf({ ...wanted }) === kind ? templates.get(wanted.name) : undefined),
    crdOf: () => undefined,
  };
  const [oldClass, newClass] = [before, after] as unknown as [ClusterClass, ClusterClass];
  const old = blueprintOf(before, oldClass, catalog, (given) => servedInV1Beta1(kind, given)).blueprint;
  const next = blueprintOf(after, newClass, catalog, (served) => ({ served, exact: true, verdicts: [] })).blueprint;

  return (given) => {
    const cluster = defaultVariables(given as unknown as Cluster, oldClass);
    const { topology } = cluster.spec;
    const runs: Run[] = [];
    if (!topology) return { pairs: [], runs };
    const operationValue: Evaluator['operationValue'] = (operation, variables) => {
      const outcome = old.evaluator.operationValue(operation, variables);
      if (outcome.ok) runs.push({ operation, variables, value: outcome.value });
      return outcome;
    };
    const oldDrafts = patchCluster(cluster, topology, {
      ...old,
      evaluator: { ...old.evaluator, operationValue },
    }).drafts;
    const newDrafts = patchCluster(cluster, topology, next).drafts;
    const pairs = oldDrafts.flatMap((draft, index) => {
      const [name, was, is] = [draft.origin?.template.reference.name, outcomeOf(draft), outcomeOf(newDrafts[index])];
      return name !== undefined && was && is ? [{ name, before: was, after: is }] : [];
    });
    return { pairs, runs };
  };
}
