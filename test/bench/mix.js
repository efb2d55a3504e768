// A management cluster's objects, at least one of each kind: a recorded cluster, and what that one lacks.
import { readFileSync } from 'node:fs';
import { convert } from 'cluster-api-ts/conversion';
import { received } from './support.js';

const TIME = '2026-07-01T11:00:00Z';
const [CORE, BOOTSTRAP, CONTROL_PLANE, ADDONS, INFRA] = [
  '',
  'bootstrap.',
  'controlplane.',
  'addons.',
  'infrastructure.',
].map((prefix) => `${prefix}cluster.x-k8s.io`);

export const referenceVersions = () => 'v1beta2';

const recorded = readFileSync(new URL('../fixtures/settled-cluster.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function object(group, kind, spec, status) {
  const metadata = {
    creationTimestamp: TIME,
    generation: 1,
    labels: { 'cluster.x-k8s.io/cluster-name': 'demo' },
    name: 'demo',
    namespace: 'default',
    ownerReferences: [{ apiVersion: `${CORE}/v1beta2`, kind: 'Cluster', name: 'demo', uid: recorded[0].metadata.uid }],
    resourceVersion: '4711',
    uid: '9e3779b1-4b1c-4e7a-9d2f-00009e3779b1',
  };
  return { apiVersion: `${group}/v1beta2`, kind, metadata, spec, status };
}

const withTemplate = (group, kind, spec, status) => [
  object(group, kind, spec, status),
  object(group, `${kind}Template`, { template: { spec } }),
];

function conditions(...types) {
  const common = { lastTransitionTime: TIME, status: 'True' };
  return {
    conditions: types.map((type) => ({ ...common, message: '', observedGeneration: 1, reason: type, type })),
    deprecated: { v1beta1: { conditions: types.map((type) => ({ ...common, type })) } },
  };
}

const args = (map) => Object.entries(map).map(([name, value]) => ({ name, value }));
const nodeRegistration = {
  criSocket: 'unix:///run/containerd/containerd.sock',
  kubeletExtraArgs: args({ 'cloud-provider': 'external', 'eviction-hard': 'nodefs.available<5%' }),
  name: '{{ local_hostname }}',
};
const files = [
  { path: '/etc/sysctl.d/90-kubelet.conf', owner: 'root:root', content: 'vm.overcommit_memory=1\nkernel.panic=10\n' },
  { path: '/etc/kubernetes/cloud.json', contentFrom: { secret: { name: 'demo-cloud', key: 'cloud.json' } } },
];
const workerConfig = { files, joinConfiguration: { nodeRegistration }, preKubeadmCommands: ['sysctl --system'] };
const kubeadmConfigSpec = {
  ...workerConfig,
  clusterConfiguration: {
    apiServer: {
      certSANs: ['localhost', '127.0.0.1'],
      extraArgs: args({ 'audit-log-maxage': '30', 'audit-log-path': '/var/log/audit.log', profiling: 'false' }),
      extraVolumes: [{ name: 'audit', hostPath: '/var/log', mountPath: '/var/log', pathType: 'Directory' }],
    },
    controllerManager: { extraArgs: args({ 'cloud-provider': 'external' }) },
  },
  initConfiguration: { nodeRegistration },
};
const rollout = { strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1 } } };

const templateRef = (group, kind) => ({ templateRef: { apiVersion: `${group}/v1beta2`, kind, name: 'demo' } });
const healthCheck = {
  checks: {
    unhealthyNodeConditions: ['False', 'Unknown'].map((status) => ({ type: 'Ready', status, timeoutSeconds: 300 })),
  },
};
const variables = ['imageRepository', 'etcdImageTag', 'coreDNSImageTag'].map((name) => ({
  name,
  required: true,
  schema: {
    openAPIV3Schema: { type: 'string', default: '', description: `Sets ${name} in every cluster of this class.` },
  },
}));
const patchFor = ({ name }) => ({
  name,
  enabledIf: `{{ ne .${name} "" }}`,
  definitions: [
    {
      selector: {
        apiVersion: `${CONTROL_PLANE}/v1beta2`,
        kind: 'KubeadmControlPlaneTemplate',
        matchResources: { controlPlane: true },
      },
      jsonPatches: [
        {
          op: 'add',
          path: `/spec/template/spec/kubeadmConfigSpec/clusterConfiguration/${name}`,
          valueFrom: { variable: name },
        },
      ],
    },
  ],
});

const provisioned = { ...conditions('Ready'), initialization: { provisioned: true } };
const failureDomains = ['fd1', 'fd2', 'fd3'].map((name) => ({ name, controlPlane: true }));
const controlPlaneEndpoint = { host: '172.18.0.3', port: 6443 };
const container = {
  customImage: 'kindest/node:v1.34.1',
  extraMounts: [{ containerPath: '/run/docker.sock', hostPath: '/run/docker.sock' }],
};
const machineStatus = { ...provisioned, addresses: [{ type: 'InternalIP', address: '172.18.0.4' }] };
const resources = [{ kind: 'ConfigMap', name: 'cni' }];

const objects = [
  ...recorded,
  object(
    CORE,
    'ClusterClass',
    {
      infrastructure: templateRef(INFRA, 'DevClusterTemplate'),
      controlPlane: {
        ...templateRef(CONTROL_PLANE, 'KubeadmControlPlaneTemplate'),
        machineInfrastructure: templateRef(INFRA, 'DevMachineTemplate'),
        healthCheck,
      },
      workers: {
        machineDeployments: [
          {
            class: 'worker',
            bootstrap: templateRef(BOOTSTRAP, 'KubeadmConfigTemplate'),
            infrastructure: templateRef(INFRA, 'DevMachineTemplate'),
            healthCheck,
          },
        ],
      },
      variables,
      patches: variables.map(patchFor),
    },
    {
      ...conditions('VariablesReady', 'RefVersionsUpToDate'),
      variables: variables.map(({ name, ...definition }) => ({
        name,
        definitions: [{ from: 'inline', ...definition }],
      })),
    },
  ),
  object(CORE, 'MachineDrainRule', {
    drain: { behavior: 'Skip' },
    pods: [{ selector: { matchLabels: { app: 'logs' } } }],
  }),
  object(BOOTSTRAP, 'KubeadmConfigTemplate', { template: { spec: workerConfig } }),
  object(
    CONTROL_PLANE,
    'KubeadmControlPlane',
    {
      kubeadmConfigSpec,
      machineTemplate: { spec: { infrastructureRef: { apiGroup: INFRA, kind: 'DevMachineTemplate', name: 'demo' } } },
      replicas: 3,
      rollout,
      version: 'v1.34.1',
    },
    {
      ...conditions(
        'Available',
        'Initialized',
        'CertificatesAvailable',
        'EtcdClusterHealthy',
        'MachinesReady',
        'MachinesUpToDate',
      ),
      ...{ replicas: 3, readyReplicas: 3, availableReplicas: 3, upToDateReplicas: 3 },
      initialization: { controlPlaneInitialized: true },
      observedGeneration: 1,
      version: 'v1.34.1',
    },
  ),
  object(CONTROL_PLANE, 'KubeadmControlPlaneTemplate', { template: { spec: { kubeadmConfigSpec, rollout } } }),
  object(
    ADDONS,
    'ClusterResourceSet',
    { clusterSelector: { matchLabels: { cni: 'yes' } }, resources },
    conditions('ResourcesApplied'),
  ),
  object(ADDONS, 'ClusterResourceSetBinding', {
    clusterName: 'demo',
    bindings: [
      { clusterResourceSetName: 'demo', resources: [{ ...resources[0], applied: true, lastAppliedTime: TIME }] },
    ],
  }),
  ...withTemplate(INFRA, 'DockerCluster', { controlPlaneEndpoint, failureDomains }, { ...provisioned, failureDomains }),
  ...withTemplate(INFRA, 'DevCluster', { controlPlaneEndpoint, backend: { docker: { failureDomains } } }, provisioned),
  ...withTemplate(INFRA, 'DockerMachine', container, machineStatus),
  ...withTemplate(INFRA, 'DevMachine', { backend: { docker: container } }, machineStatus),
  ...withTemplate(
    INFRA,
    'DockerMachinePool',
    { template: container },
    { ...conditions('Ready'), ready: true, replicas: 0 },
  ),
  ...withTemplate(INFRA, 'DevMachinePool', { backend: { docker: container } }),
];

/** The kinds that v1beta1 lacks stay in v1beta2. */
export function mix(version) {
  return received(
    convert({ apiVersion: 'v1', kind: 'List', items: received(objects) }, version, { referenceVersions }).items,
  );
}
