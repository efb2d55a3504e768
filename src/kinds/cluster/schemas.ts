import * as z from 'zod';
import type { DeprecatedFailure } from '../../kube/deprecated.js';
import { MAX_NAME, MAX_VERSION } from '../../kube/limits.js';
import { DNS_LABEL } from '../../kube/patterns.js';
import {
  freeForm,
  int32,
  keyed,
  listIn,
  nonEmptyObject,
  object,
  optionalSeconds,
  optionalText,
  type Shape,
  sectionIn,
  stringMap,
  text,
  timestamp,
} from '../../kube/schemas/builders.js';
import { conditionsShape, deprecated } from '../../kube/schemas/conditions.js';
import {
  listOf,
  objectReference,
  observedGeneration,
  optionalBoolean,
  resource,
  templateMetadata,
} from '../../kube/schemas/metadata.js';
import type { Version } from '../../kube/versions.js';
import { CORE_V1BETA1, CORE_V1BETA2 } from '../machine/constants.js';
import {
  contractReference,
  deletion,
  dnsName,
  failureDomain,
  gates,
  legacyFailureShape,
  nodeTimeoutsShape,
  taints,
} from '../machine/schemas.js';
import {
  deploymentRollout,
  v1beta1Strategy,
  workerDeletion,
  workerHealthCheckShape,
} from '../machine-deployment/schemas.js';
import { v1beta1HealthCheckShape, v1beta2HealthCheckShape } from '../machine-health-check/schemas.js';
import { counter, versionCount } from '../machine-pool/schemas.js';
import type * as Both from './common.js';
import { ClusterPhase } from './constants.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** v1beta1 takes any number, since Go clients write a port that is not known yet as 0. */
function port(version: Version): z.ZodOptional<z.ZodNumber> {
  return (version === 'v1beta2' ? int32(1).max(65_535) : int32()).optional();
}

export function apiEndpoint(version: Version): z.ZodOptional<z.ZodType<Both.ApiEndpoint>> {
  const host = text(512, version === 'v1beta2' ? 1 : 0).optional();
  return sectionIn<Both.ApiEndpoint>(version, { host, port: port(version) }).optional();
}

function failureDomainShape(): Shape<Both.FailureDomainTraits> {
  return { controlPlane: optionalBoolean, attributes: stringMap().optional() };
}

export function v1beta1FailureDomains(): z.ZodOptional<z.ZodType<Old.FailureDomains>> {
  return z.record(z.string(), object<Both.FailureDomainTraits>(failureDomainShape())).optional();
}

export function v1beta2FailureDomains(): z.ZodOptional<z.ZodType<New.FailureDomain[]>> {
  const domain = object<New.FailureDomain>({ name: failureDomain(), ...failureDomainShape() });
  return keyed(z.array(domain).min(1).max(100), 'name').optional();
}

/** The `minReadySeconds` of a worker in a topology or class. */
export function minReadySeconds(version: Version): z.ZodOptional<z.ZodNumber> {
  return version === 'v1beta2' ? optionalSeconds() : int32().optional();
}

function specShape(
  version: Version,
): Shape<Omit<Both.ClusterSpecBase<never>, 'controlPlaneRef' | 'infrastructureRef'>> {
  const ranges = object<Both.NetworkRanges>({ cidrBlocks: listIn(version, text(43), 100) }).optional();
  return {
    paused: optionalBoolean,
    clusterNetwork: sectionIn<Both.ClusterNetwork>(version, {
      apiServerPort: port(version),
      pods: ranges,
      services: ranges,
      serviceDomain: optionalText(MAX_NAME),
    }).optional(),
    controlPlaneEndpoint: apiEndpoint(version),
    availabilityGates: gates(version),
  };
}

function variableShape(): Shape<Both.ClusterVariableBase> {
  return { name: text(256), value: freeForm() };
}

function partShape(version: Version): Shape<Omit<Both.TopologyPartBase<never>, 'variables'>> {
  return { metadata: templateMetadata(version), replicas: counter(), taints: taints() };
}

function workerShape(version: Version): Shape<Omit<Both.WorkerTopologyBase<never>, 'variables'>> {
  return {
    class: text(256),
    name: version === 'v1beta2' ? dnsName(63) : text(63),
    ...partShape(version),
    minReadySeconds: minReadySeconds(version),
  };
}

function topologyRollout(): z.ZodOptional<z.ZodType<Both.TopologyRollout>> {
  return nonEmptyObject<Both.TopologyRollout>({ after: timestamp().optional() }).optional();
}

function classNamespace(): z.ZodOptional<z.ZodString> {
  return text(63).regex(DNS_LABEL).optional();
}

function v1beta1Topology(): z.ZodType<Old.Topology> {
  const variable = object<Old.ClusterVariable>({ ...variableShape(), definitionFrom: text(256, 0).optional() });
  const variables = keyed(z.array(variable).max(1000), 'name').optional();
  const overrides = object<Both.VariableOverrides<Old.ClusterVariable>>({ overrides: variables }).optional();
  const machineHealthCheck = object<Old.TopologyHealthCheck>({
    enable: optionalBoolean,
    ...v1beta1HealthCheckShape(),
  }).optional();
  const machinesShape = {
    ...nodeTimeoutsShape(),
    variables: overrides,
    readinessGates: gates('v1beta1'),
    machineHealthCheck,
    rollout: topologyRollout(),
  };
  const deployment = object<Old.MachineDeploymentTopology>({
    ...workerShape('v1beta1'),
    ...machinesShape,
    failureDomain: failureDomain().optional(),
    strategy: v1beta1Strategy(),
  });
  const pool = object<Old.MachinePoolTopology>({
    ...workerShape('v1beta1'),
    ...nodeTimeoutsShape(),
    variables: overrides,
    failureDomains: listIn('v1beta1', failureDomain(), 100).optional(),
  });
  return object<Old.Topology>({
    class: text(MAX_NAME),
    classNamespace: classNamespace(),
    version: text(MAX_VERSION),
    rolloutAfter: timestamp().optional(),
    controlPlane: object<Old.ControlPlaneTopology>({ ...partShape('v1beta1'), ...machinesShape }).optional(),
    workers: object<Both.Workers<Old.MachineDeploymentTopology, Old.MachinePoolTopology>>({
      machineDeployments: keyed(z.array(deployment).max(2000), 'name').optional(),
      machinePools: keyed(z.array(pool).max(2000), 'name').optional(),
    }).optional(),
    variables,
  });
}

function v1beta2Topology(): z.ZodType<New.Topology> {
  const variables = keyed(z.array(object<New.ClusterVariable>(variableShape())).min(1).max(1000), 'name').optional();
  const overrides = nonEmptyObject<Both.VariableOverrides<New.ClusterVariable>>({ overrides: variables }).optional();
  const controlPlane = nonEmptyObject<New.ControlPlaneTopology>({
    ...partShape('v1beta2'),
    variables: overrides,
    readinessGates: gates('v1beta2'),
    healthCheck: nonEmptyObject<New.ControlPlaneTopologyHealthCheck>({
      enabled: optionalBoolean,
      ...v1beta2HealthCheckShape(),
    }).optional(),
    deletion: deletion(),
    rollout: topologyRollout(),
  });
  const deployment = object<New.MachineDeploymentTopology>({
    ...workerShape('v1beta2'),
    variables: overrides,
    failureDomain: failureDomain().optional(),
    readinessGates: gates('v1beta2'),
    healthCheck: nonEmptyObject<New.MachineDeploymentTopologyHealthCheck>({
      enabled: optionalBoolean,
      ...workerHealthCheckShape(),
    }).optional(),
    deletion: workerDeletion(),
    rollout: deploymentRollout(),
  });
  const pool = object<New.MachinePoolTopology>({
    ...workerShape('v1beta2'),
    variables: overrides,
    failureDomains: listIn('v1beta2', failureDomain(), 100).optional(),
    deletion: deletion(),
  });
  return object<New.Topology>({
    classRef: object<New.ClusterClassReference>({ name: dnsName(), namespace: classNamespace() }),
    version: text(MAX_VERSION),
    controlPlane: controlPlane.optional(),
    workers: nonEmptyObject<Both.Workers<New.MachineDeploymentTopology, New.MachinePoolTopology>>({
      machineDeployments: keyed(z.array(deployment).min(1).max(2000), 'name').optional(),
      machinePools: keyed(z.array(pool).min(1).max(2000), 'name').optional(),
    }).optional(),
    variables,
  });
}

function statusShape(version: Version): Shape<Both.ClusterStatusBase> {
  return { phase: z.enum(ClusterPhase).optional(), observedGeneration: observedGeneration(version) };
}

function promotedShape(): Shape<Both.ClusterV1Beta2Status> {
  const replicas = object<Both.ClusterReplicaStatus>({
    desiredReplicas: counter(),
    replicas: counter(),
    readyReplicas: counter(),
    availableReplicas: counter(),
    upToDateReplicas: counter(),
    versions: listIn('v1beta2', versionCount(), 32).optional(),
    upgradePlan: listIn('v1beta2', object<Both.UpgradeStep>({ version: text(MAX_VERSION) }), 32).optional(),
  }).optional();
  return { ...conditionsShape(), controlPlane: replicas, workers: replicas };
}

/** The schema of a v1beta1 Cluster. */
export const V1Beta1ClusterSchema: z.ZodType<Old.Cluster> = resource(CORE_V1BETA1, 'Cluster', () => ({
  spec: object<Old.ClusterSpec>({
    ...specShape('v1beta1'),
    controlPlaneRef: objectReference().optional(),
    infrastructureRef: objectReference().optional(),
    topology: v1beta1Topology().optional(),
  }).optional(),
  status: object<Old.ClusterStatus>({
    ...statusShape('v1beta1'),
    ...legacyFailureShape(),
    infrastructureReady: optionalBoolean,
    controlPlaneReady: optionalBoolean,
    failureDomains: v1beta1FailureDomains(),
    v1beta2: object<Both.ClusterV1Beta2Status>(promotedShape()).optional(),
  }).optional(),
}));

/** The schema of a v1beta2 Cluster. */
export const V1Beta2ClusterSchema: z.ZodType<New.Cluster> = resource(CORE_V1BETA2, 'Cluster', () => ({
  spec: nonEmptyObject<New.ClusterSpec>({
    ...specShape('v1beta2'),
    controlPlaneRef: contractReference().optional(),
    infrastructureRef: contractReference().optional(),
    topology: v1beta2Topology().optional(),
  }),
  status: nonEmptyObject<New.ClusterStatus>({
    ...promotedShape(),
    ...statusShape('v1beta2'),
    initialization: nonEmptyObject<New.ClusterInitializationStatus>({
      infrastructureProvisioned: optionalBoolean,
      controlPlaneInitialized: optionalBoolean,
    }).optional(),
    failureDomains: v1beta2FailureDomains(),
    deprecated: deprecated<DeprecatedFailure>(legacyFailureShape()),
  }).optional(),
}));

/** The schema of a v1beta1 ClusterList. */
export const V1Beta1ClusterListSchema: z.ZodType<Old.ClusterList> = listOf(V1Beta1ClusterSchema);

/** The schema of a v1beta2 ClusterList. */
export const V1Beta2ClusterListSchema: z.ZodType<New.ClusterList> = listOf(V1Beta2ClusterSchema);
