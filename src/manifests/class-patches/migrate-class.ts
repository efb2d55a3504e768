// A class reads each template in the version that its reference names, and a patch applies only if its selector names
// that version too. So for each kind of template, the references, the selectors and the patches move together or stay.

import { startsWith } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { findingAt } from '../findings.js';
import { type Change, migrateObject } from '../objects/migrate-object.js';
import { attempt, blaming, Obstacle } from '../objects/obstacle.js';
import { walk } from '../objects/paths.js';
import { combined } from '../objects/relocations.js';
import { upgrade } from '../objects/upgrade.js';
import { apiVersionOf, oldKindOf, versionOf } from '../objects/versions.js';
import { listChange, operationOf } from '../operations/operation-list.js';
import { UNKNOWN } from '../operations/state.js';
import { setTo } from '../plan/plan.js';
import type { FiledObject } from '../plan/repository.js';
import { lineOf } from '../read/objects.js';
import type { Path } from '../read/tree.js';
import type { FindTemplates } from './find-templates.js';
import { migrateOperation } from './migrate-operation.js';
import { type Overlay, touchesKind } from './overlays.js';
import type { History } from './possible-states.js';
import {
  type Definition,
  definitionsOf,
  extensionIndexOf,
  patchesOf,
  selects,
  type TemplateUse,
  templateUsesOf,
} from './template-uses.js';

/** A change to the part of the class at a path. */
type Edit = readonly [Path, Change];

function historyOf(kind: Kind, use: TemplateUse, findTemplates: FindTemplates): History {
  const templates = findTemplates(kind, use.reference.name).map((template) => {
    const converted = oldKindOf(template) ? attempt(() => upgrade(kind, template)) : template;
    return converted instanceof Obstacle ? UNKNOWN : converted;
  });
  return { templates: templates.length > 0 ? templates : [UNKNOWN], operations: [] };
}

/** Whether, for each of the uses, an operation that is sure to run after `item` adds something inside its path. */
function isAlwaysFilled(
  definitions: readonly Definition[],
  own: Definition,
  uses: readonly TemplateUse[],
  item: number,
): boolean {
  const path = operationOf(own.jsonPatches[item])?.path ?? [];
  const fills = (written: unknown): boolean => {
    const later = operationOf(written);
    return later?.op === 'add' && later.path.length > path.length && startsWith(later.path, path);
  };
  const filling = definitions
    .slice(definitions.indexOf(own))
    .filter(({ condition }) => condition === '' || condition === own.condition)
    .filter((definition) => definition.jsonPatches.slice(definition === own ? item + 1 : 0).some(fills));
  return uses.every((use) => filling.some((definition) => selects(definition, use)));
}

function migrateDefinitions(
  kind: Kind,
  definitions: readonly Definition[],
  uses: readonly TemplateUse[],
  findTemplates: FindTemplates,
): Edit[] {
  const histories = new Map(
    definitions.length > 0 ? uses.map((use) => [use, historyOf(kind, use, findTemplates)]) : [],
  );
  return definitions.map((definition) => {
    const selected = uses.filter((use) => selects(definition, use));
    const setting = {
      kind,
      condition: definition.condition,
      histories:
        selected.length > 0
          ? selected.flatMap((use) => histories.get(use) ?? [])
          : [{ templates: [UNKNOWN], operations: [] }],
    };
    const path = [...definition.path, 'jsonPatches'];
    const changes = definition.jsonPatches.map((item, index) => {
      const isFilled = (): boolean => isAlwaysFilled(definitions, definition, selected, index);
      return blaming([...path, index], () => migrateOperation({ ...setting, isAlwaysFilled: isFilled }, item));
    });
    if (changes.length > 0 && changes.every(({ items }) => items.length === 0)) {
      throw new Obstacle(definition.path, 'it would set nothing in v1beta2; remove this definition, and migrate again');
    }
    return [path, listChange(changes, path)];
  });
}

function migrateKind(kind: Kind, clusterClass: unknown, findTemplates: FindTemplates): Edit[] {
  const uses = templateUsesOf(clusterClass).filter(({ reference }) => ownKindOf(reference) === kind);
  const definitions = definitionsOf(clusterClass).filter(({ selector }) => ownKindOf(selector) === kind);
  const naming = [
    ...uses.map(({ path, reference }) => ({ path, version: versionOf(reference) })),
    ...definitions.map(({ path, selector }) => ({ path: [...path, 'selector'], version: versionOf(selector) })),
  ];
  const external = extensionIndexOf(clusterClass);
  if (external >= 0) {
    const message =
      'an extension patches the templates, and gets them in the version that the class names; once it handles v1beta2, change the class by hand';
    throw new Obstacle(['spec', 'patches', external, 'external'], message);
  }
  const other = naming.find(({ version }) => version !== 'v1beta1');
  const [first] = definitions;
  if (first && (other || uses.length === 0)) {
    throw new Obstacle(
      [...first.path, 'selector'],
      'the references and the selectors do not all name v1beta1; settle by hand which patches should apply',
    );
  }
  const moved = naming.filter(({ version }) => version === 'v1beta1');
  return [
    ...moved.map(({ path }): Edit => [[...path, 'apiVersion'], setTo(apiVersionOf(kind, 'v1beta2'))]),
    ...migrateDefinitions(kind, definitions, uses, findTemplates),
  ];
}

function requireNoOverlay(kind: Kind, overlays: readonly Overlay[]): void {
  const { patch } = overlays.find((overlay) => touchesKind(overlay, kind)) ?? {};
  if (!patch) return;
  const where = `${patch.file.path}:${lineOf(patch, [])}`;
  throw new Obstacle([], `the kustomize patch at ${where} changes them too; move them in both files by hand`);
}

/** One finding for each cause, however many kinds it holds back. */
function reportKept(object: FiledObject, kept: ReadonlyMap<Kind, Obstacle>): void {
  const causes = new Map<string, { cause: Obstacle; kinds: Kind[] }>();
  for (const [kind, cause] of kept) {
    const key = `${cause.path.join('/')} ${cause.message}`;
    causes.set(key, { cause, kinds: [...(causes.get(key)?.kinds ?? []), kind] });
  }
  for (const { cause, kinds } of causes.values()) {
    const message = `the class keeps its references, selectors and patches for ${kinds.join(', ')} in v1beta1, because ${cause.message}`;
    object.file.findings.push(findingAt(cause.level, object, cause.path, message));
  }
}

function reportLostVariable(object: FiledObject): void {
  const message =
    'the variable builtin.cluster.network.ipFamily is gone; use a variable of your own, or builtin.cluster.network.pods';
  walk(patchesOf(object.value), ['spec', 'patches'], (value, path) => {
    const isComputed = path.at(-1) === 'enabledIf' || path.at(-2) === 'valueFrom';
    if (isComputed && /\bnetwork\.ipFamily\b/.test(String(value)) && String(value).includes('builtin')) {
      object.file.findings.push(findingAt('manual', object, path, message));
    }
    return true;
  });
}

/** The change for a class in either version. A kind of template that has to stay is reported here, and the rest goes on. */
export function migrateClass(object: FiledObject, findTemplates: FindTemplates, overlays: readonly Overlay[]): Change {
  const old = fieldsOf(object.value);
  const own = oldKindOf(old) ? migrateObject('ClusterClass', old) : setTo(old);
  reportLostVariable(object);
  const named = [
    ...templateUsesOf(own.value).map((use) => use.reference),
    ...definitionsOf(own.value).map((one) => one.selector),
  ];
  const kept = new Map<Kind, Obstacle>();
  const edits = [...new Set(named.flatMap((fields) => oldKindOf(fields) ?? []))].flatMap((kind) => {
    const result = attempt(() => {
      requireNoOverlay(kind, overlays);
      return migrateKind(kind, own.value, findTemplates);
    });
    if (!(result instanceof Obstacle)) return result;
    kept.set(kind, result);
    return [];
  });
  reportKept(object, kept);
  const { value, relocations } = combined(own.value, edits);
  return {
    value,
    relocations: [...own.relocations, ...relocations],
    notes: [...own.notes, ...edits.flatMap(([, change]) => change.notes)],
  };
}
