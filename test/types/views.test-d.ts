import type { KubernetesObject, V1Node } from '@kubernetes/client-node';
import { clusterTree, poolHealth } from 'cluster-api-ts/inspect';
import type { MachinePool as OldMachinePool } from 'cluster-api-ts/v1beta1';
import type { Machine, MachinePool } from 'cluster-api-ts/v1beta2';

declare const pool: MachinePool | OldMachinePool;
declare const machine: Machine;
declare const untyped: KubernetesObject;
declare const nodes: V1Node[];

poolHealth({ machinePool: pool, infraMachinePool: untyped, machines: [machine], nodes });
poolHealth({ machinePool: untyped });
poolHealth({ machinePool: { kind: 'MachinePool', spec: {} } });
// @ts-expect-error A Machine is no pool.
poolHealth({ machinePool: machine });

clusterTree([pool, machine, untyped, ...nodes]);
