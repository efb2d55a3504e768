import { BOOTSTRAP, CONTROL_PLANE, INFRA, merged } from '../../support/objects.js';
import {
  annotated,
  BAD_LABELS,
  cluster,
  clusterClass,
  deploying,
  deploymentClass,
  MIN_SIZE,
  poolClass,
  pooling,
  tainted,
  template,
  variable,
  workerClass,
} from '../objects.js';
import { allowed, refused } from './case.js';

const DEPLOYMENT = 'spec.workers.machineDeployments[0]';
const POOL = 'spec.workers.machinePools[0]';
const controlPlane = (changes) => ({ controlPlane: changes });
const checking = (nodeStartupTimeoutSeconds) => ({ healthCheck: { checks: { nodeStartupTimeoutSeconds } } });

const PARTS = [
  ['spec.controlPlane', controlPlane],
  [DEPLOYMENT, deploymentClass],
  [POOL, poolClass],
];

/** The templates that must keep their group and kind. */
const LASTING = [
  ['spec.infrastructure', (infrastructure) => ({ infrastructure })],
  PARTS[0],
  ['spec.controlPlane.machineInfrastructure', (machineInfrastructure) => controlPlane({ machineInfrastructure })],
  ...PARTS.slice(1).map(([at, part]) => [`${at}.infrastructure`, (infrastructure) => part({ infrastructure })]),
];
const BOOTSTRAPS = PARTS.slice(1).map(([at, part]) => [`${at}.bootstrap`, (bootstrap) => part({ bootstrap })]);
const NAMES = [
  [...LASTING[0], '{{ .cluster.name }}-{{ .random }}'],
  [...PARTS[0], '{{ .cluster.name }}'],
  [...PARTS[1], '{{ .machineDeployment.topologyName }}'],
  [...PARTS[2], '{{ .machinePool.topologyName }}'],
];

const structure = [
  allowed('has no defaults', clusterClass(), { isUnchanged: true, unchecked: [] }),
  ...[...LASTING, ...BOOTSTRAPS].map(([at, slot]) =>
    refused(
      `no template at ${at}`,
      `${at}.templateRef.kind`,
      clusterClass(slot({ templateRef: { kind: 'DockerMachine' } })),
    ),
  ),
  refused(
    'a class of workers twice',
    'spec.workers.machineDeployments[1]',
    clusterClass({ workers: { machineDeployments: [workerClass(), workerClass()] } }),
  ),
  ...PARTS.flatMap(([at, part]) => [
    refused(`a bad label at ${at}`, `${at}.metadata.labels`, clusterClass(part({ metadata: BAD_LABELS }))),
    refused(`a reserved taint at ${at}`, `${at}.taints[0].key`, clusterClass(part(tainted('node.kubernetes.io/a')))),
  ]),
  ...PARTS.slice(0, 2).map(([at, part]) =>
    refused(
      `a short timeout at ${at}`,
      `${at}.healthCheck.checks.nodeStartupTimeoutSeconds`,
      clusterClass(part(checking(10))),
    ),
  ),
  refused(
    'a health check without Machines',
    'spec.controlPlane.healthCheck',
    clusterClass(controlPlane({ machineInfrastructure: undefined, ...checking(30) })),
  ),
  refused(
    'a bad maxInFlight',
    `${DEPLOYMENT}.healthCheck.remediation.maxInFlight`,
    clusterClass(deploymentClass({ healthCheck: { remediation: { maxInFlight: 'a' } } })),
  ),
  refused(
    'a bad surge',
    `${DEPLOYMENT}.rollout.strategy.rollingUpdate.maxSurge`,
    clusterClass(
      deploymentClass({ rollout: { strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 'a' } } } }),
    ),
  ),
  ...NAMES.flatMap(([at, part, text]) => [
    allowed(`names at ${at}`, clusterClass(part({ naming: { template: text } }))),
    ...['{{ .other }}', `${text}_`].map((bad) =>
      refused(`the names ${bad} at ${at}`, `${at}.naming.template`, clusterClass(part({ naming: { template: bad } }))),
    ),
  ]),
  allowed(
    'rising versions',
    clusterClass({ kubernetesVersions: ['v1.32.0', 'v1.33.0-rc.1', 'v1.33.0', 'v1.33.1+a.1', 'v1.33.1+a.2'] }),
  ),
  ...['latest', 'v1.32.0', 'v1.31.9', 'v1.34.0'].map((next) =>
    refused(
      `${next} after v1.32.0`,
      'spec.kubernetesVersions[1]',
      clusterClass({ kubernetesVersions: ['v1.32.0', next] }),
    ),
  ),
];

const PATCH = 'spec.patches[0]';
const OPERATION = `${PATCH}.definitions[0].jsonPatches[0]`;
const MATCH = `${PATCH}.definitions[0].selector.matchResources`;

function patch({ selector = {}, operation = {}, ...changes } = {}) {
  const definition = {
    selector: {
      apiVersion: `${INFRA}/v1beta2`,
      kind: 'DockerClusterTemplate',
      matchResources: { infrastructureCluster: true },
      ...selector,
    },
    jsonPatches: [merged({ op: 'add', path: '/spec/template/spec/a', value: 1 }, operation)],
  };
  return merged({ name: 'a', definitions: [definition] }, changes);
}

const patched = (...patches) =>
  clusterClass({ variables: [variable('x', { type: 'string' })], patches: patches.map((one) => patch(one)) });
const operating = (operation) => patched({ operation });
const taking = (valueFrom) => operating({ value: undefined, valueFrom });
const matching = (matchResources, kind = 'DockerMachineTemplate') => patched({ selector: { kind, matchResources } });
const external = { generatePatchesExtension: 'a.b' };

const patches = [
  allowed('a patch', patched({ enabledIf: '{{ semverCompare ">=1.30" .builtin.cluster.topology.version }}' }), {
    unchecked: [],
  }),
  refused('a patch named inline', `${PATCH}.name`, patched({ name: 'inline' })),
  refused('a patch name twice', 'spec.patches[1].name', patched({}, {})),
  refused('a patch that does nothing', PATCH, patched({ definitions: undefined })),
  refused('a patch of both sorts', PATCH, patched({ external })),
  allowed('an external patch', patched({ definitions: undefined, external })),
  refused(
    'an extension that only discovers',
    `${PATCH}.external`,
    patched({ definitions: undefined, external: { discoverVariablesExtension: 'a.b' } }),
  ),
  refused('a condition that is not closed', `${PATCH}.enabledIf`, patched({ enabledIf: '{{ if .x }}true' })),
  refused('a path outside the spec', `${OPERATION}.path`, operating({ path: '/metadata/name' })),
  ...['0', '-'].map((index) => allowed(`an add at ${index}`, operating({ path: `/spec/a/${index}` }))),
  ...[
    ['add', 1],
    ['replace', 0],
    ['remove', 0],
  ].map(([op, index]) =>
    refused(`${op} at ${index}`, `${OPERATION}.path`, operating({ op, path: `/spec/a/${index}/b` })),
  ),
  allowed('a remove without a value', operating({ op: 'remove', value: undefined })),
  refused('an add without a value', OPERATION, operating({ value: undefined })),
  refused('a value from both', OPERATION, operating({ valueFrom: { variable: 'x' } })),
  refused('a value from nothing', `${OPERATION}.valueFrom`, taking({})),
  refused('a variable and a template', `${OPERATION}.valueFrom`, taking({ variable: 'x', template: 'a' })),
  ...['x', 'x.a[0]', 'x[0]', 'builtin.cluster.network.pods', 'builtin.machinePool.bootstrap.configRef.name'].map(
    (name) => allowed(`the variable ${name}`, taking({ variable: name })),
  ),
  ...['y', 'builtin', 'builtin.cluster.network.ipFamily', 'builtin.cluster.network.pods[0]'].map((name) =>
    refused(`the variable ${name}`, `${OPERATION}.valueFrom.variable`, taking({ variable: name })),
  ),
  allowed('a template with Sprig', taking({ template: '{{ .y | default "a" | b64enc | toJson }}' })),
  ...['{{ .x', '{{ toYaml .x }}', '{{ now }}', '{{ $a }}'].map((text) =>
    refused(`the template ${text}`, `${OPERATION}.valueFrom.template`, taking({ template: text })),
  ),
  refused('a selector of nothing', MATCH, matching({ controlPlane: false })),
  refused(
    'a selector of another infrastructure',
    `${MATCH}.infrastructureCluster`,
    matching({ infrastructureCluster: true }),
  ),
  refused(
    'a selector of another version',
    `${MATCH}.infrastructureCluster`,
    patched({ selector: { apiVersion: `${INFRA}/v1beta1` } }),
  ),
  allowed("a selector of the control plane's Machines", matching({ controlPlane: true })),
  allowed(
    'a selector of the control plane',
    patched({
      selector: {
        apiVersion: `${CONTROL_PLANE}/v1beta2`,
        kind: 'KubeadmControlPlaneTemplate',
        matchResources: { controlPlane: true },
      },
    }),
  ),
  refused(
    'a selector of another control plane',
    `${MATCH}.controlPlane`,
    matching({ controlPlane: true }, 'DevMachineTemplate'),
  ),
  ...['machineDeploymentClass', 'machinePoolClass'].flatMap((key) => [
    allowed(`wildcards in ${key}`, matching({ [key]: { names: ['worker', '*', 'wor*', '*ker'] } })),
    refused(
      `another template in ${key}`,
      `${MATCH}.${key}.names[0]`,
      matching({ [key]: { names: ['worker'] } }, 'DevMachineTemplate'),
    ),
    ...['other', 'w*r', '*ork*', '_*'].map((name) =>
      refused(`${name} in ${key}`, `${MATCH}.${key}.names[0]`, matching({ [key]: { names: [name] } })),
    ),
  ]),
];

const old = clusterClass();
const usedBy = (topology, before = old) => ({ old: before, objects: [cluster(topology)] });
const enabled = { healthCheck: { enabled: true } };
const without = (list) => clusterClass({ workers: { [list]: undefined } });

const updates = [
  ...LASTING.flatMap(([at, slot]) => [
    allowed(`another name at ${at}`, clusterClass(slot({ templateRef: { name: 'other' } })), { old }),
    refused(
      `another kind at ${at}`,
      `${at}.templateRef.kind`,
      clusterClass(slot({ templateRef: { kind: 'DevMachineTemplate' } })),
      { old },
    ),
    refused(
      `another group at ${at}`,
      `${at}.templateRef.apiVersion`,
      clusterClass(slot({ templateRef: { apiVersion: `${BOOTSTRAP}/v1beta2` } })),
      { old },
    ),
  ]),
  ...BOOTSTRAPS.map(([at, slot]) =>
    allowed(`another kind at ${at}`, clusterClass(slot(template(INFRA, 'DevMachineTemplate'))), { old }),
  ),
  refused(
    'a control plane that loses its Machines',
    'spec.controlPlane.machineInfrastructure.templateRef',
    clusterClass(controlPlane({ machineInfrastructure: undefined })),
    { old },
  ),
  ...[
    ['machineDeployments', deploying],
    ['machinePools', pooling],
  ].flatMap(([list, using]) => [
    refused(`no more ${list} that are in use`, `spec.workers.${list}`, without(list), usedBy(using())),
    allowed(`no more ${list} that are not in use`, without(list), { ...usedBy({}), unchecked: [] }),
    allowed(`no more ${list}, with no Cluster given`, without(list), { old, unchecked: [`spec.workers.${list}`] }),
  ]),
  allowed(
    "no more workers that another class's Cluster has",
    without('machinePools'),
    usedBy({ classRef: { name: 'other' }, ...pooling() }),
  ),
  refused(
    'versions that leave out one in use',
    'spec.kubernetesVersions',
    clusterClass({ kubernetesVersions: ['v1.34.0'] }),
    usedBy({}),
  ),
  refused(
    "no more of a control plane's health check",
    'spec.controlPlane.healthCheck',
    old,
    usedBy(controlPlane(enabled), clusterClass(controlPlane(checking(30)))),
  ),
  refused(
    "no more of the workers' health check",
    `${DEPLOYMENT}.healthCheck`,
    old,
    usedBy(deploying(enabled), clusterClass(deploymentClass(checking(30)))),
  ),
  allowed(
    'no more of a health check that no Cluster asks for',
    old,
    usedBy(deploying(), clusterClass(deploymentClass(checking(30)))),
  ),
  refused(
    'an autoscaler over set replicas',
    `${DEPLOYMENT}.metadata.annotations`,
    clusterClass(deploymentClass({ metadata: annotated(MIN_SIZE, '1') })),
    usedBy(deploying({ replicas: 1 })),
  ),
];

export const classCases = [...structure, ...patches, ...updates];
