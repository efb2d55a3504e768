// Seeded classes with a Cluster each. They reach every field that the controller passes down, and some patches fail.
// They leave out the two things that v1.13 does differently: patches of a template's metadata, and a control plane's
// taints under the v1beta1 contract.
import { convert } from 'cluster-api-ts/conversion';
import { diceOf } from '../support/dice.js';
import { BOOTSTRAP, CORE, INFRA, PLANE } from './providers.js';

const metadataOf = ({ some }, from) =>
  some(
    {
      labels: some({ tier: from, [from]: 'yes', 'topology.cluster.x-k8s.io/owned': from }, 0.5),
      annotations: some({ note: from, [from]: 'a: b' }, 0.6),
    },
    0.6,
  );

function machineSettings(dice, from, number, taintOdds = 0.15) {
  const { some, maybe, pick } = dice;
  const timeouts = { nodeDrainTimeoutSeconds: pick(0, 90 * number), nodeVolumeDetachTimeoutSeconds: 3700 * number };
  return {
    metadata: metadataOf(dice, from),
    deletion: some({ ...timeouts, nodeDeletionTimeoutSeconds: number }, 0.25),
    taints: maybe([{ key: from, effect: 'NoSchedule', propagation: 'Always' }], taintOdds),
  };
}

const planeTaintOdds = ({ apiVersion, kind }) => (apiVersion.endsWith('v1beta2') || kind.startsWith('New') ? 0.2 : 0);

function healthCheckOf({ some, pick }, number, isWorker) {
  const checks = some({
    nodeStartupTimeoutSeconds: pick(0, 100 * number),
    unhealthyNodeConditions: [{ type: 'Ready', status: 'Unknown', timeoutSeconds: number }],
    unhealthyMachineConditions: [{ type: 'NodeReady', status: 'False', timeoutSeconds: number }],
  });
  const triggerIf = some({ unhealthyLessThanOrEqualTo: pick(number, '40%'), unhealthyInRange: `[1-${number}]` });
  const templateRef = { apiVersion: `${INFRA}/v1`, kind: 'ToyRemediationTemplate', name: `mend-${number}` };
  return some({ checks, remediation: some({ triggerIf, templateRef, maxInFlight: isWorker ? number : undefined }) });
}

const gatesOf = ({ maybe }, number) => maybe([{ conditionType: `Gate${number}`, polarity: 'Negative' }], 0.2);

function deploymentSettings(dice, from, number) {
  const { maybe, pick, some } = dice;
  const shared = machineSettings(dice, from, number);
  const rollingUpdate = some({ maxSurge: number, maxUnavailable: `${number}0%` }, 0.6);
  return {
    ...shared,
    deletion: some({ ...shared.deletion, order: maybe(pick('Oldest', 'Newest')) }, 1),
    healthCheck: healthCheckOf(dice, number, true),
    readinessGates: gatesOf(dice, number),
    failureDomain: maybe(from),
    minReadySeconds: maybe(pick(0, number)),
    rollout: maybe({ strategy: pick({ type: 'OnDelete' }, { type: 'RollingUpdate', rollingUpdate }) }),
  };
}

const poolSettings = (dice, from, number) => ({
  ...machineSettings(dice, from, number, 0.02),
  failureDomains: dice.maybe([from]),
  minReadySeconds: dice.maybe(number),
});

const naming = ({ maybe, pick }, word) =>
  maybe(
    { template: pick(`{{ .cluster.name }}-${word}`, `{{ .random }}-${word}`, `${word}-${'long'.repeat(15)}`) },
    0.25,
  );

function kubeadmSpec({ some, pick }, version) {
  const args = version === 'v1beta1' ? pick({ v: '2' }, { v: '2' }, {}) : [{ name: 'v', value: '2' }];
  const node = { nodeRegistration: { kubeletExtraArgs: args } };
  const optional = {
    clusterConfiguration: { imageRepository: 'mirror.example.com', ...some({ apiServer: { extraArgs: args } }, 0.85) },
    joinConfiguration: node,
    files: [{ path: '/etc/motd', content: 'hello', append: pick(undefined, false, true) }],
  };
  return { preKubeadmCommands: ['first'], ...some(optional, 0.96) };
}

function templatesOf(dice, namespace) {
  const { pick, maybe } = dice;
  const template = (apiVersion, kind, name, spec) => ({
    apiVersion,
    kind,
    metadata: { name, namespace, ...metadataOf(dice, 'outer') },
    spec: { template: { metadata: metadataOf(dice, 'inner'), spec } },
  });
  const toy = (extra) => ({ size: 'small', tags: ['a'], disks: [{ size: 1 }], 'a/b~': { on: true }, ...extra });
  const [planeVersion, joinVersion] = [pick('v1beta1', 'v1beta2'), pick('v1beta1', 'v1beta2')];
  const controlPlaneEndpoint = maybe({ host: pick('', 'example.com'), port: pick(0, 6443) });
  const machineTemplate = maybe({ metadata: { labels: { tier: 'machines', own: 'yes' } } });
  const kubeadmConfigSpec = kubeadmSpec(dice, planeVersion);
  const kubeadm = template(`${PLANE}/${planeVersion}`, 'KubeadmControlPlaneTemplate', 'plane', {
    kubeadmConfigSpec,
    machineTemplate,
  });
  const toyPlane = template(
    `${PLANE}/v1`,
    pick('OldPlaneTemplate', 'NewPlaneTemplate'),
    'plane',
    toy({ machineTemplate, controlPlaneEndpoint }),
  );
  return {
    site: template(`${INFRA}/v1`, 'ToyClusterTemplate', 'site', toy({ controlPlaneEndpoint })),
    plane: pick(kubeadm, toyPlane),
    node: template(`${INFRA}/v1`, 'ToyMachineTemplate', 'node', toy()),
    group: template(`${INFRA}/v1`, 'ToyMachinePoolTemplate', 'group', toy()),
    join: template(`${BOOTSTRAP}/${joinVersion}`, 'KubeadmConfigTemplate', 'join', kubeadmSpec(dice, joinVersion)),
  };
}

const variable = (name, openAPIV3Schema) => ({ name, required: false, schema: { openAPIV3Schema } });
const VARIABLES = [
  variable('region', { type: 'string', default: 'north' }),
  variable('audit', { type: 'boolean' }),
  variable('disk', { type: 'integer', default: 4294967296 }),
  variable('hosts', { type: 'array', items: { type: 'string' }, default: ['one', 'two'] }),
  variable('proxy', {
    type: 'object',
    properties: { url: { type: 'string' }, port: { type: 'integer', default: 3128 } },
  }),
];

function valuesOf({ some, pick }, odds) {
  const values = {
    region: pick('south', 'no', '010', 'a: b'),
    audit: pick(true, false),
    hosts: pick([], ['x']),
    proxy: pick({}, { url: 'u' }),
  };
  const chosen = some(values, odds);
  return chosen && Object.entries(chosen).map(([name, value]) => ({ name, value }));
}

const fromTemplate = (template) => ({ valueFrom: { template } });
const fromVariable = (name) => ({ valueFrom: { variable: name } });

const TEXTS = [
  { value: 'plain' },
  ...['region', 'builtin.cluster.name', 'builtin.cluster.topology.classRef.namespace'].map(fromVariable),
  ...[
    'size {{ .disk }}',
    '{{ .region | quote }}',
    'at {{ .proxy }}',
    '{{ .builtin.cluster.topology.version | replace "." "-" }}',
  ].map(fromTemplate),
];

const ANY_VALUES = [
  ...TEXTS,
  { value: { nested: [1, { deep: false }] } },
  ...['hosts', 'disk', 'hosts[0]', 'hosts.1', 'proxy.port'].map(fromVariable),
  ...Array(8).fill(fromTemplate('{{ toJson .builtin }}')),
  ...[
    '{{ .region }}',
    '{{ .disk }}',
    '{{ .audit }}',
    '{{ if .audit }}on{{ end }}',
    '{{ range .hosts }}\n- {{ . }}{{ end }}',
    'mode: 0644\ny: n\nwhen: 2026-01-01\n1: 1e3\nsame: 1\nsame: 2',
    'base: &base {a: 1}\nmore: {<<: *base, b: ~}',
    'two\nlines',
    '|\n  kept {{ .region }}\n',
    '{{ .proxy.url }}',
  ].map(fromTemplate),
];

function toyOperation({ pick, chance }) {
  const at = (op, path) => ({ op, path: `/spec/template/${path}`, ...(op !== 'remove' && pick(...ANY_VALUES)) });
  if (chance(0.06))
    return pick(
      at('replace', 'spec/absent'),
      at('remove', 'spec/absent'),
      at('add', 'spec/size/below'),
      at('add', 'spec/tags/first'),
      at('add', 'spec/absent/below'),
    );
  return pick(
    ...[
      'spec/seen',
      'spec/seen',
      'spec/also',
      'spec/tags/-',
      'spec/tags/0',
      'spec/disks/0/kind',
      'spec/a~1b~0/off',
    ].map((path) => at('add', path)),
    at('replace', 'spec/size'),
    at('remove', chance(0.2) ? 'spec' : 'spec/size'),
    { op: 'add', path: '/spec/template/spec/version', value: 'v1.20.0' },
    {
      op: 'add',
      path: '/spec/template/spec/machineTemplate',
      value: { nodeDrainTimeout: '5s', metadata: { labels: { by: 'patch' } } },
    },
  );
}

function kubeadmOperation({ pick, chance }, { apiVersion, kind }) {
  const root = `/spec/template/spec${kind === 'KubeadmConfigTemplate' ? '' : '/kubeadmConfigSpec'}`;
  const add = (path, value) => ({ op: 'add', path: `${root}/${path}`, ...value });
  const argument = (path) =>
    apiVersion.endsWith('v1beta1')
      ? add(`${path}/cloud`, pick(...TEXTS))
      : add(`${path}/-`, { value: { name: 'cloud', value: 'external' } });
  if (chance(0.1))
    return pick(
      add('preKubeadmComands', { value: ['typo'] }),
      add('ntp', pick(...ANY_VALUES)),
      add('postKubeadmCommands', fromVariable('hosts')),
      add('postKubeadmCommands', fromTemplate('{{ if .audit }}[audit]{{ end }}')),
    );
  return pick(
    add('preKubeadmCommands/-', pick(...TEXTS)),
    add('preKubeadmCommands/0', pick(...TEXTS)),
    add('ntp', fromTemplate('enabled: yes\nservers: [{{ .builtin.cluster.name }}]')),
    add('files/-', { value: { path: '/etc/site', content: 'x', append: false } }),
    add('clusterConfiguration/dns/imageTag', { value: 'v1.12.0' }),
    argument('joinConfiguration/nodeRegistration/kubeletExtraArgs'),
    argument('clusterConfiguration/apiServer/extraArgs'),
  );
}

function patchOf(dice, templates, name) {
  const { pick, maybe, some } = dice;
  const workers = () => ({ names: [pick('general', 'gpu-large', '*', 'gpu-*', '*-large')] });
  const pools = { machinePoolClass: { names: [pick('spot', '*', 's*')] } };
  const matches = {
    site: { infrastructureCluster: true },
    plane: { controlPlane: true },
    node: { machineDeploymentClass: workers(), ...(templates.hasMachines && some({ controlPlane: true }, 0.6)) },
    group: pools,
    join: { machineDeploymentClass: workers(), ...some(pools) },
  };
  const definition = () => {
    const key = pick(...Object.keys(matches));
    const { apiVersion, kind } = templates[key];
    const operation = () => (kind.startsWith('Kubeadm') ? kubeadmOperation(dice, templates[key]) : toyOperation(dice));
    return {
      selector: { apiVersion, kind, matchResources: matches[key] },
      jsonPatches: Array.from({ length: pick(1, 1, 2) }, operation),
    };
  };
  const enabledIf = pick(
    '{{ .audit }}',
    'yes',
    '"true"',
    '{{ if .proxy }}true{{ end }}',
    '{{ eq .region "north" }}',
    '{{ semverCompare ">=1.33" .builtin.cluster.topology.version }}',
  );
  return { name, enabledIf: maybe(enabledIf), definitions: Array.from({ length: pick(1, 2) }, definition) };
}

function classSpecOf(dice, templates) {
  const holder = ({ apiVersion, kind, metadata }) => ({ templateRef: { apiVersion, kind, name: metadata.name } });
  const hasMachines = templates.plane.kind.startsWith('Kubeadm') || dice.chance(0.7);
  const worker = (name, infrastructure) => ({
    class: name,
    bootstrap: holder(templates.join),
    infrastructure: holder(infrastructure),
  });
  const patches = Array.from({ length: dice.pick(0, 1, 2, 3, 4) }, (_, index) =>
    patchOf(dice, { ...templates, hasMachines }, `patch-${index}`),
  );
  return {
    infrastructure: { ...holder(templates.site), naming: naming(dice, 'site') },
    controlPlane: {
      ...holder(templates.plane),
      ...machineSettings(dice, 'class', 2, planeTaintOdds(templates.plane)),
      ...(hasMachines && { machineInfrastructure: holder(templates.node), healthCheck: healthCheckOf(dice, 2) }),
      readinessGates: gatesOf(dice, 2),
      naming: naming(dice, 'plane'),
    },
    workers: {
      machineDeployments: ['general', 'gpu-large'].map((name) => ({
        ...worker(name, templates.node),
        ...deploymentSettings(dice, 'class', 2),
        naming: naming(dice, '{{ .machineDeployment.topologyName }}'),
      })),
      machinePools: [
        {
          ...worker('spot', templates.group),
          ...poolSettings(dice, 'class', 2),
          naming: naming(dice, '{{ .machinePool.topologyName }}'),
        },
      ],
    },
    variables: VARIABLES,
    patches: patches.length ? patches : undefined,
  };
}

function topologyOf(dice, classRef, { plane, hasMachines }) {
  const { pick, maybe, some } = dice;
  const overrides = () => some({ overrides: valuesOf(dice, 0.15) }, 1);
  const switched = (healthCheck) =>
    some({ ...healthCheck, enabled: maybe(healthCheck ? pick(true, false) : false, 0.15) }, 1);
  const after = '2026-01-01T02:00:00+02:00';
  const deployment = (name, workerClass) => {
    const settings = deploymentSettings(dice, 'cluster', 3);
    const metadata =
      maybe({ annotations: { 'topology.cluster.x-k8s.io/defer-upgrade': '' } }, 0.1) ?? settings.metadata;
    const rollout = some({ ...settings.rollout, after: maybe(after, 0.1) }, 1);
    return {
      name,
      class: workerClass,
      replicas: maybe(0, 0.8),
      ...settings,
      metadata,
      rollout,
      healthCheck: switched(settings.healthCheck),
      variables: overrides(),
    };
  };
  const controlPlane = {
    ...machineSettings(dice, 'cluster', 3, planeTaintOdds(plane)),
    replicas: maybe(3, 0.7),
    readinessGates: gatesOf(dice, 3),
    healthCheck: hasMachines ? switched(healthCheckOf(dice, 3)) : undefined,
    rollout: maybe({ after }, 0.08),
    variables: overrides(),
  };
  const machineDeployments = [deployment('web', 'general'), maybe(deployment('train', 'gpu-large'))].filter(Boolean);
  const machinePools = maybe(
    [
      {
        name: 'batch',
        class: 'spot',
        replicas: maybe(0, 0.5),
        ...poolSettings(dice, 'cluster', 3),
        variables: overrides(),
      },
    ],
    0.5,
  );
  return {
    classRef,
    version: pick('v1.32.4', '1.33.1'),
    controlPlane: some(controlPlane, 1),
    workers: { machineDeployments, machinePools },
    variables: valuesOf(dice, 0.4),
  };
}

/** A Cluster in the namespace `case-SEED`, and its class and templates. */
export function generateCase(seed) {
  const dice = diceOf(seed);
  const { pick, maybe, some } = dice;
  const namespace = `case-${seed}`;
  const elsewhere = maybe(`classes-${seed}`, 0.2);
  const templates = templatesOf(dice, elsewhere ?? namespace);
  const spec = classSpecOf(dice, templates);
  const clusterNetwork = some({
    serviceDomain: 'site.local',
    pods: { cidrBlocks: ['10.1.0.0/16'] },
    services: { cidrBlocks: ['10.2.0.0/16'] },
  });
  const topology = topologyOf(
    dice,
    { name: 'standard', namespace: elsewhere },
    { plane: templates.plane, hasMachines: 'machineInfrastructure' in spec.controlPlane },
  );
  const name = pick('shop', 'shop', 'shop', 'shop'.repeat(15));
  const inSomeVersion = (kind, metadata, body) =>
    convert(
      JSON.parse(JSON.stringify({ apiVersion: `${CORE}/v1beta2`, kind, metadata, spec: body })),
      pick('v1beta1', 'v1beta2', 'v1beta2'),
    );
  const cluster = inSomeVersion(
    'Cluster',
    { name, namespace, ...metadataOf(dice, 'own') },
    { clusterNetwork, topology },
  );
  const clusterClass = inSomeVersion('ClusterClass', { name: 'standard', namespace: elsewhere ?? namespace }, spec);
  return JSON.parse(JSON.stringify({ cluster, objects: [...Object.values(templates), clusterClass] }));
}
