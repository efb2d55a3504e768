// Objects as an API server would send them, as JSON text.
const TIME = '2026-07-01T11:00:00Z';
export const NOW = '2026-07-01T12:00:00Z';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const hex = (index, length) => (index * 2654435761).toString(16).padStart(length, '0');
const uidOf = (index) => `${hex(index, 12).slice(-8)}-4b1c-4e7a-9d2f-${hex(index, 12)}`;
const idOf = (index) => `aws:///eu-west-1a/i-${hex(index, 17)}`;
const nodeNameOf = (index) => `ip-10-0-${index >> 8}-${index & 255}.eu-west-1.compute.internal`;

const condition = (type, status, reason, message = '') => ({
  lastTransitionTime: TIME,
  message,
  observedGeneration: 1,
  reason,
  status,
  type,
});

const infrastructureRef = { apiGroup: 'infrastructure.cluster.x-k8s.io', kind: 'AWSMachinePool', name: 'workers' };
const configRef = { apiGroup: 'bootstrap.cluster.x-k8s.io', kind: 'KubeadmConfig', name: 'workers' };

export const cluster = { spec: {} };
export const bootstrapConfig = { status: { initialization: { dataSecretCreated: true }, dataSecretName: 'workers' } };

export const newPool = (count) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  kind: 'MachinePool',
  metadata: {
    creationTimestamp: TIME,
    finalizers: ['machinepool.cluster.x-k8s.io'],
    generation: 1,
    labels: { 'cluster.x-k8s.io/cluster-name': 'demo' },
    name: 'workers',
    namespace: 'default',
    resourceVersion: '4711',
    uid: uidOf(1),
  },
  spec: {
    clusterName: 'demo',
    replicas: count,
    template: {
      spec: {
        bootstrap: { configRef },
        clusterName: 'demo',
        deletion: { nodeDeletionTimeoutSeconds: 10 },
        infrastructureRef,
        version: 'v1.34.1',
      },
    },
  },
});

export const infraPool = (count, status) => ({
  kind: 'AWSMachinePool',
  spec: { providerIDList: range(count).map(idOf) },
  status: { ready: true, replicas: count, ...status },
});

export const nodes = (count) =>
  range(count).map((index) => ({
    metadata: {
      creationTimestamp: TIME,
      labels: {
        'kubernetes.io/arch': 'amd64',
        'kubernetes.io/hostname': nodeNameOf(index),
        'kubernetes.io/os': 'linux',
        'topology.kubernetes.io/zone': 'eu-west-1a',
      },
      name: nodeNameOf(index),
      resourceVersion: String(10_000 + index),
      uid: uidOf(index),
    },
    spec: { providerID: idOf(index) },
    status: {
      addresses: [{ address: `10.0.${index >> 8}.${index & 255}`, type: 'InternalIP' }],
      conditions: [
        ['MemoryPressure', 'False', 'KubeletHasSufficientMemory', 'kubelet has sufficient memory available'],
        ['DiskPressure', 'False', 'KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
        ['PIDPressure', 'False', 'KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
        ['Ready', 'True', 'KubeletReady', 'kubelet is posting ready status'],
      ].map(([type, status, reason, message]) => ({
        lastHeartbeatTime: NOW,
        lastTransitionTime: TIME,
        message,
        reason,
        status,
        type,
      })),
      nodeInfo: { architecture: 'amd64', kubeletVersion: 'v1.34.1', operatingSystem: 'linux' },
    },
  }));

/** Nine conditions each. A tenth are failing, with seven different messages. */
export const machines = (count) =>
  range(count).map((index) => {
    const fails = index % 10 === 0;
    const [status, message] = fails ? ['False', `* NodeHealthy: disk ${index % 7} is under pressure`] : ['True', ''];
    return {
      apiVersion: 'cluster.x-k8s.io/v1beta2',
      kind: 'Machine',
      metadata: { generation: 1, name: `workers-${hex(index, 8).slice(-6)}`, namespace: 'default', uid: uidOf(index) },
      spec: {
        bootstrap: { dataSecretName: '' },
        clusterName: 'demo',
        infrastructureRef: { ...infrastructureRef, kind: 'AWSMachine', name: `workers-${index}` },
        providerID: idOf(index),
        version: 'v1.34.1',
      },
      status: {
        conditions: [
          condition('Available', status, fails ? 'NotReady' : 'Available'),
          condition('Ready', status, fails ? 'NotReady' : 'Ready', message),
          condition('UpToDate', 'True', 'UpToDate'),
          condition('BootstrapConfigReady', 'True', 'DataSecretProvided'),
          condition('InfrastructureReady', 'True', 'Ready'),
          condition('NodeHealthy', status, fails ? 'NodeNotHealthy' : 'NodeHealthy'),
          condition('NodeReady', 'True', 'NodeReady'),
          condition('Paused', 'False', 'NotPaused'),
          condition('Deleting', 'False', 'NotDeleting'),
        ],
      },
    };
  });
