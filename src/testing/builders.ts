// Valid objects as a provider finds them once Cluster API has done its part. The defaults of all the builders fit together.
import { base64, utf8 } from '../json/encoding.js';
import { requireObject, requireString } from '../json/require.js';
import type { Cluster } from '../kinds/cluster/v1beta2.js';
import type { Machine, MachineSpec } from '../kinds/machine/v1beta2.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { ObjectMeta, Resource } from '../kube/metadata.js';
import { Label } from '../kube/names.js';
import { type Changes, withChanges } from './changes.js';

/** The fields of a Node that Cluster API and the planners read. */
export interface TestNode extends Resource<'v1', 'Node'> {
  /** Its instance, and whether Pods may run there. */
  spec: { providerID?: string; unschedulable?: boolean; taints?: { key: string; value?: string; effect: string }[] };
  /** What its kubelet reports. */
  status: {
    nodeInfo: { kubeletVersion: string };
    conditions: { type: string; status: string; reason?: string; message?: string; lastTransitionTime?: string }[];
  };
}

/** A Secret, with its values in base64. */
export interface TestSecret extends Resource<'v1', 'Secret'> {
  /** What it is for. */
  type: string;
  /** Its values. */
  data: Record<string, string>;
}

const API_VERSION = 'cluster.x-k8s.io/v1beta2';
const INFRA_GROUP = 'infrastructure.cluster.x-k8s.io';
const CLUSTER = 'demo';
const SECRET = 'bootstrap';
const VERSION = 'v1.34.1';
const LONG_AGO = '2000-01-01T00:00:00Z';

/** A planner needs these to write to an object, or to make it an owner. */
export function asStored<T extends { apiVersion: string; kind: string; metadata: ObjectMeta }>(object: T): T {
  const { namespace, name } = requireObject(object.metadata, 'metadata');
  const uid = ['uid', object.kind, namespace, name].filter(Boolean).join('-');
  const generation = object.apiVersion === 'v1' ? {} : { generation: 1 };
  return { ...object, metadata: { uid, resourceVersion: '1', ...generation, ...object.metadata } };
}

function build<T extends Resource<string, string>>(defaults: T, changes: unknown): T {
  return asStored(withChanges(defaults, requireObject(changes ?? {}, 'changes')));
}

function memberMetadata(name: string, clusterName: string | undefined): ObjectMeta {
  return { name, namespace: 'default', labels: { [Label.ClusterName]: clusterName ?? CLUSTER } };
}

function machineSpec(kind: string, name: string, clusterName: string | undefined): MachineSpec {
  return {
    clusterName: clusterName ?? CLUSTER,
    version: VERSION,
    bootstrap: { dataSecretName: SECRET },
    infrastructureRef: { apiGroup: INFRA_GROUP, kind, name },
  };
}

/**
 * The Cluster `demo` in the namespace `default`, whose infrastructure is provisioned.
 *
 * @throws {ClusterApiError} If `changes` is no object.
 * @example
 * const paused = buildCluster({ spec: { paused: true } });
 */
export function buildCluster(changes?: Changes<Cluster>): Cluster {
  const defaults: Cluster = {
    apiVersion: API_VERSION,
    kind: 'Cluster',
    metadata: { name: CLUSTER, namespace: 'default' },
    spec: { infrastructureRef: { apiGroup: INFRA_GROUP, kind: 'AcmeCluster', name: CLUSTER } },
    status: { initialization: { infrastructureProvisioned: true } },
  };
  return build(defaults, changes);
}

/**
 * The Machine `worker` of the Cluster `demo`, whose bootstrap data is in the Secret `bootstrap`.
 *
 * @throws {ClusterApiError} If `changes` is no object.
 * @example
 * const machine = buildMachine({ spec: { failureDomain: 'zone-a' } });
 */
export function buildMachine(changes?: Changes<Machine>): Machine {
  const clusterName = changes?.spec?.clusterName;
  const defaults: Machine = {
    apiVersion: API_VERSION,
    kind: 'Machine',
    metadata: memberMetadata('worker', clusterName),
    spec: machineSpec('AcmeMachine', changes?.metadata?.name ?? 'worker', clusterName),
  };
  return build(defaults, changes);
}

/**
 * The MachinePool `workers` of the Cluster `demo`, with one replica, whose bootstrap data is in the Secret `bootstrap`.
 *
 * @throws {ClusterApiError} If `changes` is no object.
 * @example
 * const machinePool = buildMachinePool({ spec: { replicas: 3 } });
 */
export function buildMachinePool(changes?: Changes<MachinePool>): MachinePool {
  const clusterName = changes?.spec?.clusterName ?? CLUSTER;
  const spec = machineSpec('AcmeMachinePool', changes?.metadata?.name ?? 'workers', clusterName);
  const defaults: MachinePool = {
    apiVersion: API_VERSION,
    kind: 'MachinePool',
    metadata: memberMetadata('workers', clusterName),
    spec: { clusterName, replicas: 1, template: { spec } },
  };
  return build(defaults, changes);
}

/**
 * The Node `worker`, which has long been Ready, with the version that the other builders ask for.
 *
 * @throws {ClusterApiError} If `changes` is no object.
 * @example
 * const node = buildNode({ metadata: { name: instance.name }, spec: { providerID: instance.providerID } });
 */
export function buildNode(changes?: Changes<TestNode>): TestNode {
  const ready = { type: 'Ready', status: 'True', reason: 'KubeletReady', lastTransitionTime: LONG_AGO };
  const defaults: TestNode = {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'worker' },
    spec: {},
    status: { nodeInfo: { kubeletVersion: VERSION }, conditions: [ready] },
  };
  return build(defaults, changes);
}

/**
 * The Secret `bootstrap`, as a bootstrap provider writes it, with `userData` as its value.
 *
 * @throws {ClusterApiError} If `userData` is no string, or `changes` is no object.
 * @example
 * const rotated = buildBootstrapSecret('#cloud-config with a new token');
 */
export function buildBootstrapSecret(userData = '#cloud-config', changes?: Changes<TestSecret>): TestSecret {
  const defaults: TestSecret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: memberMetadata(SECRET, CLUSTER),
    type: 'cluster.x-k8s.io/secret',
    data: { format: base64(utf8('cloud-config')), value: base64(utf8(requireString(userData, 'userData'))) },
  };
  return build(defaults, changes);
}
