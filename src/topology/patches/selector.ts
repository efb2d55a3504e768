import { matchesClassName } from '../../kinds/cluster-class/admission-selectors.js';
import type { PatchSelector } from '../../kinds/cluster-class/common.js';
import type { Origin } from '../desired/draft.js';
import type { RenderedRole } from '../rendering.js';

export function selects(selector: PatchSelector, role: RenderedRole, { template, group }: Origin): boolean {
  const { apiVersion, kind, matchResources } = selector;
  if (apiVersion !== template.reference.apiVersion || kind !== template.reference.kind) return false;
  if (role === 'infrastructure') return matchResources.infrastructureCluster === true;
  if (role.startsWith('controlPlane')) return matchResources.controlPlane === true;
  const match = role.startsWith('machinePool')
    ? matchResources.machinePoolClass
    : matchResources.machineDeploymentClass;
  return match?.names?.some((name) => matchesClassName(name, group?.workerClass ?? '')) === true;
}
