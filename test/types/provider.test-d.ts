import type { V1Node } from '@kubernetes/client-node';
import type { ObjectLike, v1beta2 } from 'cluster-api-ts';
import { type CloudInstance, planInfraMachinePool, planRollout } from 'cluster-api-ts/provider';
import { expectTypeOf } from 'vitest';

declare const infraMachinePool: ObjectLike;
declare const machinePool: v1beta2.MachinePool;
declare const machine: v1beta2.Machine;
declare const cluster: v1beta2.Cluster;
declare const nodes: V1Node[];
declare const instances: (CloudInstance & { zone: string })[];
const observed = { infraMachinePool, machinePool, cluster, instances, nodes, machines: [machine] };
const clock = { now: new Date() };

expectTypeOf(planInfraMachinePool(observed, clock).terminate).toEqualTypeOf(instances);
// @ts-expect-error A Machine is no Cluster.
planInfraMachinePool({ ...observed, cluster: machine }, clock);
// @ts-expect-error Nor is it a MachinePool.
planInfraMachinePool({ ...observed, machinePool: machine }, clock);

const own = [{ name: 'a', isAvailable: true, isOutdated: false, id: 7 }];
expectTypeOf(planRollout({ desired: 0, instances: own }).remove).toEqualTypeOf(own);
