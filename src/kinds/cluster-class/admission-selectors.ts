// A patch's selector must name templates that the class has.
import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { isLabelKey } from '../../kube/metadata-rules.js';
import { type Decoded, placed } from '../admission.js';
import { clusterSlotsOf, type Slot, workerClassesOf, workerSlotsOf } from './admission-templates.js';
import type { PatchSelector } from './common.js';
import type { ClusterClass } from './v1beta2.js';

type Selector = Decoded<PatchSelector>;

const WORKER_MATCHES = [
  ['machineDeploymentClass', 'machineDeployments'],
  ['machinePoolClass', 'machinePools'],
] as const;

/** Whether a name in a selector, which may have `*` at one end, stands for this class of workers. */
export function matchesClassName(pattern: string, name: string): boolean {
  if (pattern.startsWith('*')) return name.endsWith(pattern.slice(1));
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

function isPattern(name: string): boolean {
  return !name.includes('*') || (/^(\*[^*]*|[^*]*\*)$/.test(name) && isLabelKey(name.replace('*', 'a')));
}

function describe({ apiVersion, kind }: Pick<Selector, 'apiVersion' | 'kind'>): string {
  return `${quote(kind)} in ${quote(apiVersion)}`;
}

function matchVerdicts(selector: Selector, slots: readonly Slot[], at: Path): Verdict[] {
  const references = slots.flatMap(([template]) => template?.templateRef ?? []);
  if (references.some(({ apiVersion, kind }) => apiVersion === selector.apiVersion && kind === selector.kind))
    return [];
  const found = [...new Set(references.map(describe))].join(' and ') || 'no template';
  return [invalid(at, `selects ${describe(selector)}, but there the class has ${found}`)];
}

export function* patchSelectorVerdicts(
  selector: Selector,
  selectorAt: Path,
  clusterClass: Decoded<ClusterClass>,
): Iterable<Verdict> {
  const { matchResources: match = {} } = selector;
  const at = [...selectorAt, 'matchResources'];
  if (
    !match.infrastructureCluster &&
    !match.controlPlane &&
    WORKER_MATCHES.every(([key]) => isEmpty(match[key]?.names))
  ) {
    yield invalid(at, 'must select the infrastructure cluster, the control plane or a class of workers');
  }
  const [infrastructure, ...controlPlane] = clusterSlotsOf(clusterClass);
  if (match.infrastructureCluster) yield* matchVerdicts(selector, [infrastructure], [...at, 'infrastructureCluster']);
  if (match.controlPlane) yield* matchVerdicts(selector, controlPlane, [...at, 'controlPlane']);
  for (const [key, list] of WORKER_MATCHES) {
    for (const [name, nameAt] of placed(match[key]?.names, ...at, key, 'names')) {
      const classes = workerClassesOf(clusterClass, list);
      const named = classes.filter(([workers]) => matchesClassName(name, workers.class ?? ''));
      if (!isPattern(name)) {
        yield invalid(nameAt, `must be a name with at most one *, at its start or end, got ${quote(name)}`);
      } else if (named.length === 0) {
        const names = classes.map(([, classAt]) => [...classAt, 'class']);
        yield invalid(nameAt, `must match one of the class's ${list}, got ${quote(name)}`, ...names);
      } else yield* matchVerdicts(selector, named.flatMap(workerSlotsOf), nameAt);
    }
  }
}
