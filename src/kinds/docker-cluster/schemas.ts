import type * as z from 'zod';
import { int64, object, type Shape } from '../../kube/schemas/builders.js';
import { v1beta1ConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, optionalBoolean, optionalString, resource, templateSpecOf } from '../../kube/schemas/metadata.js';
import { localObjectReference } from '../../kube/schemas/values.js';
import type { ApiEndpoint } from '../cluster/common.js';
import { apiEndpoint, v1beta1FailureDomains, v1beta2FailureDomains } from '../cluster/schemas.js';
import { INFRASTRUCTURE_V1BETA1, INFRASTRUCTURE_V1BETA2 } from '../docker/constants.js';
import { providerStatusShape } from '../docker/schemas.js';
import type * as Both from './common.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

function loadBalancer(): z.ZodOptional<z.ZodType<Both.DockerLoadBalancer>> {
  return object<Both.DockerLoadBalancer>({
    imageRepository: optionalString,
    imageTag: optionalString,
    customHAProxyConfigTemplateRef: localObjectReference().optional(),
  }).optional();
}

export function v1beta1DockerBackend(): z.ZodType<Old.DockerClusterBackend> {
  return object<Old.DockerClusterBackend>(v1beta1BackendShape());
}

function v1beta1BackendShape(): Shape<Old.DockerClusterBackend> {
  return { failureDomains: v1beta1FailureDomains(), loadBalancer: loadBalancer() };
}

export function v1beta2DockerBackend(): z.ZodType<New.DockerClusterBackend> {
  return object<New.DockerClusterBackend>(v1beta2BackendShape());
}

function v1beta2BackendShape(): Shape<New.DockerClusterBackend> {
  return { failureDomains: v1beta2FailureDomains(), loadBalancer: loadBalancer() };
}

/** Unlike a Cluster's endpoint, this has no limits. */
export function v1beta1DockerEndpoint(): z.ZodOptional<z.ZodType<ApiEndpoint>> {
  return object<ApiEndpoint>({ host: optionalString, port: int64().optional() }).optional();
}

function v1beta1Spec(): z.ZodType<Old.DockerClusterSpec> {
  return object<Old.DockerClusterSpec>({ controlPlaneEndpoint: v1beta1DockerEndpoint(), ...v1beta1BackendShape() });
}

function v1beta2Spec(): z.ZodType<New.DockerClusterSpec> {
  return object<New.DockerClusterSpec>({ controlPlaneEndpoint: apiEndpoint('v1beta2'), ...v1beta2BackendShape() });
}

export function v1beta1DockerClusterStatus(): z.ZodType<Old.DockerClusterStatus> {
  return object<Old.DockerClusterStatus>({
    ...v1beta1ConditionsShape(),
    ready: optionalBoolean,
    failureDomains: v1beta1FailureDomains(),
  });
}

export function v1beta2DockerClusterStatus(): z.ZodType<New.DockerClusterStatus> {
  return object<New.DockerClusterStatus>({ ...providerStatusShape(), failureDomains: v1beta2FailureDomains() });
}

/** The schema of a v1beta1 DockerCluster. */
export const V1Beta1DockerClusterSchema: z.ZodType<Old.DockerCluster> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DockerCluster',
  () => ({
    spec: v1beta1Spec().optional(),
    status: v1beta1DockerClusterStatus().optional(),
  }),
);

/** The schema of a v1beta2 DockerCluster. */
export const V1Beta2DockerClusterSchema: z.ZodType<New.DockerCluster> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DockerCluster',
  () => ({
    spec: v1beta2Spec().optional(),
    status: v1beta2DockerClusterStatus().optional(),
  }),
);

/** The schema of a v1beta1 DockerClusterTemplate. */
export const V1Beta1DockerClusterTemplateSchema: z.ZodType<Old.DockerClusterTemplate> = resource(
  INFRASTRUCTURE_V1BETA1,
  'DockerClusterTemplate',
  () => ({
    spec: templateSpecOf('v1beta1', v1beta1Spec()).optional(),
  }),
);

/** The schema of a v1beta2 DockerClusterTemplate. */
export const V1Beta2DockerClusterTemplateSchema: z.ZodType<New.DockerClusterTemplate> = resource(
  INFRASTRUCTURE_V1BETA2,
  'DockerClusterTemplate',
  () => ({
    spec: templateSpecOf('v1beta2', v1beta2Spec()).optional(),
  }),
);

/** The schema of a v1beta1 DockerClusterList. */
export const V1Beta1DockerClusterListSchema: z.ZodType<Old.DockerClusterList> = listOf(V1Beta1DockerClusterSchema);

/** The schema of a v1beta2 DockerClusterList. */
export const V1Beta2DockerClusterListSchema: z.ZodType<New.DockerClusterList> = listOf(V1Beta2DockerClusterSchema);

/** The schema of a v1beta1 DockerClusterTemplateList. */
export const V1Beta1DockerClusterTemplateListSchema: z.ZodType<Old.DockerClusterTemplateList> = listOf(
  V1Beta1DockerClusterTemplateSchema,
);

/** The schema of a v1beta2 DockerClusterTemplateList. */
export const V1Beta2DockerClusterTemplateListSchema: z.ZodType<New.DockerClusterTemplateList> = listOf(
  V1Beta2DockerClusterTemplateSchema,
);
