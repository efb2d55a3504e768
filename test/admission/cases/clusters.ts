import { CONTROL_PLANE, INFRA, merged } from '../../support/objects.js';
import {
  annotated,
  BAD_LABELS,
  cluster,
  clusterClass,
  controlPlane,
  deploying,
  deploymentClass,
  MAX_SIZE,
  MIN_SIZE,
  machine,
  machineDeployment,
  machinePool,
  plainCluster,
  pooling,
  reference,
  tainted,
  template,
} from '../objects.js';
import { allowed, refused } from './case.js';

const VERSION = 'spec.topology.version';
const CLASS_NAME = 'spec.topology.classRef.name';
const CONTROL_PLANE_AT = 'spec.topology.controlPlane';
const DEPLOYMENT = 'spec.topology.workers.machineDeployments[0]';
const POOL = 'spec.topology.workers.machinePools[0]';
const CONCURRENCY = 'topology.cluster.x-k8s.io/upgrade-concurrency';

const withClass = (spec) => ({ objects: [clusterClass(spec)] });
const ofClass = withClass();
const networked = (network, ...cidrBlocks) => plainCluster({ clusterNetwork: { [network]: { cidrBlocks } } });
const controlled = { controlPlaneRef: reference(CONTROL_PLANE, 'KubeadmControlPlane') };

const plain = [
  allowed('only an infrastructure', plainCluster(), { isUnchanged: true }),
  allowed('only a control plane', plainCluster({ infrastructureRef: undefined, ...controlled })),
  refused('nothing to build', 'spec', plainCluster({ infrastructureRef: undefined, paused: true })),
  refused('a name too long for a label', 'metadata.name', plainCluster({}, { name: 'a'.repeat(64) })),
  ...['infrastructureRef', 'controlPlaneRef'].map((field) =>
    refused(`no more ${field}`, `spec.${field}`, plainCluster({ ...controlled, [field]: undefined }), {
      old: plainCluster(controlled),
    }),
  ),
  allowed('ranges of both families', networked('pods', '10.0.0.1/16', 'fd00::/64', '::ffff:10.0.0.0/120')),
  ...['10.0.0.0', '10.0.0.0/33', '010.0.0.0/8', 'fd00::/129', '10.0.0.0/8,10.1.0.0/16'].map((range) =>
    refused(`the range ${range}`, 'spec.clusterNetwork.pods.cidrBlocks[0]', networked('pods', range)),
  ),
  refused(
    'a bad range of services',
    'spec.clusterNetwork.services.cidrBlocks[1]',
    networked('services', '10.0.0.0/8', '10.0/8'),
  ),
];

const owner = (uid) => ({ apiVersion: 'v1', kind: 'ConfigMap', name: 'a', uid, controller: true });

const metadata = [
  refused('no name', 'metadata.name', plainCluster({}, { name: undefined })),
  refused('capitals in its name', 'metadata.name', plainCluster({}, { name: 'Demo' })),
  refused('a bad label', 'metadata.labels', plainCluster({}, BAD_LABELS)),
  refused('a bad annotation', 'metadata.annotations', plainCluster({}, annotated('a b'))),
  refused(
    'an owner without a uid',
    'metadata.ownerReferences[0].uid',
    plainCluster({}, { ownerReferences: [owner('')] }),
  ),
  refused('two controllers', 'metadata.ownerReferences', plainCluster({}, { ownerReferences: ['1', '2'].map(owner) })),
  refused('a bad finalizer', 'metadata.finalizers[0]', plainCluster({}, { finalizers: ['a b'] })),
];

const checking = (nodeStartupTimeoutSeconds) => ({ healthCheck: { checks: { nodeStartupTimeoutSeconds } } });
const remediating = (remediation) => ({ healthCheck: { remediation } });
const enabled = { healthCheck: { enabled: true } };
const PARTS = [
  [CONTROL_PLANE_AT, (changes) => ({ controlPlane: changes })],
  [DEPLOYMENT, deploying],
  [POOL, pooling],
];

const topologies = [
  allowed('gets a v', cluster({ version: '1.33.1' }), {
    ...ofClass,
    defaults: { spec: { topology: { version: 'v1.33.1' } } },
    unchecked: [],
  }),
  refused('half a version', VERSION, cluster({ version: 'v1.33' }), ofClass),
  allowed('a version of its class', cluster(), withClass({ kubernetesVersions: ['v1.33.1'] })),
  refused('a version that its class lacks', VERSION, cluster(), withClass({ kubernetesVersions: ['v1.33.0'] })),
  allowed('a concurrency of 2', cluster({}, annotated(CONCURRENCY, '2')), ofClass),
  ...['0', 'all'].map((text) =>
    refused(
      `a concurrency of ${text}`,
      `metadata.annotations.${CONCURRENCY}`,
      cluster({}, annotated(CONCURRENCY, text)),
      ofClass,
    ),
  ),
  ...PARTS.flatMap(([at, part]) => [
    refused(`a bad label at ${at}`, `${at}.metadata.labels`, cluster(part({ metadata: BAD_LABELS })), ofClass),
    refused(
      `a reserved taint at ${at}`,
      `${at}.taints[0].key`,
      cluster(part(tainted('node.kubernetes.io/a'))),
      ofClass,
    ),
  ]),
  ...PARTS.slice(1).map(([at, part]) =>
    refused(`an unknown class at ${at}`, `${at}.class`, cluster(part({ class: 'other' })), ofClass),
  ),
  refused(
    'a name twice',
    'spec.topology.workers.machinePools[1]',
    cluster({ workers: { machinePools: Array(2).fill({ class: 'worker', name: 'a' }) } }),
    ofClass,
  ),
  ...PARTS.slice(0, 2).flatMap(([at, part]) => [
    allowed(
      `a health check at ${at}`,
      cluster(part({ healthCheck: { enabled: true, ...checking(30).healthCheck } })),
      ofClass,
    ),
    refused(
      `a short timeout at ${at}`,
      `${at}.healthCheck.checks.nodeStartupTimeoutSeconds`,
      cluster(part(checking(10))),
      ofClass,
    ),
    refused(
      `a bad limit at ${at}`,
      `${at}.healthCheck.remediation.triggerIf.unhealthyLessThanOrEqualTo`,
      cluster(part(remediating({ triggerIf: { unhealthyLessThanOrEqualTo: 'a' } }))),
      ofClass,
    ),
    refused(`no health check to enable at ${at}`, `${at}.healthCheck.enabled`, cluster(part(enabled)), ofClass),
  ]),
  allowed(
    "its class's health checks",
    cluster({ controlPlane: enabled, ...deploying(enabled) }),
    withClass({ controlPlane: checking(30), ...deploymentClass(checking(30)) }),
  ),
  refused(
    'a health check without Machines',
    `${CONTROL_PLANE_AT}.healthCheck`,
    cluster({ controlPlane: checking(30) }),
    withClass({ controlPlane: { machineInfrastructure: undefined } }),
  ),
  refused(
    'a bad maxInFlight',
    `${DEPLOYMENT}.healthCheck.remediation.maxInFlight`,
    cluster(deploying(remediating({ maxInFlight: 'a' }))),
    ofClass,
  ),
  refused(
    'no room to roll',
    `${DEPLOYMENT}.rollout.strategy.rollingUpdate`,
    cluster(
      deploying({
        rollout: { strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: 0 } } },
      }),
    ),
    ofClass,
  ),
  refused(
    'replicas under the autoscaler',
    `${DEPLOYMENT}.replicas`,
    cluster(deploying({ replicas: 0, metadata: annotated(MIN_SIZE, '1') })),
    ofClass,
  ),
  refused(
    "replicas under its class's autoscaler",
    `${DEPLOYMENT}.replicas`,
    cluster(deploying({ replicas: 1 })),
    withClass(deploymentClass({ metadata: annotated(MAX_SIZE, '3') })),
  ),
  allowed(
    "a pool's replicas under the autoscaler",
    cluster(pooling({ replicas: 1, metadata: annotated(MIN_SIZE, '1') })),
    ofClass,
  ),
  allowed('a class that was not given', cluster(deploying({ class: 'other' })), {
    warnings: [CLASS_NAME],
    unchecked: ['spec.topology'],
  }),
];

const upgrading = { ...ofClass, old: cluster() };
const otherClass = (spec) => ({ old: cluster(), objects: [clusterClass(), clusterClass(spec, { name: 'other' })] });
const rebased = cluster({ classRef: { name: 'other' } });

const updates = [
  allowed('more workers', cluster(deploying()), { ...upgrading, unchecked: [] }),
  refused('no more topology', 'spec.topology', plainCluster(), upgrading),
  ...[{}, annotated('unsafe.topology.cluster.x-k8s.io/disable-update-class-name-check')].map((own) => {
    const [object, options] = [plainCluster(cluster().spec, own), { ...ofClass, old: plainCluster() }];
    return own.annotations
      ? allowed('a late topology by annotation', object, options)
      : refused('a late topology', CLASS_NAME, object, options);
  }),
  allowed('an upgrade', cluster({ version: 'v1.34.0' }), { ...upgrading, unchecked: [VERSION] }),
  ...['v1.33.0', 'v1.35.0', 'v1.35.0-alpha.1'].map((version) =>
    refused(`a change to ${version}`, VERSION, cluster({ version }), upgrading),
  ),
  allowed("an upgrade along its class's versions", cluster({ version: 'v1.35.0' }), {
    old: cluster(),
    ...withClass({ kubernetesVersions: ['v1.33.1', 'v1.34.0', 'v1.35.0'] }),
  }),
  allowed('an upgrade that an extension plans', cluster({ version: 'v1.35.0' }), {
    old: cluster(),
    ...withClass({ upgrade: { external: { generateUpgradePlanExtension: 'a.b' } } }),
  }),
  allowed(
    'a downgrade by annotation',
    cluster({ version: 'v1.30.0' }, annotated('unsafe.topology.cluster.x-k8s.io/disable-update-version-check')),
    { ...upgrading, warnings: [VERSION] },
  ),
  refused(
    'an upgrade before the last hook',
    VERSION,
    cluster({ version: 'v1.34.0' }, annotated('runtime.cluster.x-k8s.io/pending-hooks', 'AfterClusterUpgrade')),
    upgrading,
  ),
  allowed(
    'a compatible class',
    rebased,
    otherClass(deploymentClass({ bootstrap: template(INFRA, 'DevMachineTemplate') })),
  ),
  refused(
    'a class of another provider',
    CLASS_NAME,
    rebased,
    otherClass({ infrastructure: template(INFRA, 'DevClusterTemplate') }),
  ),
  allowed('a change from a class that was not given', rebased, {
    old: cluster(),
    objects: [clusterClass({}, { name: 'other' })],
    unchecked: [CLASS_NAME],
  }),
];

const owned = { labels: { 'cluster.x-k8s.io/cluster-name': 'demo', 'topology.cluster.x-k8s.io/owned': '' } };
const behind = { version: 'v1.32.0' };
const settled = { ...controlPlane(), status: { version: 'v1.33.1' } };
const ofDeployment = { labels: { role: 'worker' } };

function upgradeAmong(...objects) {
  const [old, object] = ['v1.33.1', 'v1.34.0'].map((version) => merged(cluster({ version }), { spec: controlled }));
  return [object, { old, objects: [clusterClass(), ...objects] }];
}

const upgrades = [
  allowed(
    'an upgrade after the last one',
    ...upgradeAmong(settled, machineDeployment({}, owned), machine({}, ofDeployment)),
  ),
  allowed(
    'an upgrade beside workers of its own',
    ...upgradeAmong(settled, machineDeployment({ template: { spec: behind } })),
  ),
  ...Object.entries({
    'a control plane that asks for another version': [{ ...controlPlane(behind), status: behind }],
    'a control plane that is being provisioned': [{ ...settled, status: { replicas: 1 } }],
    'a control plane that is upgrading': [{ ...settled, status: behind }],
    'a deployment that is behind': [settled, machineDeployment({ template: { spec: behind } }, owned)],
    'a Machine that is behind': [settled, machineDeployment({}, owned), machine(behind, ofDeployment)],
    'a pool that is behind': [settled, machinePool({ template: { spec: behind } }, owned)],
  }).map(([name, objects]) => refused(`an upgrade with ${name}`, VERSION, ...upgradeAmong(...objects))),
];

export const clusterCases = [...plain, ...metadata, ...topologies, ...updates, ...upgrades];
