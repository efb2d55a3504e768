import * as z from 'zod';
import { int32, int64, nonEmptyObject, object, type Shape } from '../../kube/schemas/builders.js';
import { v1beta1ConditionsShape, v1beta2ConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, optionalBoolean, optionalString, resource, templateSpecOf } from '../../kube/schemas/metadata.js';
import { quantity } from '../../kube/schemas/values.js';
import type { Version } from '../../kube/versions.js';
import { addresses, failureDomain, providerID } from '../machine/schemas.js';
import type * as Both from './common.js';
import { INFRASTRUCTURE_V1BETA1, INFRASTRUCTURE_V1BETA2 } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export function containerShape(): Shape<Both.DockerContainerSpec> {
  const mount = object<Both.DockerMount>({
    containerPath: optionalString,
    hostPath: optionalString,
    readOnly: optionalBoolean,
  });
  return {
    customImage: optionalString,
    preLoadImages: z.array(z.string()).optional(),
    extraMounts: z.array(mount).optional(),
  };
}

/** Only v1beta2 limits the length of the provider ID of a DockerMachine or DevMachine. */
export function machineProviderID(version: Version): z.ZodOptional<z.ZodString> {
  return version === 'v1beta2' ? providerID().optional() : optionalString;
}

function machineSpec(version: Version): z.ZodType<Both.DockerMachineSpec> {
  return object<Both.DockerMachineSpec>({
    ...containerShape(),
    providerID: machineProviderID(version),
    bootstrapTimeout: optionalString,
  });
}

function machineStatusShape(): Shape<Both.DockerMachineStatusBase> {
  return { addresses: addresses().optional(), loadBalancerConfigured: optionalBoolean };
}

export function providerStatusShape(): Shape<New.ProviderStatus> {
  return {
    ...v1beta2ConditionsShape(),
    initialization: nonEmptyObject<New.ProviderInitializationStatus>({ provisioned: optionalBoolean }).optional(),
  };
}

export function machineTemplateStatus(): z.ZodType<New.DockerMachineTemplateStatus> {
  return object<New.DockerMachineTemplateStatus>({ capacity: z.record(z.string(), quantity()).optional() });
}

export function poolIDsShape(): Shape<Omit<Both.DockerMachinePoolSpec, 'template'>> {
  return { providerID: optionalString, providerIDList: z.array(z.string()).optional() };
}

function poolSpec(): z.ZodType<Both.DockerMachinePoolSpec> {
  return object<Both.DockerMachinePoolSpec>({
    template: object<Both.DockerContainerSpec>(containerShape()).optional(),
    ...poolIDsShape(),
  });
}

export function instanceShape(): Shape<Omit<Both.DockerMachinePoolInstance, 'bootstrapped'>> {
  return {
    instanceName: optionalString,
    providerID: optionalString,
    version: optionalString,
    addresses: addresses().optional(),
    ready: optionalBoolean,
  };
}

export function poolSummaryShape(): Shape<Omit<Both.DockerMachinePoolStatusBase, 'instances'>> {
  return {
    ready: optionalBoolean,
    replicas: int32().optional(),
    infrastructureMachineKind: optionalString,
    observedGeneration: int64().optional(),
  };
}

function poolStatusShape(): Shape<Both.DockerMachinePoolStatusBase> {
  const instance = object<Both.DockerMachinePoolInstance>({ ...instanceShape(), bootstrapped: optionalBoolean });
  return { ...poolSummaryShape(), instances: z.array(instance).optional() };
}

/** The schema of a v1beta1 DockerMachine. */
export const V1Beta1DockerMachineSchema: z.ZodType<Old.DockerMachine> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DockerMachine',
  () => ({
    spec: machineSpec('v1beta1').optional(),
    status: object<Old.DockerMachineStatus>({
      ...machineStatusShape(),
      ...v1beta1ConditionsShape(),
      ready: optionalBoolean,
    }).optional(),
  }),
);

/** The schema of a v1beta2 DockerMachine. */
export const V1Beta2DockerMachineSchema: z.ZodType<New.DockerMachine> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DockerMachine',
  () => ({
    spec: machineSpec('v1beta2').optional(),
    status: object<New.DockerMachineStatus>({
      ...providerStatusShape(),
      ...machineStatusShape(),
      failureDomain: failureDomain().optional(),
    }).optional(),
  }),
);

/** The schema of a v1beta1 DockerMachineTemplate. */
export const V1Beta1DockerMachineTemplateSchema: z.ZodType<Old.DockerMachineTemplate> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DockerMachineTemplate',
  () => ({
    spec: templateSpecOf('v1beta1', machineSpec('v1beta1')).optional(),
  }),
);

/** The schema of a v1beta2 DockerMachineTemplate. */
export const V1Beta2DockerMachineTemplateSchema: z.ZodType<New.DockerMachineTemplate> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DockerMachineTemplate',
  () => ({
    spec: templateSpecOf('v1beta2', machineSpec('v1beta2')).optional(),
    status: machineTemplateStatus().optional(),
  }),
);

/** The schema of a v1beta1 DockerMachinePool. */
export const V1Beta1DockerMachinePoolSchema: z.ZodType<Old.DockerMachinePool> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DockerMachinePool',
  () => ({
    spec: poolSpec().optional(),
    status: object<Old.DockerMachinePoolStatus>({ ...poolStatusShape(), ...v1beta1ConditionsShape() }).optional(),
  }),
);

/** The schema of a v1beta2 DockerMachinePool. */
export const V1Beta2DockerMachinePoolSchema: z.ZodType<New.DockerMachinePool> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DockerMachinePool',
  () => ({
    spec: poolSpec().optional(),
    status: object<New.DockerMachinePoolStatus>({ ...providerStatusShape(), ...poolStatusShape() }).optional(),
  }),
);

/** The schema of a v1beta1 DockerMachinePoolTemplate. */
export const V1Beta1DockerMachinePoolTemplateSchema: z.ZodType<Old.DockerMachinePoolTemplate> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DockerMachinePoolTemplate',
  () => ({
    spec: templateSpecOf('v1beta1', poolSpec()).optional(),
  }),
);

/** The schema of a v1beta2 DockerMachinePoolTemplate. */
export const V1Beta2DockerMachinePoolTemplateSchema: z.ZodType<New.DockerMachinePoolTemplate> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DockerMachinePoolTemplate',
  () => ({
    spec: templateSpecOf('v1beta2', poolSpec()).optional(),
  }),
);

/** The schema of a v1beta1 DockerMachineList. */
export const V1Beta1DockerMachineListSchema: z.ZodType<Old.DockerMachineList> = listOf(V1Beta1DockerMachineSchema);

/** The schema of a v1beta2 DockerMachineList. */
export const V1Beta2DockerMachineListSchema: z.ZodType<New.DockerMachineList> = listOf(V1Beta2DockerMachineSchema);

/** The schema of a v1beta1 DockerMachineTemplateList. */
export const V1Beta1DockerMachineTemplateListSchema: z.ZodType<Old.DockerMachineTemplateList> = listOf(
  V1Beta1DockerMachineTemplateSchema,
);

/** The schema of a v1beta2 DockerMachineTemplateList. */
export const V1Beta2DockerMachineTemplateListSchema: z.ZodType<New.DockerMachineTemplateList> = listOf(
  V1Beta2DockerMachineTemplateSchema,
);

/** The schema of a v1beta1 DockerMachinePoolList. */
export const V1Beta1DockerMachinePoolListSchema: z.ZodType<Old.DockerMachinePoolList> =
  listOf(V1Beta1DockerMachinePoolSchema);

/** The schema of a v1beta2 DockerMachinePoolList. */
export const V1Beta2DockerMachinePoolListSchema: z.ZodType<New.DockerMachinePoolList> =
  listOf(V1Beta2DockerMachinePoolSchema);

/** The schema of a v1beta1 DockerMachinePoolTemplateList. */
export const V1Beta1DockerMachinePoolTemplateListSchema: z.ZodType<Old.DockerMachinePoolTemplateList> = listOf(
  V1Beta1DockerMachinePoolTemplateSchema,
);

/** The schema of a v1beta2 DockerMachinePoolTemplateList. */
export const V1Beta2DockerMachinePoolTemplateListSchema: z.ZodType<New.DockerMachinePoolTemplateList> = listOf(
  V1Beta2DockerMachinePoolTemplateSchema,
);
