// The provider's kinds. Each gets the contract's fields, a type, a CRD and a template CRD.
import { defineInfraCluster, defineInfraMachine, defineInfraMachinePool } from 'cluster-api-ts/contract';
import * as z from 'zod';

export const api = { group: 'infrastructure.acme.example', version: 'v1alpha2' };

const image = z.string().min(1).max(256).describe('The disk image that instances boot from.');
const fixedImage = image.meta({ 'x-kubernetes-validations': [{ rule: 'self == oldSelf', message: 'cannot change' }] });
const zones = z.array(z.string().min(1).max(256)).max(100).default([]).describe('Where instances may run.');

export const poolFields = {
  image,
  spot: z.boolean().optional().describe('Whether the cloud may take instances back.'),
  machines: z.boolean().optional().describe('Whether each instance gets a Machine. Once on, it stays on.'),
};

export const AcmeCluster = defineInfraCluster({ ...api, kind: 'AcmeCluster', spec: { zones } });
export const AcmeMachine = defineInfraMachine({ ...api, kind: 'AcmeMachine', spec: { image: fixedImage } });
// A real provider needs only one of these two: the first if its cloud has scaling groups, and else the second.
export const AcmeScalingGroup = defineInfraMachinePool({ ...api, kind: 'AcmeScalingGroup', spec: poolFields });
export const AcmeMachinePool = defineInfraMachinePool({ ...api, kind: 'AcmeMachinePool', spec: poolFields });

export type AcmeCluster = z.infer<typeof AcmeCluster.schema>;
export type AcmeMachine = z.infer<typeof AcmeMachine.schema>;
export type AcmePool = z.infer<typeof AcmeScalingGroup.schema | typeof AcmeMachinePool.schema>;
