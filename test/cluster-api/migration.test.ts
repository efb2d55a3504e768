// Running clusters of v1beta1 classes, under the real managers: migrating replaces nothing, and `compare` is right about
// the changes that follow.
import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { compareObjects } from 'cluster-api-ts/changes';
import { convert } from 'cluster-api-ts/conversion';
import { migrateManifests } from 'cluster-api-ts/manifests';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { inVersion } from '../e2e/client.js';
import { useCluster } from '../e2e/cluster.js';
import { findProgram, flags } from '../e2e/processes.js';
import { CORE, TOY_CRDS } from '../topology/providers.js';
import { HARD_CLASSES, hardCase } from './hard-classes.js';
import { FEATURE_GATES, findClusterApi, findKubeadm, startClusterApi, startKubeadm } from './manager.js';
import { kubeconfigSecret, startPretendProvider } from './pretend-provider.js';
import { caseOf, dockerCrds, PUBLIC_CLASSES, providerCrds } from './public-classes.js';
import { classIsRead, conditionOf, eventually, listOf, PATIENT, partsOf } from './topologies.js';
import { startValidator } from './validator.js';

const WORKERS = 'machineDeployment[md-0]';
/** Time for the controllers of the Machines to act on what the topology controller wrote. */
const GRACE_MILLISECONDS = 5000;

const cluster = useCluster([...TOY_CRDS, ...providerCrds()], { converts: false });

beforeAll(async () => {
  await cluster.install(dockerCrds(), cluster.clientConfig('/convert'));
  await startClusterApi(cluster, findClusterApi(process.env), {
    'feature-gates': `${FEATURE_GATES},RuntimeSDK=true`,
    // No etcd runs on these control planes, so workers must not wait for one to be stable.
    'machineset-preflight-checks': 'KubeadmVersionSkew',
  });
  await startKubeadm(cluster, findKubeadm(process.env));
  await startPretendProvider(cluster);
});

const textOf = (objects) => objects.map((object) => stringify(object, { version: '1.1' })).join('---\n');
const objectsOf = (text) => parseAllDocuments(text, { version: '1.1' }).map((document) => document.toJS());
const find = (objects, kind) => objects.find((object) => object.kind === kind);

async function kubectlApply(text) {
  // Reading the server's OpenAPI would take kubectl longer than all the rest.
  const options = {
    kubeconfig: cluster.kubeconfig,
    'cache-dir': cluster.folder,
    validate: false,
    'openapi-patch': false,
  };
  // The controllers write to a Cluster so often that a slow server may give up on a patch of it.
  await eventually(() => {
    const running = promisify(execFile)(findProgram('kubectl'), ['apply', ...flags(options), '-f', '-']);
    running.child.stdin.end(text);
    return running;
  });
}

/** Waits for a whole pass of the topology controller that begins after now. */
async function settle(text) {
  const { api } = cluster;
  const objects = objectsOf(text);
  await classIsRead(api, find(objects, 'ClusterClass'));
  const shop = inVersion(find(objects, 'Cluster'), 'v1beta2');
  // Both values mean the same, but a change from one to the other is a new generation.
  const paused = (await api.get(shop)).spec.paused === false ? null : false;
  const { metadata } = await eventually(() => api.merge(shop, { spec: { paused } }));
  await eventually(async () => {
    const { observedGeneration, status, message } = conditionOf(await api.get(shop), 'TopologyReconciled');
    expect(observedGeneration).toBeGreaterThanOrEqual(metadata.generation);
    expect(status, message).toBe('True');
  });
  await setTimeout(GRACE_MILLISECONDS);
}

async function applyAndSettle(text) {
  await kubectlApply(text);
  await settle(text);
}

const isControlPlane = ({ metadata }) => `${CORE}/control-plane` in metadata.labels;

/** `True`, or else why not. */
function upToDateOf(machine) {
  const { status, message } = conditionOf(machine, 'UpToDate') ?? {};
  return message || status;
}

/** Which objects there are. A control plane Machine that is not up to date is about to be replaced. */
async function stateOf(shop) {
  const { api } = cluster;
  const parts = Object.entries(await partsOf(api, shop)).map(([id, { metadata }]) => [id, metadata.uid]);
  const [machines, sets] = await Promise.all(
    ['Machine', 'MachineSet'].map((kind) => listOf(api, kind, shop.metadata.namespace)),
  );
  const describeMachine = (machine) => [machine.metadata.name, upToDateOf(machine)];
  return {
    parts: Object.fromEntries(parts),
    sets: sets.map(({ metadata }) => metadata.name),
    controlPlane: machines.filter(isControlPlane).map(describeMachine),
    workers: machines.filter((machine) => !isControlPlane(machine)).map(describeMachine),
  };
}

async function bringUp(text, shop) {
  const { api } = cluster;
  const { namespace } = shop.metadata;
  await api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  await api.create(kubeconfigSecret(shop.metadata));
  await kubectlApply(text);
  await eventually(async () => {
    const machines = await listOf(api, 'Machine', namespace);
    const states = machines.map((machine) => [machine.status.phase, upToDateOf(machine)]);
    expect(states).toEqual(Array(2).fill(['Running', 'True']));
  });
  await settle(text);
}

/** Applies an edit of the objects, and gives them with what `compare` said of the Cluster. */
async function change(before, edit) {
  const after = structuredClone(before);
  edit(after);
  await applyAndSettle(textOf(after));
  return { after, effect: find(compareObjects(before, after), 'Cluster')?.effect };
}

function labelWorkers(objects) {
  find(objects, 'Cluster').spec.topology.workers.machineDeployments[0].metadata = { labels: { team: 'blue' } };
}

function replaceBootstrap(objects) {
  const { apiVersion, kind } = find(objects, 'KubeadmConfigTemplate');
  const { spec } = find(objects, 'ClusterClass');
  const selector = { apiVersion, kind, matchResources: { machineDeploymentClass: { names: ['*'] } } };
  const jsonPatches = [
    { op: 'add', path: '/spec', value: { template: { spec: { postKubeadmCommands: ['echo later'] } } } },
  ];
  spec.patches = [...(spec.patches ?? []), { name: 'later', definitions: [{ selector, jsonPatches }] }];
}

/** Brings a cluster up, applies its migrated files, and expects the same objects and Machines. */
async function migrate({ cluster: given, objects }, { annotate, onTestFinished }) {
  const { machineDeployments, machinePools } = given.spec.topology.workers;
  const workers = { machineDeployments: machineDeployments.slice(0, 1), machinePools };
  const shop = convert({ ...given, spec: { topology: { ...given.spec.topology, workers } } }, 'v1beta1');
  const text = textOf([...objects, shop]);
  // A paused Cluster costs the managers nothing more.
  onTestFinished(
    () => eventually(() => cluster.api.merge(inVersion(shop, 'v1beta2'), { spec: { paused: true } })),
    PATIENT.timeout,
  );
  await bringUp(text, shop);
  const before = await stateOf(shop);

  const [migrated] = migrateManifests([{ path: 'all.yaml', text }]);
  const left = objectsOf(migrated.text).filter(({ apiVersion }) => apiVersion.endsWith('/v1beta1'));
  const manual = migrated.findings.filter(({ level }) => level === 'manual');
  await annotate(manual.map(({ message }) => message).join('\n') || 'wholly migrated');
  expect(find(left, 'Cluster') ?? find(left, 'ClusterClass')).toBeUndefined();
  await applyAndSettle(migrated.text);
  expect(await stateOf(shop)).toEqual(before);
  return { shop, before, objects: objectsOf(migrated.text) };
}

async function changeTwice({ shop, before, objects }) {
  const labelled = await change(objects, labelWorkers);
  expect(labelled.effect).toBe('in-place');
  await eventually(async () => {
    const machines = await listOf(cluster.api, 'Machine', shop.metadata.namespace);
    expect(machines.filter(({ metadata }) => metadata.labels.team === 'blue')).toHaveLength(1);
  });
  expect(await stateOf(shop)).toEqual(before);

  expect((await change(labelled.after, replaceBootstrap)).effect).toBe('rollout');
  await eventually(async () => {
    const { parts, controlPlane, workers: now } = await stateOf(shop);
    expect(Object.keys(parts).filter((id) => parts[id] !== before.parts[id])).toEqual([`${WORKERS}.bootstrap`]);
    expect(controlPlane).toEqual(before.controlPlane);
    expect(now).toContainEqual([expect.not.stringMatching(before.workers[0][0]), 'True']);
  });
}

describe.concurrent('a public class', () => {
  const classes = PUBLIC_CLASSES.filter(
    ({ isShared, clusterClass }) => isShared && clusterClass.apiVersion.endsWith('/v1beta1'),
  );
  test.for(classes.map((one) => [one.title, one]))('%s', PATIENT, async ([, one], context) => {
    const namespace = `public-${classes.indexOf(one)}`;
    await changeTwice(await migrate(caseOf(one, { namespace, isFull: true, replicas: 1 }), context));
  });
});

describe.concurrent('a class in which', () => {
  const titles = Object.keys(HARD_CLASSES);
  test.for(titles)('%s', PATIENT, (title, context) =>
    migrate(hardCase(HARD_CLASSES[title], `hard-${titles.indexOf(title)}`), context),
  );
});

test('an extension that only validates gets v1beta1, until the class is moved by hand', PATIENT, async (context) => {
  const { external, seen } = await startValidator(cluster);
  const kubeadmTemplatesSeen = () => [...seen].filter((one) => one.startsWith('Kubeadm')).sort();
  const { objects } = await migrate(hardCase({ external }, 'validated'), context);
  expect(kubeadmTemplatesSeen()).toEqual(['KubeadmConfigTemplate v1beta1', 'KubeadmControlPlaneTemplate v1beta1']);

  const { templateRef } = find(objects, 'ClusterClass').spec.controlPlane;
  templateRef.apiVersion = templateRef.apiVersion.replace('v1beta1', 'v1beta2');
  await applyAndSettle(textOf(objects));
  expect(kubeadmTemplatesSeen()).toContain('KubeadmControlPlaneTemplate v1beta2');
});
