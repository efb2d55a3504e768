import * as z from 'zod';
import { object, openObject } from '../../kube/schemas/builders.js';
import { conditionsShape, v1beta1ConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, optionalBoolean, optionalString, resource, templateSpecOf } from '../../kube/schemas/metadata.js';
import type { Version } from '../../kube/versions.js';
import { apiEndpoint } from '../cluster/schemas.js';
import type { DockerContainerSpec } from '../docker/common.js';
import { INFRASTRUCTURE_V1BETA1, INFRASTRUCTURE_V1BETA2 } from '../docker/constants.js';
import {
  containerShape,
  instanceShape,
  machineProviderID,
  machineTemplateStatus,
  poolIDsShape,
  poolSummaryShape,
  providerStatusShape,
} from '../docker/schemas.js';
import {
  v1beta1DockerBackend,
  v1beta1DockerClusterStatus,
  v1beta1DockerEndpoint,
  v1beta2DockerBackend,
  v1beta2DockerClusterStatus,
} from '../docker-cluster/schemas.js';
import { addresses, failureDomain } from '../machine/schemas.js';
import type * as Both from './common.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

function clusterBackend<Docker>(docker: z.ZodType<Docker>): z.ZodType<Both.DevClusterBackendOf<Docker>> {
  // With no fields of its own, an open object would read as free-form, and the server would not prune it.
  const inMemory = openObject({}).meta({ additionalProperties: undefined });
  return openObject({ docker: docker.optional(), inMemory: inMemory.optional() });
}

function v1beta1ClusterSpec(): z.ZodType<Old.DevClusterSpec> {
  return object<Old.DevClusterSpec>({
    backend: clusterBackend(v1beta1DockerBackend()),
    controlPlaneEndpoint: v1beta1DockerEndpoint(),
  });
}

function v1beta2ClusterSpec(): z.ZodType<New.DevClusterSpec> {
  return object<New.DevClusterSpec>({
    backend: clusterBackend(v1beta2DockerBackend()),
    controlPlaneEndpoint: apiEndpoint('v1beta2'),
  });
}

function machineSpec(version: Version): z.ZodType<Both.DevMachineSpec> {
  const provisioning = object<Both.InMemoryProvisioning>({
    startupDuration: z.string(),
    startupJitter: optionalString,
  });
  const behavior = object<Both.InMemoryBehavior>({ provisioning: provisioning.optional() }).optional();
  const backend = object<Both.DevMachineBackend>({
    docker: object<Both.DockerMachineBackend>({ ...containerShape(), bootstrapTimeout: optionalString }).optional(),
    inMemory: object<Both.InMemoryMachineBackend>({
      vm: behavior,
      node: behavior,
      apiServer: behavior,
      etcd: behavior,
    }).optional(),
  });
  return object<Both.DevMachineSpec>({ backend, providerID: machineProviderID(version) });
}

function poolSpec(): z.ZodType<New.DevMachinePoolSpec> {
  const backend = object<New.DevMachinePoolBackend>({
    docker: object<DockerContainerSpec>(containerShape()).optional(),
  });
  return object<New.DevMachinePoolSpec>({ backend: backend.optional(), ...poolIDsShape() });
}

/** The schema of a v1beta1 DevCluster. */
export const V1Beta1DevClusterSchema: z.ZodType<Old.DevCluster> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DevCluster',
  () => ({
    spec: v1beta1ClusterSpec().optional(),
    status: v1beta1DockerClusterStatus().optional(),
  }),
);

/** The schema of a v1beta2 DevCluster. */
export const V1Beta2DevClusterSchema: z.ZodType<New.DevCluster> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DevCluster',
  () => ({
    spec: v1beta2ClusterSpec().optional(),
    status: v1beta2DockerClusterStatus().optional(),
  }),
);

/** The schema of a v1beta1 DevClusterTemplate. */
export const V1Beta1DevClusterTemplateSchema: z.ZodType<Old.DevClusterTemplate> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DevClusterTemplate',
  () => ({
    spec: templateSpecOf('v1beta1', v1beta1ClusterSpec()).optional(),
  }),
);

/** The schema of a v1beta2 DevClusterTemplate. */
export const V1Beta2DevClusterTemplateSchema: z.ZodType<New.DevClusterTemplate> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DevClusterTemplate',
  () => ({
    spec: templateSpecOf('v1beta2', v1beta2ClusterSpec()).optional(),
  }),
);

/** The schema of a v1beta1 DevMachine. */
export const V1Beta1DevMachineSchema: z.ZodType<Old.DevMachine> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DevMachine',
  () => ({
    spec: machineSpec('v1beta1').optional(),
    status: object<Old.DevMachineStatus>({
      ...v1beta1ConditionsShape(),
      addresses: addresses().optional(),
      ready: optionalBoolean,
    }).optional(),
  }),
);

/** The schema of a v1beta2 DevMachine. */
export const V1Beta2DevMachineSchema: z.ZodType<New.DevMachine> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DevMachine',
  () => ({
    spec: machineSpec('v1beta2').optional(),
    status: object<New.DevMachineStatus>({
      ...providerStatusShape(),
      addresses: addresses().optional(),
      failureDomain: failureDomain().optional(),
    }).optional(),
  }),
);

/** The schema of a v1beta1 DevMachineTemplate. */
export const V1Beta1DevMachineTemplateSchema: z.ZodType<Old.DevMachineTemplate> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DevMachineTemplate',
  () => ({
    spec: templateSpecOf('v1beta1', machineSpec('v1beta1')).optional(),
  }),
);

/** The schema of a v1beta2 DevMachineTemplate. */
export const V1Beta2DevMachineTemplateSchema: z.ZodType<New.DevMachineTemplate> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DevMachineTemplate',
  () => ({
    spec: templateSpecOf('v1beta2', machineSpec('v1beta2')).optional(),
    status: machineTemplateStatus().optional(),
  }),
);

/** The schema of a v1beta2 DevMachinePool. */
export const V1Beta2DevMachinePoolSchema: z.ZodType<New.DevMachinePool> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DevMachinePool',
  () => ({
    spec: poolSpec().optional(),
    status: object<New.DevMachinePoolStatus>({
      ...conditionsShape(),
      ...poolSummaryShape(),
      instances: z.array(object<New.DevMachinePoolInstance>(instanceShape())).optional(),
    }).optional(),
  }),
);

/** The schema of a v1beta2 DevMachinePoolTemplate. */
export const V1Beta2DevMachinePoolTemplateSchema: z.ZodType<New.DevMachinePoolTemplate> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DevMachinePoolTemplate',
  () => ({
    spec: templateSpecOf('v1beta2', poolSpec()).optional(),
  }),
);

/** The schema of a v1beta1 DevClusterList. */
export const V1Beta1DevClusterListSchema: z.ZodType<Old.DevClusterList> = listOf(V1Beta1DevClusterSchema);

/** The schema of a v1beta2 DevClusterList. */
export const V1Beta2DevClusterListSchema: z.ZodType<New.DevClusterList> = listOf(V1Beta2DevClusterSchema);

/** The schema of a v1beta1 DevClusterTemplateList. */
export const V1Beta1DevClusterTemplateListSchema: z.ZodType<Old.DevClusterTemplateList> = listOf(
  V1Beta1DevClusterTemplateSchema,
);

/** The schema of a v1beta2 DevClusterTemplateList. */
export const V1Beta2DevClusterTemplateListSchema: z.ZodType<New.DevClusterTemplateList> = listOf(
  V1Beta2DevClusterTemplateSchema,
);

/** The schema of a v1beta1 DevMachineList. */
export const V1Beta1DevMachineListSchema: z.ZodType<Old.DevMachineList> = listOf(V1Beta1DevMachineSchema);

/** The schema of a v1beta2 DevMachineList. */
export const V1Beta2DevMachineListSchema: z.ZodType<New.DevMachineList> = listOf(V1Beta2DevMachineSchema);

/** The schema of a v1beta1 DevMachineTemplateList. */
export const V1Beta1DevMachineTemplateListSchema: z.ZodType<Old.DevMachineTemplateList> = listOf(
  V1Beta1DevMachineTemplateSchema,
);

/** The schema of a v1beta2 DevMachineTemplateList. */
export const V1Beta2DevMachineTemplateListSchema: z.ZodType<New.DevMachineTemplateList> = listOf(
  V1Beta2DevMachineTemplateSchema,
);

/** The schema of a v1beta2 DevMachinePoolList. */
export const V1Beta2DevMachinePoolListSchema: z.ZodType<New.DevMachinePoolList> = listOf(V1Beta2DevMachinePoolSchema);

/** The schema of a v1beta2 DevMachinePoolTemplateList. */
export const V1Beta2DevMachinePoolTemplateListSchema: z.ZodType<New.DevMachinePoolTemplateList> = listOf(
  V1Beta2DevMachinePoolTemplateSchema,
);
