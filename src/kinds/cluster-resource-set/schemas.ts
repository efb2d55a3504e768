import * as z from 'zod';
import { MAX_NAME } from '../../kube/limits.js';
import {
  atomicIn,
  listIn,
  nonEmptyObject,
  object,
  optionalText,
  type Shape,
  text,
  timestamp,
} from '../../kube/schemas/builders.js';
import { v1beta1ConditionsShape, v1beta2ConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, observedGeneration, resource } from '../../kube/schemas/metadata.js';
import { labelSelector } from '../../kube/schemas/values.js';
import type { Version } from '../../kube/versions.js';
import { clusterName } from '../machine/schemas.js';
import type * as Both from './common.js';
import { ADDONS_V1BETA1, ADDONS_V1BETA2 } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

function referenceShape(): Shape<Both.ResourceReference> {
  return { kind: z.enum(['Secret', 'ConfigMap']), name: text(MAX_NAME) };
}

function resources(version: Version): z.ZodType<Both.ResourceReference[]> {
  return listIn(version, object<Both.ResourceReference>(referenceShape()), 100);
}

function specShape(): Shape<Both.ClusterResourceSetSpecBase> {
  return { clusterSelector: labelSelector(), strategy: z.enum(['ApplyOnce', 'Reconcile']).optional() };
}

function bindings(version: Version): z.ZodOptional<z.ZodType<Both.ResourceSetBinding[]>> {
  const applied = object<Both.ResourceBinding>({
    ...referenceShape(),
    applied: z.boolean(),
    hash: optionalText(256),
    lastAppliedTime: timestamp().optional(),
  });
  const binding = object<Both.ResourceSetBinding>({
    clusterResourceSetName: text(MAX_NAME),
    resources: atomicIn(version, applied, 100).optional(),
  });
  return atomicIn(version, binding, 100).optional();
}

/** The schema of a v1beta1 ClusterResourceSet. */
export const V1Beta1ClusterResourceSetSchema: z.ZodType<Old.ClusterResourceSet> = resource(
  ADDONS_V1BETA1,
  'ClusterResourceSet',
  () => ({
    spec: object<Old.ClusterResourceSetSpec>({ ...specShape(), resources: resources('v1beta1').optional() }).optional(),
    status: object<Old.ClusterResourceSetStatus>({
      ...v1beta1ConditionsShape(),
      observedGeneration: observedGeneration('v1beta1'),
    }).optional(),
  }),
);

/** The schema of a v1beta2 ClusterResourceSet. */
export const V1Beta2ClusterResourceSetSchema: z.ZodType<New.ClusterResourceSet> = resource(
  ADDONS_V1BETA2,
  'ClusterResourceSet',
  () => ({
    spec: object<New.ClusterResourceSetSpec>({ ...specShape(), resources: resources('v1beta2') }),
    status: nonEmptyObject<New.ClusterResourceSetStatus>({
      ...v1beta2ConditionsShape(),
      observedGeneration: observedGeneration('v1beta2'),
    }).optional(),
  }),
);

/** The schema of a v1beta1 ClusterResourceSetBinding. */
export const V1Beta1ClusterResourceSetBindingSchema: z.ZodType<Old.ClusterResourceSetBinding> = resource(
  ADDONS_V1BETA1,
  'ClusterResourceSetBinding',
  () => ({
    spec: object<Old.ClusterResourceSetBindingSpec>({
      clusterName: clusterName().optional(),
      bindings: bindings('v1beta1'),
    }).optional(),
  }),
);

/** The schema of a v1beta2 ClusterResourceSetBinding. */
export const V1Beta2ClusterResourceSetBindingSchema: z.ZodType<New.ClusterResourceSetBinding> = resource(
  ADDONS_V1BETA2,
  'ClusterResourceSetBinding',
  () => ({
    spec: object<New.ClusterResourceSetBindingSpec>({ clusterName: clusterName(), bindings: bindings('v1beta2') }),
  }),
);

/** The schema of a v1beta1 ClusterResourceSetList. */
export const V1Beta1ClusterResourceSetListSchema: z.ZodType<Old.ClusterResourceSetList> = listOf(
  V1Beta1ClusterResourceSetSchema,
);

/** The schema of a v1beta2 ClusterResourceSetList. */
export const V1Beta2ClusterResourceSetListSchema: z.ZodType<New.ClusterResourceSetList> = listOf(
  V1Beta2ClusterResourceSetSchema,
);

/** The schema of a v1beta1 ClusterResourceSetBindingList. */
export const V1Beta1ClusterResourceSetBindingListSchema: z.ZodType<Old.ClusterResourceSetBindingList> = listOf(
  V1Beta1ClusterResourceSetBindingSchema,
);

/** The schema of a v1beta2 ClusterResourceSetBindingList. */
export const V1Beta2ClusterResourceSetBindingListSchema: z.ZodType<New.ClusterResourceSetBindingList> = listOf(
  V1Beta2ClusterResourceSetBindingSchema,
);
