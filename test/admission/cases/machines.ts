import { inTemplate } from '../../support/objects.js';
import {
  annotated,
  BAD_LABELS,
  drainRule,
  healthCheck,
  MAX_SIZE,
  MIN_SIZE,
  machine,
  machineDeployment,
  machinePool,
  machineSet,
  resourceSet,
  resourceSetBinding,
  tainted,
} from '../objects.js';
import { allowed, refused } from './case.js';

const CLUSTER_NAME = 'cluster.x-k8s.io/cluster-name';
const CONTROL_PLANE_TAINT = 'node-role.kubernetes.io/control-plane';
const PREFLIGHT = 'machineset.cluster.x-k8s.io/skip-preflight-checks';
const ofDemo = { labels: { [CLUSTER_NAME]: 'demo' } };
const noBootstrap = { bootstrap: { configRef: undefined } };
const inMachines = (spec) => inTemplate(spec).spec;
const selecting = (...matchExpressions) => ({ matchLabels: undefined, matchExpressions });

const machines = [
  allowed('gets its label, a v and a timeout', machine({ version: '1.33.1' }), {
    defaults: { metadata: ofDemo, spec: { version: 'v1.33.1', deletion: { nodeDeletionTimeoutSeconds: 10 } } },
  }),
  allowed('keeps a timeout of 0', machine({ deletion: { nodeDeletionTimeoutSeconds: 0 } }), {
    defaults: { spec: { deletion: { nodeDeletionTimeoutSeconds: 0 } } },
  }),
  allowed('gets a wrong label put right', machine({}, { labels: { [CLUSTER_NAME]: 'other' } }), {
    defaults: { metadata: ofDemo },
  }),
  refused('no bootstrap', 'spec.bootstrap', machine(noBootstrap)),
  allowed('an empty secret name as bootstrap', machine({ bootstrap: { configRef: undefined, dataSecretName: '' } })),
  allowed('no bootstrap in a pool', machine(noBootstrap, { labels: { 'cluster.x-k8s.io/pool-name': 'a' } })),
  allowed(
    'no bootstrap under a pool',
    machine(noBootstrap, {
      ownerReferences: [{ apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'MachinePool', name: 'a', uid: '1' }],
    }),
  ),
  refused('another cluster', 'spec.clusterName', machine({ clusterName: 'other' }), { old: machine() }),
  allowed('a version with a suffix', machine({ version: 'v1.33.1-rc.1+k3s1' })),
  ...['v1.33', 'latest', 'v1.033.1', 'v1.33.1.2', 'v1.33.1-'].map((version) =>
    refused(`the version ${version}`, 'spec.version', machine({ version })),
  ),
  ...[
    'node.cluster.x-k8s.io/uninitialized',
    'node.cluster.x-k8s.io/outdated-revision',
    'node.kubernetes.io/not-ready',
    'node.cloudprovider.kubernetes.io/shutdown',
    'node-role.kubernetes.io/master',
    CONTROL_PLANE_TAINT,
    'a'.repeat(64),
  ].map((key) => refused(`the taint ${key}`, 'spec.taints[0].key', machine(tainted(key)))),
  allowed('the taint out-of-service', machine(tainted('node.kubernetes.io/out-of-service'))),
  allowed(
    "a control plane's taint",
    machine(tainted(CONTROL_PLANE_TAINT), { labels: { 'cluster.x-k8s.io/control-plane': '' } }),
  ),
];

function casesOfGroup(group) {
  const scaled = { annotations: { [MIN_SIZE]: '2', [MAX_SIZE]: '5' } };
  return [
    allowed('gets its label, a v and a size', group(inMachines({ version: '1.33.1' })), {
      defaults: { metadata: ofDemo, spec: { replicas: 1, template: { spec: { version: 'v1.33.1' } } } },
    }),
    allowed('keeps a size of 0', group({ replicas: 0 }, scaled), { defaults: { spec: { replicas: 0 } } }),
    allowed("starts at the autoscaler's minimum", group({}, scaled), { defaults: { spec: { replicas: 2 } } }),
    allowed('ignores half a range', group({}, annotated(MIN_SIZE, '2')), { defaults: { spec: { replicas: 1 } } }),
    ...[
      [1, 2],
      [4, 4],
      [9, 5],
    ].map(([before, replicas]) =>
      allowed(`goes from ${before} to ${replicas} under the autoscaler`, group({}, scaled), {
        old: group({ replicas: before }),
        defaults: { spec: { replicas } },
      }),
    ),
    refused(
      'a bound that is no number',
      'metadata.annotations',
      group({}, { annotations: { [MIN_SIZE]: 'two', [MAX_SIZE]: '5' } }),
    ),
    refused('a negative size', 'spec.replicas', group({ replicas: -1 })),
    refused('no bootstrap', 'spec.template.spec.bootstrap', group(inMachines(noBootstrap))),
    refused('two cluster names', 'spec.clusterName', group(inMachines({ clusterName: 'other' }))),
    refused(
      'another cluster',
      'spec.clusterName',
      group({ clusterName: 'other', ...inMachines({ clusterName: 'other' }) }),
      { old: group() },
    ),
    refused('half a version', 'spec.template.spec.version', group(inMachines({ version: 'v1.33' }))),
    refused(
      'a bad label for its Machines',
      'spec.template.metadata.labels',
      group({ template: { metadata: BAD_LABELS } }),
    ),
    refused(
      'a bad annotation for its Machines',
      'spec.template.metadata.annotations',
      group({ template: { metadata: annotated('a b') } }),
    ),
  ];
}

function casesOfSelecting(group, nameLabel) {
  const naming = (template) => group({ machineNaming: { template } });
  const byName = { [nameLabel]: 'demo' };
  return [
    allowed('selects by its name', group({ selector: { matchLabels: undefined } }), {
      defaults: { spec: { selector: { matchLabels: byName }, template: { metadata: { labels: byName } } } },
    }),
    refused(
      'labels that it does not select',
      'spec.template.metadata.labels',
      group({ selector: { matchLabels: { role: 'other' } } }),
    ),
    allowed(
      'an expression that fits',
      group({ selector: selecting({ key: 'role', operator: 'In', values: ['worker'] }) }),
    ),
    refused(
      'an expression that does not',
      'spec.template.metadata.labels',
      group({ selector: selecting({ key: 'role', operator: 'DoesNotExist' }) }),
    ),
    refused(
      'an unknown operator',
      'spec.selector.matchExpressions[0].operator',
      group({ selector: selecting({ key: 'role', operator: 'Is' }) }),
    ),
    allowed('known preflight checks', group({}, annotated(PREFLIGHT, 'All, ControlPlaneIsStable'))),
    refused(
      'an unknown preflight check',
      `metadata.annotations.${PREFLIGHT}`,
      group({}, annotated(PREFLIGHT, 'All,Some')),
    ),
    ...[CONTROL_PLANE_TAINT, 'node.kubernetes.io/a'].map((key) =>
      refused(`the taint ${key}`, 'spec.template.spec.taints[0].key', group(inMachines(tainted(key)))),
    ),
    allowed('a naming template', naming('{{ .cluster.name }}-{{ .machineSet.name }}-{{ .random }}')),
    ...[
      '{{ .cluster.name }}',
      '{{.random}}',
      '{{ .other }}{{ .random }}',
      'A_{{ .random }}',
      '{{ .random }}{{ upper "a" }}',
    ].map((text) => refused(`the naming template ${text}`, 'spec.machineNaming.template', naming(text))),
  ];
}

const STRATEGY = 'spec.rollout.strategy.rollingUpdate';
const rolling = (rollingUpdate) =>
  machineDeployment({ rollout: { strategy: { type: 'RollingUpdate', rollingUpdate } } });

const deployments = [
  allowed('gets a strategy, and selects by its cluster', machineDeployment(), {
    defaults: {
      spec: {
        rollout: { strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } },
        selector: { matchLabels: ofDemo.labels },
        template: { metadata: ofDemo },
      },
    },
  }),
  allowed('the strategy OnDelete', machineDeployment({ rollout: { strategy: { type: 'OnDelete' } } })),
  allowed('percentages', rolling({ maxSurge: '0%', maxUnavailable: '0%' })),
  refused('a surge in quotes', `${STRATEGY}.maxSurge`, rolling({ maxSurge: '1' })),
  refused('a fraction of a percent', `${STRATEGY}.maxUnavailable`, rolling({ maxUnavailable: '1.5%' })),
  refused('no room to roll', STRATEGY, rolling({ maxSurge: 0 })),
  refused(
    'a bad maxInFlight',
    'spec.remediation.maxInFlight',
    machineDeployment({ remediation: { maxInFlight: 'all' } }),
  ),
  refused('a name too long for a label', 'metadata.name', machineDeployment({}, { name: 'a'.repeat(64) })),
];

const SET_NAME = 'cluster.x-k8s.io/set-name';
const setsAndPools = [
  allowed('hashes a long name', machineSet({ selector: { matchLabels: undefined } }, { name: 'a'.repeat(64) }), {
    defaults: { spec: { selector: { matchLabels: { [SET_NAME]: 'hash_2W8PhQ_z' } } } },
  }),
  allowed('gets a timeout', machinePool(), { defaults: inTemplate({ deletion: { nodeDeletionTimeoutSeconds: 10 } }) }),
  refused('any taint', 'spec.template.spec.taints', machinePool(inMachines(tainted('a')))),
];

const startup = (nodeStartupTimeoutSeconds) => ({ checks: { nodeStartupTimeoutSeconds } });
const limit = (unhealthyLessThanOrEqualTo) => ({ remediation: { triggerIf: { unhealthyLessThanOrEqualTo } } });
const EXPRESSION = 'spec.selector.matchExpressions[0]';

const healthChecks = [
  allowed('gets its label and a timeout', healthCheck(), { defaults: { metadata: ofDemo, spec: startup(600) } }),
  ...[0, 30].map((seconds) =>
    allowed(`keeps a timeout of ${seconds}`, healthCheck(startup(seconds)), { defaults: { spec: startup(seconds) } }),
  ),
  refused('a timeout of 29', 'spec.checks.nodeStartupTimeoutSeconds', healthCheck(startup(29))),
  allowed('a limit in percent', healthCheck(limit('40%'))),
  refused('a limit in words', 'spec.remediation.triggerIf.unhealthyLessThanOrEqualTo', healthCheck(limit('two'))),
  refused('an empty selector', 'spec.selector', healthCheck({ selector: { matchLabels: undefined } })),
  refused(
    'a bad label in its selector',
    'spec.selector.matchLabels',
    healthCheck({ selector: { matchLabels: BAD_LABELS.labels } }),
  ),
  refused('a bad key', `${EXPRESSION}.key`, healthCheck({ selector: selecting({ key: 'a b', operator: 'Exists' }) })),
  refused(
    'In without values',
    `${EXPRESSION}.values`,
    healthCheck({ selector: selecting({ key: 'a', operator: 'In' }) }),
  ),
  refused(
    'Exists with values',
    `${EXPRESSION}.values`,
    healthCheck({ selector: selecting({ key: 'a', operator: 'Exists', values: ['b'] }) }),
  ),
  refused(
    'a bad value',
    `${EXPRESSION}.values[0]`,
    healthCheck({ selector: selecting({ key: 'a', operator: 'NotIn', values: ['b c'] }) }),
  ),
  refused(
    'selects another cluster',
    `spec.selector.matchLabels.${CLUSTER_NAME}`,
    healthCheck({ selector: { matchLabels: { [CLUSTER_NAME]: 'other' } } }),
  ),
  refused('another cluster', 'spec.clusterName', healthCheck({ clusterName: 'other' }), { old: healthCheck() }),
];

const badSelector = { matchLabels: BAD_LABELS.labels };
const drainRules = [
  allowed('an order', drainRule({ drain: { order: 0 } })),
  ...['Skip', 'WaitCompleted'].map((behavior) =>
    refused(`an order with ${behavior}`, 'spec.drain.order', drainRule({ drain: { behavior, order: 0 } })),
  ),
  ...[
    ['machines', 'selector'],
    ['machines', 'clusterSelector'],
    ['pods', 'selector'],
    ['pods', 'namespaceSelector'],
  ].map(([list, field]) =>
    refused(
      `a bad ${field} of ${list}`,
      `spec.${list}[0].${field}.matchLabels`,
      drainRule({ [list]: [{ [field]: badSelector }] }),
    ),
  ),
];

const resourceSets = [
  allowed('gets a strategy', resourceSet(), { defaults: { spec: { strategy: 'ApplyOnce' } } }),
  refused('an empty selector', 'spec.clusterSelector', resourceSet({ clusterSelector: { matchLabels: undefined } })),
  refused('a bad selector', 'spec.clusterSelector.matchLabels', resourceSet({ clusterSelector: badSelector })),
  refused('another strategy', 'spec.strategy', resourceSet(), { old: resourceSet({ strategy: 'Reconcile' }) }),
  refused('another selector', 'spec.clusterSelector', resourceSet({ clusterSelector: { matchLabels: { a: '' } } }), {
    old: resourceSet(),
  }),
  allowed('other resources', resourceSet({ resources: [{ kind: 'Secret', name: 'a' }] }), { old: resourceSet() }),
  allowed('a binding', resourceSetBinding(), { old: resourceSetBinding() }),
  refused('another cluster', 'spec.clusterName', resourceSetBinding({ clusterName: 'other' }), {
    old: resourceSetBinding(),
  }),
];

export const machineCases = [
  ...machines,
  ...[machineSet, machineDeployment, machinePool].flatMap(casesOfGroup),
  ...casesOfSelecting(machineSet, SET_NAME),
  ...casesOfSelecting(machineDeployment, 'cluster.x-k8s.io/deployment-name'),
  ...deployments,
  ...setsAndPools,
  ...healthChecks,
  ...drainRules,
  ...resourceSets,
];
