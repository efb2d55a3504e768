// The references of a class to its templates.
import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { splitApiVersion } from '../../kube/versions.js';
import { type Decoded, placed } from '../admission.js';
import { WORKER_LISTS, type WorkerList } from '../cluster/admission-parts.js';
import type { ClassTemplate, ClusterClass, MachineDeploymentClass, MachinePoolClass } from './v1beta2.js';

type Class = Decoded<ClusterClass>;
type WorkerClass = Decoded<MachineDeploymentClass | MachinePoolClass>;

/** A part of a class that has a `templateRef`, and its path. */
export type Slot = [template: Decoded<ClassTemplate> | undefined, at: Path];

export function workerClassesOf({ spec }: Class, list: WorkerList): [WorkerClass, Path][] {
  return placed<WorkerClass>(spec?.workers?.[list], 'spec', 'workers', list);
}

export function clusterSlotsOf({ spec }: Class): [infrastructure: Slot, controlPlane: Slot, machines: Slot] {
  return [
    [spec?.infrastructure, ['spec', 'infrastructure']],
    [spec?.controlPlane, ['spec', 'controlPlane']],
    [spec?.controlPlane?.machineInfrastructure, ['spec', 'controlPlane', 'machineInfrastructure']],
  ];
}

export function workerSlotsOf([workers, at]: [WorkerClass, Path]): Slot[] {
  return [
    [workers.bootstrap, [...at, 'bootstrap']],
    [workers.infrastructure, [...at, 'infrastructure']],
  ];
}

function* referenceVerdicts([template, slotAt]: Slot): Iterable<Verdict> {
  const at = [...slotAt, 'templateRef'];
  if (isEmpty(template?.templateRef)) return yield required(at, 'is required');
  const { apiVersion, kind = '', name } = template?.templateRef ?? {};
  if (!name) yield required([...at, 'name'], 'is required');
  if (!/.Template$/.test(kind)) yield invalid([...at, 'kind'], `must end in Template, got ${quote(kind)}`);
  if (!apiVersion || apiVersion === '/' || splitApiVersion(apiVersion).version.includes('/')) {
    yield invalid([...at, 'apiVersion'], `must be a group and a version, got ${quote(apiVersion)}`);
  }
}

export function* templateVerdicts(clusterClass: Class): Iterable<Verdict> {
  const [infrastructure, controlPlane, machines] = clusterSlotsOf(clusterClass);
  const workers = WORKER_LISTS.flatMap((list) => workerClassesOf(clusterClass, list)).flatMap(workerSlotsOf);
  // A managed control plane has no Machines.
  const optional = isEmpty(machines[0]?.templateRef) ? [] : [machines];
  for (const slot of [infrastructure, controlPlane, ...optional, ...workers]) yield* referenceVerdicts(slot);
}

function* replacementVerdicts([template, slotAt]: Slot, oldTemplate: Slot[0]): Iterable<Verdict> {
  const at = [...slotAt, 'templateRef'];
  const [before, after] = [oldTemplate?.templateRef, template?.templateRef];
  if (isEmpty(before) !== isEmpty(after)) return yield forbidden(at, 'cannot be added or removed');
  const [oldGroup, group] = [before, after].map((reference) => splitApiVersion(reference?.apiVersion).group);
  if (group !== oldGroup) {
    yield forbidden(
      [...at, 'apiVersion'],
      `must keep the group of ${quote(before?.apiVersion)}, got ${quote(after?.apiVersion)}`,
    );
  }
  if (after?.kind !== before?.kind) {
    yield forbidden([...at, 'kind'], `cannot change from ${quote(before?.kind)}, got ${quote(after?.kind)}`);
  }
}

/** What keeps a Cluster from going from one class to another. Only a bootstrap template may change its kind. */
export function* compatibilityVerdicts(clusterClass: Class, old: Class): Iterable<Verdict> {
  const oldSlots = clusterSlotsOf(old);
  for (const [index, slot] of clusterSlotsOf(clusterClass).entries())
    yield* replacementVerdicts(slot, oldSlots[index]?.[0]);
  for (const list of WORKER_LISTS) {
    for (const [workers, at] of workerClassesOf(clusterClass, list)) {
      const before = old.spec?.workers?.[list]?.find((oldWorkers) => oldWorkers.class === workers.class);
      if (before)
        yield* replacementVerdicts([workers.infrastructure, [...at, 'infrastructure']], before.infrastructure);
    }
  }
}
