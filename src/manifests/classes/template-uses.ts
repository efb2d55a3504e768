// Where a ClusterClass in v1beta2 names its templates, and which patches select each of them.

import { type Path, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf, itemsOf } from '../../json/read.js';
import { matchesClassName } from '../../kinds/cluster-class/admission-selectors.js';

export interface TemplateUse {
  /** The path of the `templateRef`. */
  path: Path;
  reference: Fields;
  /** The field of `matchResources` that selects it. */
  role: 'infrastructureCluster' | 'controlPlane' | 'machineDeploymentClass' | 'machinePoolClass';
  workerClass?: string;
}

export interface Definition {
  path: Path;
  selector: Fields;
  jsonPatches: readonly unknown[];
  /** The `enabledIf` of its patch. Empty if the patch always applies. */
  condition: string;
}

const WORKER_ROLES = { machineDeployments: 'machineDeploymentClass', machinePools: 'machinePoolClass' } as const;

export function templateUsesOf(clusterClass: unknown): TemplateUse[] {
  const places: Omit<TemplateUse, 'reference'>[] = [
    { path: ['infrastructure'], role: 'infrastructureCluster' },
    { path: ['controlPlane'], role: 'controlPlane' },
    { path: ['controlPlane', 'machineInfrastructure'], role: 'controlPlane' },
  ];
  for (const [list, role] of Object.entries(WORKER_ROLES)) {
    for (const [index, worker] of itemsOf(valueAt(clusterClass, ['spec', 'workers', list])).entries()) {
      const workerClass = String(fieldsOf(worker).class);
      for (const part of ['bootstrap', 'infrastructure'])
        places.push({ path: ['workers', list, index, part], role, workerClass });
    }
  }
  return places.map((place) => {
    const path = ['spec', ...place.path, 'templateRef'];
    return { ...place, path, reference: fieldsOf(valueAt(clusterClass, path)) };
  });
}

export function patchesOf(clusterClass: unknown): Fields[] {
  return itemsOf(valueAt(clusterClass, ['spec', 'patches'])).map(fieldsOf);
}

/** The index of the first patch that hands the templates to a runtime extension, or -1. */
export function extensionIndexOf(clusterClass: unknown): number {
  return patchesOf(clusterClass)
    .map(({ external }) => fieldsOf(external))
    .findIndex((external) => external.generatePatchesExtension ?? external.validateTopologyExtension);
}

/** In the order in which they are applied. */
export function definitionsOf(clusterClass: unknown): Definition[] {
  return patchesOf(clusterClass).flatMap(({ definitions, enabledIf }, patchIndex) =>
    itemsOf(definitions).map((definition, index) => ({
      path: ['spec', 'patches', patchIndex, 'definitions', index],
      selector: fieldsOf(fieldsOf(definition).selector),
      jsonPatches: itemsOf(fieldsOf(definition).jsonPatches),
      condition: String(enabledIf ?? '').trim(),
    })),
  );
}

/** Whether a definition for the template's kind selects this use of it. */
export function selects({ selector }: Definition, { role, workerClass }: TemplateUse): boolean {
  const match = fieldsOf(selector.matchResources)[role];
  if (workerClass === undefined) return Boolean(match);
  return itemsOf(fieldsOf(match).names).some((name) => matchesClassName(String(name), workerClass));
}
