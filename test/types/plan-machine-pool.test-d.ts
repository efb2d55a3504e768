import type { V1Node } from '@kubernetes/client-node';
import { planMachinePool, type Write } from 'cluster-api-ts/machine-pool';
import type { Machine, MachinePool } from 'cluster-api-ts/v1beta2';
import { expectTypeOf } from 'vitest';

declare const machinePool: MachinePool;
declare const machine: Machine;
declare const nodes: V1Node[];

const clock = { now: new Date() };
const rest = { machinePool, infraMachinePool: undefined, bootstrapConfig: undefined, machines: [machine], nodes };

expectTypeOf(planMachinePool({ ...rest, cluster: { kind: 'Cluster' } }, clock).writes).toEqualTypeOf<Write[]>();
// @ts-expect-error A Machine is not a Cluster.
planMachinePool({ ...rest, cluster: machine }, clock);
