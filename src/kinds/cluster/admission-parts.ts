// The parts of a topology, each with its path.
import type { Path } from '../../json/path.js';
import { type Decoded, placed } from '../admission.js';
import type { Cluster, ControlPlaneTopology, MachineDeploymentTopology, MachinePoolTopology } from './v1beta2.js';

export const TOPOLOGY: Path = ['spec', 'topology'];
export const VERSION: Path = [...TOPOLOGY, 'version'];
export const CLASS_NAME: Path = [...TOPOLOGY, 'classRef', 'name'];

export const WORKER_LISTS = ['machineDeployments', 'machinePools'] as const;
export type WorkerList = (typeof WORKER_LISTS)[number];

type Worker = Decoded<MachineDeploymentTopology | MachinePoolTopology>;

export function deploymentsOf({ spec }: Decoded<Cluster>): [Decoded<MachineDeploymentTopology>, Path][] {
  return placed(spec?.topology?.workers?.machineDeployments, ...TOPOLOGY, 'workers', 'machineDeployments');
}

export function workersOf({ spec }: Decoded<Cluster>, list: WorkerList): [Worker, Path][] {
  return placed<Worker>(spec?.topology?.workers?.[list], ...TOPOLOGY, 'workers', list);
}

/** The control plane, and each group of workers. */
export function partsOf(cluster: Decoded<Cluster>): [Decoded<ControlPlaneTopology> | Worker, Path][] {
  return [
    [cluster.spec?.topology?.controlPlane ?? {}, [...TOPOLOGY, 'controlPlane']],
    ...workersOf(cluster, 'machineDeployments'),
    ...workersOf(cluster, 'machinePools'),
  ];
}
