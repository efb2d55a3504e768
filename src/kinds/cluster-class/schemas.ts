import * as z from 'zod';
import { MAX_VERSION } from '../../kube/limits.js';
import {
  atomic,
  atomicIn,
  filledIn,
  freeForm,
  int64,
  keyed,
  listIn,
  nonEmptyObject,
  object,
  openObject,
  optionalText,
  type Shape,
  sectionIn,
  stringMap,
  text,
  withServerDefault,
} from '../../kube/schemas/builders.js';
import { v1beta1ConditionsShape, v1beta2ConditionsShape } from '../../kube/schemas/conditions.js';
import {
  listOf,
  objectReference,
  observedGeneration,
  optionalBoolean,
  resource,
  templateMetadata,
} from '../../kube/schemas/metadata.js';
import type { Version } from '../../kube/versions.js';
import type { Workers } from '../cluster/common.js';
import { minReadySeconds } from '../cluster/schemas.js';
import { CORE_V1BETA1, CORE_V1BETA2 } from '../machine/constants.js';
import {
  deletion,
  failureDomain,
  gates,
  groupAndVersion,
  kindName,
  nodeTimeoutsShape,
  taints,
  templateReference,
} from '../machine/schemas.js';
import {
  v1beta1Strategy,
  v1beta2Strategy,
  workerDeletion,
  workerHealthCheckShape,
} from '../machine-deployment/schemas.js';
import type { WorkerHealthCheck } from '../machine-deployment/v1beta2.js';
import { v1beta1HealthCheckShape, v1beta2HealthCheckShape } from '../machine-health-check/schemas.js';
import type { HealthCheck as V1Beta1HealthCheck } from '../machine-health-check/v1beta1.js';
import type { HealthCheck as V1Beta2HealthCheck } from '../machine-health-check/v1beta2.js';
import type * as Both from './common.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

function naming(version: Version): z.ZodOptional<z.ZodType<Both.ClassNaming>> {
  return sectionIn<Both.ClassNaming>(version, { template: optionalText(1024) }).optional();
}

function validationRule(): z.ZodType<Both.VariableValidationRule> {
  const reason = z.enum(['FieldValueInvalid', 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate']);
  return object<Both.VariableValidationRule>({
    rule: text(4096),
    message: optionalText(512),
    messageExpression: optionalText(1024),
    reason: withServerDefault(reason, 'FieldValueInvalid').optional(),
    fieldPath: optionalText(512),
  });
}

function variableJsonSchema(version: Version): z.ZodType<Both.VariableJsonSchema> {
  const anyJson = freeForm().optional();
  const bound = int64().optional();
  return sectionIn<Both.VariableJsonSchema>(version, {
    type: z.enum(['object', 'array', 'string', 'integer', 'number', 'boolean']).optional(),
    description: optionalText(4096),
    example: anyJson,
    default: anyJson,
    enum: atomicIn(version, freeForm(), 100).optional(),
    properties: anyJson,
    additionalProperties: anyJson,
    required: listIn(version, text(256), 1000).optional(),
    minProperties: bound,
    maxProperties: bound,
    items: anyJson,
    minItems: bound,
    maxItems: bound,
    uniqueItems: optionalBoolean,
    format: optionalText(32),
    pattern: optionalText(512),
    minLength: bound,
    maxLength: bound,
    minimum: bound,
    exclusiveMinimum: optionalBoolean,
    maximum: bound,
    exclusiveMaximum: optionalBoolean,
    allOf: anyJson,
    anyOf: anyJson,
    oneOf: anyJson,
    not: anyJson,
    'x-kubernetes-int-or-string': optionalBoolean,
    'x-kubernetes-preserve-unknown-fields': optionalBoolean,
    'x-kubernetes-validations': keyed(filledIn(version, validationRule(), 100), 'rule').optional(),
    'x-metadata': templateMetadata(version),
  });
}

function definitionShape(version: Version): Shape<Both.VariableDefinitionBase> {
  return {
    required: z.boolean(),
    schema: object<Both.VariableSchema>({ openAPIV3Schema: variableJsonSchema(version) }),
  };
}

function patchSelector(version: Version): z.ZodType<Both.PatchSelector> {
  const classes = object<Both.WorkerClassMatch>({ names: atomicIn(version, text(256), 100).optional() }).optional();
  return object<Both.PatchSelector>({
    apiVersion: version === 'v1beta2' ? groupAndVersion() : text(512),
    kind: version === 'v1beta2' ? kindName() : text(256),
    matchResources: sectionIn<Both.PatchMatchResources>(version, {
      controlPlane: optionalBoolean,
      infrastructureCluster: optionalBoolean,
      machineDeploymentClass: classes,
      machinePoolClass: classes,
    }),
  });
}

function patchShape(version: Version): Shape<Omit<Both.ClassPatchOf<never>, 'external'>> {
  const jsonPatch = object<Both.ClassJsonPatch>({
    op: z.enum(['add', 'replace', 'remove']),
    path: text(512),
    value: freeForm().optional(),
    valueFrom: object<Both.JsonPatchValueSource>({
      variable: optionalText(256),
      template: optionalText(10_240),
    }).optional(),
  });
  const definition = object<Both.PatchDefinition>({
    selector: patchSelector(version),
    jsonPatches: listIn(version, jsonPatch, 100),
  });
  return {
    name: text(256),
    description: optionalText(1024),
    enabledIf: optionalText(256),
    definitions: atomicIn(version, definition, 100).optional(),
  };
}

function extensionName(): z.ZodOptional<z.ZodString> {
  return optionalText(512);
}

function externalPatchShape(): Shape<Both.ExternalPatchBase> {
  return { discoverVariablesExtension: extensionName(), settings: stringMap().optional() };
}

function workerShape(version: Version): Shape<Both.WorkerClassBase> {
  return { class: text(256), minReadySeconds: minReadySeconds(version), taints: taints() };
}

function deploymentShape(version: Version): Shape<Both.MachineDeploymentClassBase> {
  return { ...workerShape(version), failureDomain: failureDomain().optional(), readinessGates: gates(version) };
}

function poolShape(version: Version): Shape<Both.MachinePoolClassBase> {
  return { ...workerShape(version), failureDomains: atomicIn(version, failureDomain(), 100).optional() };
}

function specShape(version: Version): Shape<Omit<Both.ClusterClassSpecBase<never, never>, 'variables' | 'patches'>> {
  const external = nonEmptyObject<Both.ExternalUpgrade>({ generateUpgradePlanExtension: extensionName() });
  return {
    availabilityGates: gates(version),
    kubernetesVersions: atomic(z.array(text(MAX_VERSION)).min(1).max(100)).optional(),
    upgrade: nonEmptyObject<Both.ClassUpgrade>({ external: external.optional() }).optional(),
  };
}

function v1beta1Spec(): z.ZodType<Old.ClusterClassSpec> {
  const classTemplate = object<Old.ClassTemplate>({ ref: objectReference() });
  const metadata = templateMetadata('v1beta1');
  const namingStrategy = naming('v1beta1');
  const machineHealthCheck = object<V1Beta1HealthCheck>(v1beta1HealthCheckShape()).optional();
  const template = object<Old.WorkerClassTemplate>({
    metadata,
    bootstrap: classTemplate,
    infrastructure: classTemplate,
  });
  const controlPlane = object<Old.ControlPlaneClass>({
    ref: objectReference(),
    metadata,
    machineInfrastructure: classTemplate.optional(),
    machineHealthCheck,
    namingStrategy,
    readinessGates: gates('v1beta1'),
    taints: taints(),
    ...nodeTimeoutsShape(),
  });
  const deployment = object<Old.MachineDeploymentClass>({
    ...deploymentShape('v1beta1'),
    ...nodeTimeoutsShape(),
    template,
    namingStrategy,
    machineHealthCheck,
    strategy: v1beta1Strategy(),
  });
  const pool = object<Old.MachinePoolClass>({
    ...poolShape('v1beta1'),
    ...nodeTimeoutsShape(),
    template,
    namingStrategy,
  });
  const variable = object<Old.ClassVariable>({ name: text(256), ...definitionShape('v1beta1'), metadata });
  const external = object<Old.ExternalPatch>({
    generateExtension: extensionName(),
    validateExtension: extensionName(),
    ...externalPatchShape(),
  });
  const patch = object<Old.ClassPatch>({ ...patchShape('v1beta1'), external: external.optional() });
  return object<Old.ClusterClassSpec>({
    infrastructure: classTemplate.optional(),
    infrastructureNamingStrategy: namingStrategy,
    controlPlane: controlPlane.optional(),
    workers: object<Workers<Old.MachineDeploymentClass, Old.MachinePoolClass>>({
      machineDeployments: keyed(z.array(deployment).max(100), 'class').optional(),
      machinePools: keyed(z.array(pool).max(100), 'class').optional(),
    }).optional(),
    variables: listIn('v1beta1', variable, 1000).optional(),
    patches: listIn('v1beta1', patch, 1000).optional(),
    ...specShape('v1beta1'),
  });
}

function v1beta2Spec(): z.ZodType<New.ClusterClassSpec> {
  const templateRef = templateReference();
  const classTemplate = object<New.ClassTemplate>({ templateRef });
  const metadata = templateMetadata('v1beta2');
  const templatesShape: Shape<New.WorkerClassTemplates> = {
    metadata,
    bootstrap: classTemplate,
    infrastructure: classTemplate,
    naming: naming('v1beta2'),
  };
  const controlPlane = object<New.ControlPlaneClass>({
    templateRef,
    metadata,
    machineInfrastructure: classTemplate.optional(),
    healthCheck: nonEmptyObject<V1Beta2HealthCheck>(v1beta2HealthCheckShape()).optional(),
    naming: naming('v1beta2'),
    readinessGates: gates('v1beta2'),
    taints: taints(),
    deletion: deletion(),
  });
  const deployment = object<New.MachineDeploymentClass>({
    ...deploymentShape('v1beta2'),
    ...templatesShape,
    healthCheck: nonEmptyObject<WorkerHealthCheck>(workerHealthCheckShape()).optional(),
    deletion: workerDeletion(),
    rollout: nonEmptyObject<New.MachineDeploymentClassRollout>({ strategy: v1beta2Strategy() }).optional(),
  });
  const pool = object<New.MachinePoolClass>({ ...poolShape('v1beta2'), ...templatesShape, deletion: deletion() });
  const variable = object<New.ClassVariable>({
    name: text(256),
    ...definitionShape('v1beta2'),
    deprecatedV1Beta1Metadata: metadata,
  });
  const external = object<New.ExternalPatch>({
    generatePatchesExtension: extensionName(),
    validateTopologyExtension: extensionName(),
    ...externalPatchShape(),
  });
  const patch = object<New.ClassPatch>({ ...patchShape('v1beta2'), external: external.optional() });
  return object<New.ClusterClassSpec>({
    infrastructure: object<New.InfrastructureClass>({ templateRef, naming: naming('v1beta2') }),
    controlPlane,
    workers: nonEmptyObject<Workers<New.MachineDeploymentClass, New.MachinePoolClass>>({
      machineDeployments: keyed(z.array(deployment).min(1).max(100), 'class').optional(),
      machinePools: keyed(z.array(pool).min(1).max(100), 'class').optional(),
    }).optional(),
    variables: listIn('v1beta2', variable, 1000).optional(),
    patches: listIn('v1beta2', patch, 1000).optional(),
    ...specShape('v1beta2'),
  });
}

function discoveredVariables<Definition>(
  version: Version,
  definition: z.ZodType<Definition>,
): z.ZodOptional<z.ZodType<Both.DiscoveredVariable<Definition>[]>> {
  const variable = openObject({
    name: text(256),
    definitions: listIn(version, definition, 100),
    definitionsConflict: optionalBoolean,
  });
  return atomicIn(version, variable, 1000).optional();
}

function v1beta1Status(): z.ZodType<Old.ClusterClassStatus> {
  const definition = object<Old.DiscoveredDefinition>({
    from: text(256),
    ...definitionShape('v1beta1'),
    metadata: templateMetadata('v1beta1'),
  });
  return object<Old.ClusterClassStatus>({
    ...v1beta1ConditionsShape(),
    variables: discoveredVariables('v1beta1', definition),
    observedGeneration: observedGeneration('v1beta1'),
  });
}

function v1beta2Status(): z.ZodType<New.ClusterClassStatus> {
  const definition = object<New.DiscoveredDefinition>({
    from: text(256),
    ...definitionShape('v1beta2'),
    deprecatedV1Beta1Metadata: templateMetadata('v1beta2'),
  });
  return nonEmptyObject<New.ClusterClassStatus>({
    ...v1beta2ConditionsShape(),
    variables: discoveredVariables('v1beta2', definition),
    observedGeneration: observedGeneration('v1beta2'),
  });
}

/** The schema of a v1beta1 ClusterClass. */
export const V1Beta1ClusterClassSchema: z.ZodType<Old.ClusterClass> = resource(CORE_V1BETA1, 'ClusterClass', () => ({
  spec: v1beta1Spec().optional(),
  status: v1beta1Status().optional(),
}));

/** The schema of a v1beta2 ClusterClass. */
export const V1Beta2ClusterClassSchema: z.ZodType<New.ClusterClass> = resource(CORE_V1BETA2, 'ClusterClass', () => ({
  spec: v1beta2Spec(),
  status: v1beta2Status().optional(),
}));

/** The schema of a v1beta1 ClusterClassList. */
export const V1Beta1ClusterClassListSchema: z.ZodType<Old.ClusterClassList> = listOf(V1Beta1ClusterClassSchema);

/** The schema of a v1beta2 ClusterClassList. */
export const V1Beta2ClusterClassListSchema: z.ZodType<New.ClusterClassList> = listOf(V1Beta2ClusterClassSchema);
