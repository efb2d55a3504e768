// A small valid object of each kind. Every reference names a kind of ours, so that a real cluster can convert it.
import { BOOTSTRAP, CLUSTER, CONTROL_PLANE, INFRA, merged } from '../support/objects.js';

const ADDONS = 'addons.cluster.x-k8s.io';

/** Gives a function from changes of the spec, and of the metadata, to the object. */
function builder(group, kind, base) {
  const object = { apiVersion: `${group}/v1beta2`, kind, metadata: { name: 'demo' }, spec: base };
  return (spec = {}, metadata = {}) => merged(object, { spec, metadata });
}

/** The same for a template, with changes of its `spec.template.spec` and `spec.template.metadata`. */
function templateBuilder(group, kind, base) {
  const build = builder(group, `${kind}Template`, { template: { spec: base } });
  return (spec = {}, metadata = undefined) => build({ template: { spec, metadata } });
}

export const reference = (apiGroup, kind) => ({ apiGroup, kind, name: 'demo' });
export const template = (group, kind) => ({ templateRef: { apiVersion: `${group}/v1beta2`, kind, name: 'demo' } });
export const annotated = (key, value = '') => ({ annotations: { [key]: value } });
export const tainted = (key) => ({ taints: [{ key, effect: 'NoSchedule', propagation: 'Always' }] });
export const BAD_LABELS = { labels: { team: 'two words' } };
export const MIN_SIZE = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size';
export const MAX_SIZE = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size';

const machineSpec = {
  clusterName: 'demo',
  version: 'v1.33.1',
  bootstrap: { configRef: reference(BOOTSTRAP, 'KubeadmConfigTemplate') },
  infrastructureRef: reference(INFRA, 'DockerMachineTemplate'),
};
const labels = { matchLabels: { role: 'worker' } };
const group = {
  clusterName: 'demo',
  selector: labels,
  template: { metadata: { labels: labels.matchLabels }, spec: machineSpec },
};

export const machine = builder(CLUSTER, 'Machine', machineSpec);
export const machineSet = builder(CLUSTER, 'MachineSet', group);
export const machineDeployment = builder(CLUSTER, 'MachineDeployment', group);
export const machinePool = builder(CLUSTER, 'MachinePool', { clusterName: 'demo', template: { spec: machineSpec } });
export const healthCheck = builder(CLUSTER, 'MachineHealthCheck', { clusterName: 'demo', selector: labels });
export const drainRule = builder(CLUSTER, 'MachineDrainRule', { drain: { behavior: 'Drain' } });
export const resourceSet = builder(ADDONS, 'ClusterResourceSet', {
  clusterSelector: labels,
  resources: [{ kind: 'ConfigMap', name: 'cni' }],
});
export const resourceSetBinding = builder(ADDONS, 'ClusterResourceSetBinding', { clusterName: 'demo' });

const kubeadm = { preKubeadmCommands: ['true'] };
export const kubeadmConfig = builder(BOOTSTRAP, 'KubeadmConfig', kubeadm);
export const kubeadmConfigTemplate = templateBuilder(BOOTSTRAP, 'KubeadmConfig', kubeadm);
export const controlPlaneTemplate = templateBuilder(CONTROL_PLANE, 'KubeadmControlPlane', {
  kubeadmConfigSpec: kubeadm,
});
export const controlPlane = builder(CONTROL_PLANE, 'KubeadmControlPlane', {
  version: 'v1.33.1',
  machineTemplate: { spec: { infrastructureRef: machineSpec.infrastructureRef } },
  kubeadmConfigSpec: kubeadm,
});

const both = (kind, spec) => [builder(INFRA, kind, spec), templateBuilder(INFRA, kind, spec)];
export const [dockerCluster, dockerClusterTemplate] = both('DockerCluster', {});
export const [dockerMachine, dockerMachineTemplate] = both('DockerMachine', {});
export const [dockerMachinePool, dockerMachinePoolTemplate] = both('DockerMachinePool', {});
export const [devCluster, devClusterTemplate] = both('DevCluster', { backend: {} });
export const [devMachine, devMachineTemplate] = both('DevMachine', { backend: {} });
export const [devMachinePool, devMachinePoolTemplate] = both('DevMachinePool', { backend: { docker: {} } });

export const workerClass = (changes = {}) =>
  merged(
    {
      class: 'worker',
      bootstrap: template(BOOTSTRAP, 'KubeadmConfigTemplate'),
      infrastructure: template(INFRA, 'DockerMachineTemplate'),
    },
    changes,
  );

export const clusterClass = builder(CLUSTER, 'ClusterClass', {
  infrastructure: template(INFRA, 'DockerClusterTemplate'),
  controlPlane: {
    ...template(CONTROL_PLANE, 'KubeadmControlPlaneTemplate'),
    machineInfrastructure: template(INFRA, 'DockerMachineTemplate'),
  },
  workers: { machineDeployments: [workerClass()], machinePools: [workerClass()] },
});

export const plainCluster = builder(CLUSTER, 'Cluster', { infrastructureRef: reference(INFRA, 'DockerCluster') });

const withTopology = builder(CLUSTER, 'Cluster', { topology: { classRef: { name: 'demo' }, version: 'v1.33.1' } });
export const cluster = (topology = {}, metadata = {}) => withTopology({ topology }, metadata);

/** Changes that give a topology one group of workers, or a class one class of them. */
export const deploying = (changes) => ({
  workers: { machineDeployments: [{ class: 'worker', name: 'a', ...changes }] },
});
export const pooling = (changes) => ({ workers: { machinePools: [{ class: 'worker', name: 'a', ...changes }] } });
export const deploymentClass = (changes) => ({ workers: { machineDeployments: [workerClass(changes)] } });
export const poolClass = (changes) => ({ workers: { machinePools: [workerClass(changes)] } });

export const variable = (name, openAPIV3Schema, required = false) => ({ name, required, schema: { openAPIV3Schema } });
export const classWith = (schema, required) => clusterClass({ variables: [variable('x', schema, required)] });
export const clusterWith = (value) => cluster({ variables: [{ name: 'x', value }] });
