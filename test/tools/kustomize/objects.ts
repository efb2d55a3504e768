// The objects of a generated tree, and the fields that its settings aim at: most of them move in v1beta2.
const GROUP = 'cluster.x-k8s.io';
const INFRASTRUCTURE = `infrastructure.${GROUP}/v1beta1`;
const ref = (kind, name = 'machines') => ({ apiVersion: INFRASTRUCTURE, kind, name });

const DURATIONS = ['5m', '90s', '1h', '0s'];
// kustomize reads a bare off as text, and a bare 60 takes on the quotes of the value that it is merged over.
const ARGUMENTS = ['2', '110', 'off', 'external', 'a=b,c=d', '', 60];

const argumentsAt = (path) => ({
  [path]: [{ v: '3' }, { z: 'last', audit: 'all' }, {}],
  ...Object.fromEntries(['v', 'event-ttl', 'max-pods', 'audit'].map((name) => [`${path}/${name}`, ARGUMENTS])),
});

const referenceAt = (path, kind) => ({
  [path]: [ref(kind, 'other'), { ...ref(kind), namespace: 'default' }],
  [`${path}/name`]: ['machines', 'large'],
});

const kubeadmAt = (path) => ({
  ...argumentsAt(`${path}/joinConfiguration/nodeRegistration/kubeletExtraArgs`),
  [`${path}/joinConfiguration/nodeRegistration/criSocket`]: ['unix:///run/a.sock', ''],
  [`${path}/joinConfiguration/discovery/timeout`]: DURATIONS,
  [`${path}/files`]: [[{ path: '/etc/a', content: 'a' }], [{ path: '/etc/b', content: '', append: false }], []],
  [`${path}/preKubeadmCommands`]: [['true'], []],
  [`${path}/ntp/enabled`]: [true, false],
  [`${path}/useExperimentalRetryJoin`]: [true],
});

const workerClass = (name) => ({
  class: name,
  nodeDrainTimeout: '1m',
  template: {
    metadata: { labels: { pool: name } },
    bootstrap: { ref: ref('AcmeConfigTemplate') },
    infrastructure: { ref: ref('AcmeMachineTemplate') },
  },
});

/** Each has what it requires, and by their paths the values that its other fields may get. */
export const SUBJECTS = [
  {
    apiVersion: `controlplane.${GROUP}/v1beta1`,
    kind: 'KubeadmControlPlane',
    name: 'main',
    spec: {
      version: 'v1.33.1',
      machineTemplate: { infrastructureRef: ref('AcmeMachineTemplate') },
      kubeadmConfigSpec: { format: 'cloud-config' },
    },
    fields: {
      'spec/replicas': [1, 3],
      'spec/machineTemplate/nodeDrainTimeout': DURATIONS,
      'spec/machineTemplate/metadata/labels': [{ role: 'control' }],
      'spec/rolloutStrategy/rollingUpdate/maxSurge': [0, 1],
      'spec/remediationStrategy/retryPeriod': DURATIONS,
      'spec/kubeadmConfigSpec/clusterConfiguration/apiServer/timeoutForControlPlane': DURATIONS,
      'spec/kubeadmConfigSpec/clusterConfiguration/clusterName': ['demo'],
      ...referenceAt('spec/machineTemplate/infrastructureRef', 'AcmeMachineTemplate'),
      ...argumentsAt('spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs'),
      ...kubeadmAt('spec/kubeadmConfigSpec'),
    },
  },
  {
    apiVersion: `bootstrap.${GROUP}/v1beta1`,
    kind: 'KubeadmConfigTemplate',
    name: 'workers',
    spec: { template: { spec: { format: 'cloud-config' } } },
    fields: kubeadmAt('spec/template/spec'),
  },
  {
    apiVersion: `${GROUP}/v1beta1`,
    kind: 'MachineDeployment',
    name: 'workers',
    spec: {
      clusterName: 'demo',
      selector: {},
      template: {
        spec: {
          clusterName: 'demo',
          bootstrap: { dataSecretName: 'join' },
          infrastructureRef: ref('AcmeMachineTemplate'),
        },
      },
    },
    fields: {
      'spec/replicas': [0, 3],
      'spec/minReadySeconds': [0, 30],
      'spec/revisionHistoryLimit': [2],
      'spec/strategy': [{ type: 'OnDelete' }, { rollingUpdate: { maxUnavailable: 1 } }],
      'spec/strategy/rollingUpdate/maxSurge': [1, '25%'],
      'spec/strategy/rollingUpdate/deletePolicy': ['Oldest', 'Newest'],
      'spec/machineNamingStrategy/template': ['a-{{ .random }}'],
      'spec/template/spec/version': ['v1.33.1', 'v1.34.0'],
      'spec/template/spec/failureDomain': ['a', ''],
      'spec/template/spec/nodeDrainTimeout': DURATIONS,
      'spec/template/spec/nodeDeletionTimeout': DURATIONS,
      ...referenceAt('spec/template/spec/infrastructureRef', 'AcmeMachineTemplate'),
    },
  },
  {
    apiVersion: `${GROUP}/v1beta1`,
    kind: 'MachineHealthCheck',
    name: 'workers',
    spec: { clusterName: 'demo', selector: { matchLabels: { pool: 'workers' } } },
    fields: {
      'spec/maxUnhealthy': ['40%', 2],
      'spec/nodeStartupTimeout': DURATIONS,
      'spec/unhealthyConditions': [[{ type: 'Ready', status: 'Unknown', timeout: '5m' }]],
    },
  },
  {
    apiVersion: `${GROUP}/v1beta1`,
    kind: 'Cluster',
    name: 'main',
    spec: { topology: { class: 'standard', version: 'v1.33.1' } },
    fields: {
      'spec/paused': [true, false],
      'spec/topology/class': ['large', 'standard'],
      'spec/topology/classNamespace': ['classes'],
      'spec/topology/controlPlane/nodeDrainTimeout': DURATIONS,
      'spec/topology/workers/machineDeployments': [[{ class: 'a', name: 'a', nodeDrainTimeout: '1m' }]],
      'spec/topology/variables': [[{ name: 'region', value: 'eu' }]],
    },
  },
  {
    apiVersion: `${GROUP}/v1beta1`,
    kind: 'ClusterClass',
    name: 'standard',
    spec: {
      infrastructure: { ref: ref('AcmeClusterTemplate') },
      controlPlane: { ref: ref('AcmeControlPlaneTemplate') },
      workers: { machineDeployments: [workerClass('a')] },
    },
    fields: {
      'spec/controlPlane/nodeDrainTimeout': DURATIONS,
      'spec/controlPlane/namingStrategy/template': ['a-{{ .random }}'],
      'spec/workers/machineDeployments': [[workerClass('b'), workerClass('c')]],
      ...referenceAt('spec/infrastructure/ref', 'AcmeClusterTemplate'),
    },
  },
  {
    apiVersion: INFRASTRUCTURE,
    kind: 'AcmeMachineTemplate',
    name: 'machines',
    spec: { template: { spec: { size: 'small' } } },
    fields: { 'spec/template/spec/size': ['large'], 'spec/template/spec/nodeDrainTimeout': DURATIONS },
  },
];

export const SETTINGS = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'settings' },
  data: { word: 'large', order: 'Oldest', number: '4', time: '2m', share: '25%' },
};

const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

export const nested = (keys, value) => keys.reduceRight((inner, key) => ({ [key]: inner }), value);

/** A copy with the value set, or without the field if the value is null. */
export function withValue(object, [key, ...rest], value) {
  const { [key]: old, ...others } = isMap(object) ? object : {};
  if (rest.length === 0) return value === null ? others : { ...object, [key]: value };
  return value === null && old === undefined ? object : { ...object, [key]: withValue(old, rest, value) };
}

/** How many of the keys the object has. */
export function depthIn(object, [key, ...rest]) {
  return isMap(object) && key in object ? 1 + depthIn(object[key], rest) : 0;
}

/** A valid object with some of its fields set. */
export function objectOf(dice, { apiVersion, kind, name, spec, fields }) {
  let object = { apiVersion, kind, metadata: { name, labels: { tier: dice.pick(['web', 'batch']) } }, spec };
  for (const [path, values] of Object.entries(fields)) {
    const value = dice.pick(values.filter((one) => one !== 60));
    if (dice.chance(40)) object = withValue(object, path.split('/'), value);
  }
  return object;
}
