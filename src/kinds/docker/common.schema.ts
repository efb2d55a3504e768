import * as z from 'zod';
import { int32, int64, object, type Shape } from '../../kube/schemas/builders.js';
import { optionalBoolean, optionalString } from '../../kube/schemas/metadata.js';
import { addresses } from '../machine/common.schema.js';
import type {
  DockerContainerSpec,
  DockerMachinePoolInstance,
  DockerMachinePoolSpec,
  DockerMachinePoolStatusBase,
  DockerMachineSpec,
  DockerMachineStatusBase,
  DockerMount,
} from './common.js';

const mount = object<DockerMount>({
  containerPath: optionalString,
  hostPath: optionalString,
  readOnly: optionalBoolean,
});

const containerShape: Shape<DockerContainerSpec> = {
  customImage: optionalString,
  preLoadImages: z.array(z.string()).optional(),
  extraMounts: z.array(mount).optional(),
};

export const dockerMachineSpecShape: Shape<DockerMachineSpec> = {
  ...containerShape,
  providerID: optionalString,
  bootstrapTimeout: optionalString,
};

export const dockerMachineStatusShape: Shape<DockerMachineStatusBase> = {
  addresses: addresses.optional(),
  loadBalancerConfigured: optionalBoolean,
};

export const dockerPoolSpec: z.ZodType<DockerMachinePoolSpec> = object<DockerMachinePoolSpec>({
  template: object<DockerContainerSpec>(containerShape).optional(),
  providerID: optionalString,
  providerIDList: z.array(z.string()).optional(),
});

const instance = object<DockerMachinePoolInstance>({
  instanceName: optionalString,
  providerID: optionalString,
  version: optionalString,
  addresses: addresses.optional(),
  ready: optionalBoolean,
  bootstrapped: optionalBoolean,
});

export const dockerPoolStatusShape: Shape<DockerMachinePoolStatusBase> = {
  ready: optionalBoolean,
  replicas: int32().optional(),
  instances: z.array(instance).optional(),
  infrastructureMachineKind: optionalString,
  observedGeneration: int64().optional(),
};
