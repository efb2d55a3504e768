// The provider's three kinds. Each gets the contract's fields, a type, a CRD and a template CRD.
import { defineInfraCluster, defineInfraMachine, defineInfraMachinePool } from 'cluster-api-ts/contract';
import * as z from 'zod';

export const api = { group: 'infrastructure.acme.example', version: 'v1alpha2' };

export const poolFields = {
  image: z.string().min(1).describe('The disk image that instances boot from.'),
  spot: z.boolean().optional().describe('Whether the cloud may take instances back.'),
  machines: z.boolean().optional().describe('Whether each instance gets a Machine. Once on, it stays on.'),
};
const clusterFields = { zones: z.array(z.string().min(1)).max(100).optional().describe('Where instances may run.') };

export const AcmeCluster = defineInfraCluster({ ...api, kind: 'AcmeCluster', spec: clusterFields });
export const AcmeMachinePool = defineInfraMachinePool({ ...api, kind: 'AcmeMachinePool', spec: poolFields });
export const AcmeMachine = defineInfraMachine({ ...api, kind: 'AcmeMachine', spec: {} });

export type AcmeCluster = z.infer<typeof AcmeCluster.schema>;
export type AcmeMachinePool = z.infer<typeof AcmeMachinePool.schema>;
