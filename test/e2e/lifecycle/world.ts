// The example provider, installed from its own manifests, and the objects of a cluster that uses it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StateFile } from '../../../docs/examples/cloud/state.js';
import { AcmeCluster } from '../../../docs/examples/provider/kind.js';
import { writeRelease } from '../../support/example-release.js';
import { BOOTSTRAP, CLUSTER } from '../../support/objects.js';
import { flags, HOST } from '../processes.js';

export const CORE = `${CLUSTER}/v1beta2`;
export const CLUSTER_NAME = 'demo';
export const FIRST_VERSION = 'v1.34.1';
export const FIRST_IMAGE = 'base-1';

export const SECRET = { apiVersion: 'v1', kind: 'Secret' };
const CONTROL_PLANE = { apiVersion: `controlplane.${CLUSTER}/v1beta2`, kind: 'PretendControlPlane' };
const CONFIG = { apiVersion: `${BOOTSTRAP}/v1beta2`, kind: 'PretendConfig' };

export const named = ({ apiVersion, kind }, name) => ({ apiVersion, kind, metadata: { name, namespace: 'default' } });
export const allOf = async (api, type) =>
  (await api.must('GET', `/apis/${type.apiVersion}/${type.kind.toLowerCase()}s`)).items;
export const allNodes = async (api) => (await api.must('GET', '/api/v1/nodes')).items;

const groupOf = ({ apiVersion }) => apiVersion.split('/')[0];
const referenceTo = (type, name) => ({ apiGroup: groupOf(type), kind: type.kind, name });

/** For the kinds of providers that are not under test. Their objects are created with a finished status. */
function freeFormCrd(type) {
  const plural = `${type.kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${groupOf(type)}`, labels: { [CORE]: 'v1beta2' } },
    spec: {
      group: groupOf(type),
      names: { kind: type.kind, plural },
      scope: 'Namespaced',
      versions: [{ name: 'v1beta2', served: true, storage: true, schema }],
    },
  };
}

/** The pretend cloud keeps all that it has in a file. */
function cloudIn(path) {
  const file = new StateFile(path);
  return {
    state: () => file.read(),
    instances: () => file.read().instances,
    lose: (name) =>
      file.change((state) => Object.assign(state, { instances: state.instances.filter((one) => one.name !== name) })),
  };
}

/** Gives the function that starts the provider, as its own ServiceAccount. */
export async function installProvider(cluster) {
  const { components } = writeRelease(cluster.folder);
  const isCrd = ({ kind }) => kind === 'CustomResourceDefinition';
  await cluster.install([...components.filter(isCrd), ...[CONTROL_PLANE, CONFIG].map(freeFormCrd)]);
  for (const object of components.filter((one) => !isCrd(one))) await cluster.api.create(object);

  const kubeconfig = await cluster.kubeconfigFor(components.find(({ kind }) => kind === 'ServiceAccount'));
  const cloud = join(cluster.folder, 'cloud.json');
  return async (options) => {
    const program = await cluster.runExample('provider/main.ts', ...flags({ kubeconfig, cloud, ...options }));
    return Object.assign(program, { cloud: cloudIn(cloud) });
  };
}

/** A Cluster whose workload cluster is the test's own API server. */
export function clusterObjects({ kubeconfig, port }) {
  const secret = named(SECRET, `${CLUSTER_NAME}-kubeconfig`);
  secret.metadata.labels = { [`${CLUSTER}/cluster-name`]: CLUSTER_NAME };
  return {
    secret: { ...secret, type: `${CLUSTER}/secret`, stringData: { value: readFileSync(kubeconfig, 'utf8') } },
    controlPlane: {
      ...named(CONTROL_PLANE, CLUSTER_NAME),
      spec: {},
      // Cluster API deletes a Machine's Node only if the control plane is external, or has Machines of its own.
      status: { initialization: { controlPlaneInitialized: true }, externalManagedControlPlane: true },
    },
    acmeCluster: {
      ...named(AcmeCluster, CLUSTER_NAME),
      spec: { zones: ['east', 'west'], controlPlaneEndpoint: { host: HOST, port } },
    },
    cluster: {
      ...named({ apiVersion: CORE, kind: 'Cluster' }, CLUSTER_NAME),
      spec: {
        infrastructureRef: referenceTo(AcmeCluster, CLUSTER_NAME),
        controlPlaneRef: referenceTo(CONTROL_PLANE, CLUSTER_NAME),
      },
    },
  };
}

export function poolObjects(type, name, hasMachines) {
  const spec = {
    clusterName: CLUSTER_NAME,
    version: FIRST_VERSION,
    bootstrap: { configRef: referenceTo(CONFIG, name) },
    infrastructureRef: referenceTo(type, name),
  };
  return {
    name,
    hasMachines,
    secret: { ...named(SECRET, name), stringData: { value: `#cloud-config for ${name}` } },
    config: { ...named(CONFIG, name), status: { initialization: { dataSecretCreated: true }, dataSecretName: name } },
    acme: { ...named(type, name), spec: { image: FIRST_IMAGE, machines: hasMachines } },
    machinePool: {
      ...named({ apiVersion: CORE, kind: 'MachinePool' }, name),
      spec: { clusterName: CLUSTER_NAME, replicas: 2, template: { spec } },
    },
  };
}
