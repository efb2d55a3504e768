// A class reads each template in the version that its reference names, and a patch applies only if its selector names
// that version too. So for each kind of template, the references, the selectors and the patches move together or stay.
import { type Path, startsWith } from '../../json/path.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { type Change, setTo } from '../objects/change.js';
import { Obstacle } from '../objects/obstacle.js';
import { operationOf } from '../operations/operation-list.js';
import { UNKNOWN } from '../operations/state.js';
import { apiVersionOf, versionOf } from '../read/versions.js';
import type { History } from './history.js';
import { migrateDefinition } from './migrate-definition.js';
import type { Surroundings } from './surroundings.js';
import {
  type Definition,
  definitionsOf,
  extensionIndexOf,
  selects,
  type TemplateUse,
  templateUsesOf,
} from './template-uses.js';

/** A change to the part of the class at a path. */
export type Edit = readonly [Path, Change];

const newHistory = (templates: readonly unknown[]): History => ({ templates, oldOperations: [], operations: [] });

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

function patchedTemplate(kind: Kind, { path, reference }: TemplateUse, { templates }: Surroundings): History {
  const forms = templates(kind, reference.name);
  const named = `the patches depend on what ${kind} ${reference.name} holds`;
  if (forms.length === 0) throw new Obstacle(path, `${named}, which is not known; give the command its file too`);
  if (forms.includes(undefined)) throw new Obstacle(path, `${named}, which cannot be migrated; settle that first`);
  return newHistory(forms);
}

function migrateDefinitions(
  kind: Kind,
  definitions: readonly Definition[],
  uses: readonly TemplateUse[],
  surroundings: Surroundings,
): Edit[] {
  const patched = uses.filter((use) => definitions.some((definition) => selects(definition, use)));
  const histories = new Map(patched.map((use) => [use, patchedTemplate(kind, use, surroundings)]));
  return definitions.map((definition) => {
    const selected = uses.filter((use) => selects(definition, use));
    const setting = {
      kind,
      condition: definition.condition,
      allowRollout: surroundings.allowRollout,
      histories: selected.length > 0 ? selected.flatMap((use) => histories.get(use) ?? []) : [newHistory([UNKNOWN])],
    };
    const isFilled = (index: number): boolean => isAlwaysFilled(definitions, definition, selected, index);
    return [[...definition.path, 'jsonPatches'], migrateDefinition(setting, definition, isFilled)];
  });
}

/** The edits that move one kind of template to v1beta2, in a class that is otherwise there. Throws an `Obstacle`. */
export function migrateKind(kind: Kind, clusterClass: unknown, surroundings: Surroundings): Edit[] {
  const uses = templateUsesOf(clusterClass).filter(({ reference }) => ownKindOf(reference) === kind);
  const definitions = definitionsOf(clusterClass).filter(({ selector }) => ownKindOf(selector) === kind);
  const naming = [
    ...uses.map(({ path, reference }) => ({ path, version: versionOf(reference) })),
    ...definitions.map(({ path, selector }) => ({ path: [...path, 'selector'], version: versionOf(selector) })),
  ];
  const external = extensionIndexOf(clusterClass);
  if (external >= 0) {
    const message =
      'an extension gets the templates, in the version that the class names; once it handles v1beta2, change the class by hand';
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
    ...migrateDefinitions(kind, definitions, uses, surroundings),
  ];
}
