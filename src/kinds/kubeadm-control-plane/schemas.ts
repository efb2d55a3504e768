import * as z from 'zod';
import { MAX_NAME, MAX_VERSION } from '../../kube/limits.js';
import {
  int32,
  nonEmptyObject,
  object,
  optionalSeconds,
  optionalText,
  type Shape,
  sectionIn,
  text,
  timestamp,
  withServerDefault,
} from '../../kube/schemas/builders.js';
import { deprecated } from '../../kube/schemas/conditions.js';
import {
  listOf,
  objectReference,
  optionalBoolean,
  optionalString,
  partialTemplate,
  resource,
  templateMetadata,
  templateSpecOf,
} from '../../kube/schemas/metadata.js';
import { intOrString } from '../../kube/schemas/values.js';
import type { Version } from '../../kube/versions.js';
import { v1beta1KubeadmConfigSpec, v1beta2KubeadmConfigSpec } from '../kubeadm/schemas.js';
import {
  contractReference,
  deletion,
  gates,
  legacyFailureShape,
  machineNaming,
  nodeTimeoutsShape,
  taints,
} from '../machine/schemas.js';
import { ownerStatusShape, promotedStatus } from '../machine-deployment/schemas.js';
import { counter, promotedStatusShape } from '../machine-pool/schemas.js';
import type * as Both from './common.js';
import { CONTROL_PLANE_V1BETA1, CONTROL_PLANE_V1BETA2 } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

function rollingUpdate(version: Version): z.ZodOptional<z.ZodType<Both.ControlPlaneRollingUpdate>> {
  return sectionIn<Both.ControlPlaneRollingUpdate>(version, { maxSurge: intOrString().optional() }).optional();
}

function v1beta1SettingsShape(): Shape<Old.KubeadmControlPlaneSettings> {
  const strategy = object<Old.ControlPlaneRolloutStrategy>({
    type: z.enum(['RollingUpdate']).optional(),
    rollingUpdate: rollingUpdate('v1beta1'),
  });
  return {
    kubeadmConfigSpec: v1beta1KubeadmConfigSpec(),
    rolloutAfter: timestamp().optional(),
    rolloutBefore: object<Both.RolloutBefore>({ certificatesExpiryDays: int32().optional() }).optional(),
    rolloutStrategy: withServerDefault(strategy, { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1 } }).optional(),
    remediationStrategy: object<Old.ControlPlaneRemediation>({
      maxRetry: int32().optional(),
      retryPeriod: optionalString,
      minHealthyPeriod: optionalString,
    }).optional(),
    machineNamingStrategy: machineNaming('v1beta1'),
  };
}

function v1beta2SettingsShape(): Shape<New.KubeadmControlPlaneSettings> {
  return {
    kubeadmConfigSpec: v1beta2KubeadmConfigSpec().optional(),
    rollout: nonEmptyObject<New.ControlPlaneRollout>({
      after: timestamp().optional(),
      before: nonEmptyObject<Both.RolloutBefore>({ certificatesExpiryDays: int32(7).optional() }).optional(),
      strategy: nonEmptyObject<New.ControlPlaneRolloutStrategy>({
        type: z.enum(['RollingUpdate']),
        rollingUpdate: rollingUpdate('v1beta2'),
      }).optional(),
    }).optional(),
    remediation: nonEmptyObject<New.ControlPlaneRemediation>({
      maxRetry: int32().optional(),
      retryPeriodSeconds: optionalSeconds(),
      minHealthyPeriodSeconds: optionalSeconds(),
    }).optional(),
    machineNaming: machineNaming('v1beta2'),
  };
}

function sizeShape(): Shape<Both.ControlPlaneSize> {
  return { replicas: counter(), version: text(MAX_VERSION) };
}

function v1beta1MachineShape(): Shape<Old.ControlPlaneTemplateMachineTemplate> {
  return { metadata: templateMetadata('v1beta1'), taints: taints(), ...nodeTimeoutsShape() };
}

function v1beta2MachineShape(): Shape<New.ControlPlaneTemplateMachineSpec> {
  return { taints: taints(), deletion: deletion() };
}

function v1beta1TemplateSpec(): z.ZodType<Old.KubeadmControlPlaneTemplateSpec> {
  const machineTemplate = object<Old.ControlPlaneTemplateMachineTemplate>(v1beta1MachineShape()).optional();
  const spec = object<Old.KubeadmControlPlaneTemplateResourceSpec>({ machineTemplate, ...v1beta1SettingsShape() });
  return templateSpecOf('v1beta1', spec);
}

function v1beta2TemplateSpec(): z.ZodType<New.KubeadmControlPlaneTemplateSpec> {
  const machineSpec = nonEmptyObject<New.ControlPlaneTemplateMachineSpec>(v1beta2MachineShape());
  const machineTemplate = partialTemplate('v1beta2', machineSpec).optional();
  const spec = nonEmptyObject<New.KubeadmControlPlaneTemplateResourceSpec>({
    machineTemplate,
    ...v1beta2SettingsShape(),
  });
  return object<New.KubeadmControlPlaneTemplateSpec>({ template: partialTemplate('v1beta2', spec) });
}

function statusShape(version: Version): Shape<Both.KubeadmControlPlaneStatusBase> {
  return { ...ownerStatusShape(version), version: optionalText(MAX_VERSION) };
}

function legacyStatusShape(): Shape<New.DeprecatedControlPlaneStatus> {
  return {
    ...legacyFailureShape(),
    readyReplicas: counter(),
    unavailableReplicas: counter(),
    updatedReplicas: counter(),
  };
}

/** The schema of a v1beta1 KubeadmControlPlane. */
export const V1Beta1KubeadmControlPlaneSchema: z.ZodType<Old.KubeadmControlPlane> = resource(
  CONTROL_PLANE_V1BETA1,
  'KubeadmControlPlane',
  () => ({
    spec: object<Old.KubeadmControlPlaneSpec>({
      ...sizeShape(),
      machineTemplate: object<Old.ControlPlaneMachineTemplate>({
        infrastructureRef: objectReference(),
        readinessGates: gates('v1beta1'),
        ...v1beta1MachineShape(),
      }),
      ...v1beta1SettingsShape(),
    }).optional(),
    status: object<Old.KubeadmControlPlaneStatus>({
      ...statusShape('v1beta1'),
      ...legacyStatusShape(),
      initialized: optionalBoolean,
      ready: optionalBoolean,
      lastRemediation: object<Old.LastRemediation>({
        machine: text(MAX_NAME),
        retryCount: int32(),
        timestamp: timestamp(),
      }).optional(),
      v1beta2: promotedStatus(),
    }).optional(),
  }),
);

/** The schema of a v1beta2 KubeadmControlPlane. */
export const V1Beta2KubeadmControlPlaneSchema: z.ZodType<New.KubeadmControlPlane> = resource(
  CONTROL_PLANE_V1BETA2,
  'KubeadmControlPlane',
  () => ({
    spec: object<New.KubeadmControlPlaneSpec>({
      ...sizeShape(),
      machineTemplate: object<New.ControlPlaneMachineTemplate>({
        metadata: templateMetadata('v1beta2'),
        spec: object<New.ControlPlaneMachineSpec>({
          infrastructureRef: contractReference(),
          readinessGates: gates('v1beta2'),
          ...v1beta2MachineShape(),
        }),
      }),
      ...v1beta2SettingsShape(),
    }),
    status: nonEmptyObject<New.KubeadmControlPlaneStatus>({
      ...promotedStatusShape(),
      ...statusShape('v1beta2'),
      initialization: nonEmptyObject<New.ControlPlaneInitializationStatus>({
        controlPlaneInitialized: optionalBoolean,
      }).optional(),
      lastRemediation: object<New.LastRemediation>({
        machine: text(MAX_NAME),
        retryCount: int32(0),
        time: timestamp(),
      }).optional(),
      deprecated: deprecated<New.DeprecatedControlPlaneStatus>(legacyStatusShape()),
    }).optional(),
  }),
);

/** The schema of a v1beta1 KubeadmControlPlaneTemplate. */
export const V1Beta1KubeadmControlPlaneTemplateSchema: z.ZodType<Old.KubeadmControlPlaneTemplate> = resource(
  CONTROL_PLANE_V1BETA1,
  'KubeadmControlPlaneTemplate',
  () => ({
    spec: v1beta1TemplateSpec().optional(),
  }),
);

/** The schema of a v1beta2 KubeadmControlPlaneTemplate. */
export const V1Beta2KubeadmControlPlaneTemplateSchema: z.ZodType<New.KubeadmControlPlaneTemplate> = resource(
  CONTROL_PLANE_V1BETA2,
  'KubeadmControlPlaneTemplate',
  () => ({
    spec: v1beta2TemplateSpec().optional(),
  }),
);

/** The schema of a v1beta1 KubeadmControlPlaneList. */
export const V1Beta1KubeadmControlPlaneListSchema: z.ZodType<Old.KubeadmControlPlaneList> = listOf(
  V1Beta1KubeadmControlPlaneSchema,
);

/** The schema of a v1beta2 KubeadmControlPlaneList. */
export const V1Beta2KubeadmControlPlaneListSchema: z.ZodType<New.KubeadmControlPlaneList> = listOf(
  V1Beta2KubeadmControlPlaneSchema,
);

/** The schema of a v1beta1 KubeadmControlPlaneTemplateList. */
export const V1Beta1KubeadmControlPlaneTemplateListSchema: z.ZodType<Old.KubeadmControlPlaneTemplateList> = listOf(
  V1Beta1KubeadmControlPlaneTemplateSchema,
);

/** The schema of a v1beta2 KubeadmControlPlaneTemplateList. */
export const V1Beta2KubeadmControlPlaneTemplateListSchema: z.ZodType<New.KubeadmControlPlaneTemplateList> = listOf(
  V1Beta2KubeadmControlPlaneTemplateSchema,
);
