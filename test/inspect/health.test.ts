import { formatTree, health, poolHealth, replicaCounters, summarizeWorkers } from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { says } from '../support/assert.js';
import { CLUSTER, clock, condition, inTemplate, merged, pool } from '../support/objects.js';
import { inV1Beta1, ofKind, recorded, recordedPool } from '../support/recordings.js';

const line = ({ status, message }) => `${status}: ${message}`;
const holds = (type, message) => condition(type, 'True', 'Because', message);
const fails = (type, message, severity) => ({ ...condition(type, 'False', 'Because', message), severity });
const made = (apiVersion) => (kind, status, spec) => ({ apiVersion, kind, metadata: { name: 'a' }, spec, status });
const modern = made(`${CLUSTER}/v1beta2`);
const legacy = made(`${CLUSTER}/v1beta1`);
const foreign = made('example.com/v1');
const addon = made(`addons.${CLUSTER}/v1beta1`);
const controlPlane = (status) =>
  made(`controlplane.${CLUSTER}/v1beta1`)(
    'KubeadmControlPlane',
    { replicas: 3, readyReplicas: 3, updatedReplicas: 3, conditions: [holds('Ready')], ...status },
    { replicas: 3 },
  );
const deployment = (status, spec) =>
  legacy('MachineDeployment', { phase: 'Running', replicas: 2, readyReplicas: 2, ...status }, { replicas: 2, ...spec });
const having = (...conditions) => ({ conditions });

describe('health', () => {
  test.each([
    [modern('Cluster', having(holds('Available')), { paused: true }), 'Paused: Cluster spec.paused is set to true'],
    [modern('Cluster', having(holds('Available'), fails('WorkerMachinesReady', 'a is down'))), 'InProgress: a is down'],
    [legacy('Cluster', having(holds('Ready'), fails('TopologyReconciled', 'pending'))), 'InProgress: pending'],
    [legacy('Cluster', { phase: 'Failed', ...having(fails('Ready', 'no VPC')) }), 'Failed: no VPC'],
    [legacy('Cluster', { phase: 'Failed' }), 'Failed: The phase is Failed'],
    [legacy('Cluster', { phase: 'Provisioned', controlPlaneReady: true }), 'InProgress: Waiting for a status'],
    [
      modern('ClusterClass', having(holds('VariablesReady'), fails('RefVersionsUpToDate'))),
      'Current: ClusterClass is ready',
    ],
    [modern('ClusterClass', having(fails('VariablesReady', 'bad schema'))), 'InProgress: bad schema'],
    [modern('ClusterClass', having(fails('Paused'))), 'InProgress: Waiting for a status'],
    [deployment({ updatedReplicas: 2 }), 'Current: MachineDeployment is ready'],
    [deployment({ updatedReplicas: 2 }, { paused: true }), 'Paused: MachineDeployment spec.paused is set to true'],
    [deployment({}), 'InProgress: 0 of 2 replicas are up to date'],
    [deployment({ updatedReplicas: 2, unavailableReplicas: 1 }), 'InProgress: 1 of 2 replicas are available'],
    [deployment({ updatedReplicas: 2, phase: 'ScalingDown' }), 'InProgress: The phase is ScalingDown'],
    [controlPlane(), 'Current: KubeadmControlPlane is ready'],
    [controlPlane({ updatedReplicas: 1 }), 'InProgress: 1 of 3 replicas are up to date'],
    [controlPlane(having(holds('Ready'), fails('EtcdClusterHealthy', 'no leader'))), 'InProgress: no leader'],
    [
      legacy('Machine', having(fails('Ready', '1 of 2 completed'), fails('InfrastructureReady', 'no IP'))),
      'InProgress: no IP',
    ],
    [legacy('Machine', having(holds('Ready'), fails('NodeHealthy', 'disk is full'))), 'InProgress: disk is full'],
    [modern('MachineHealthCheck', { expectedMachines: 3, currentHealthy: 3 }), 'Current: MachineHealthCheck is ready'],
    [modern('MachineHealthCheck', { expectedMachines: 3 }), 'InProgress: 0 of 3 Machines are healthy'],
    [modern('MachineSet', { observedGeneration: 1 }, { replicas: 0 }), 'Current: MachineSet is ready'],
    [modern('MachineDrainRule', undefined, {}), 'Current: MachineDrainRule is ready'],
    [addon('ClusterResourceSetBinding', undefined, {}), 'Current: ClusterResourceSetBinding is ready'],
    [addon('ClusterResourceSet', { observedGeneration: 1 }), 'Current: ClusterResourceSet is ready'],
    [addon('ClusterResourceSet', having(fails('ResourcesApplied', 'refused', 'Error'))), 'Failed: refused'],
    [foreign('Cluster', having(holds('Ready')), { paused: true }), 'Current: Cluster is ready'],
    [foreign('Widget', having(holds('Ready'), holds('Stalled', 'gave up'))), 'Failed: gave up'],
    [foreign('Widget', having(holds('Ready'), holds('Reconciling', 'applying'))), 'InProgress: applying'],
    [foreign('Widget', having(holds('Ready'), holds('AddonsUpgrading', 'to v2'))), 'InProgress: to v2'],
    [foreign('Widget', having(holds('Ready'), fails('AddonsUpgrading'))), 'Current: Widget is ready'],
    [foreign('Widget', having(fails('NetworkReady', 'no route'))), 'InProgress: no route'],
    [foreign('Widget', { phase: 'Pending' }), 'InProgress: The phase is Pending'],
    [foreign('Widget', undefined, {}), 'InProgress: Waiting for a status'],
    [foreign('AcmeMachine', { observedGeneration: 1 }), 'InProgress: Waiting for a status'],
    [foreign('AcmeMachine', { ready: false, ...having(holds('Ready')) }), 'InProgress: AcmeMachine is not ready'],
    [
      foreign('AcmeMachinePool', { replicas: 2, ...having(holds('Ready')) }, { replicas: 2 }),
      'Current: AcmeMachinePool is ready',
    ],
    [foreign('AcmeMachinePool', { replicas: 2, ready: true }, { replicas: 2 }), 'Current: AcmeMachinePool is ready'],
    [foreign('AcmeClusterIdentity', undefined, {}), 'Current: AcmeClusterIdentity is ready'],
    [foreign('IPAddress', undefined, {}), 'Current: IPAddress is ready'],
    [foreign('ExtensionConfig', having(holds('Discovered')), {}), 'Current: ExtensionConfig is ready'],
    [foreign('ExtensionConfig', having(fails('Discovered', 'timeout')), {}), 'InProgress: timeout'],
    [made('v1')('Secret'), 'Current: Secret is ready'],
    [undefined, 'InProgress: Waiting for a status'],
  ])('%#', (object, verdict) => {
    expect(line(health(object))).toBe(verdict);
  });

  test('every object of a settled cluster is Current, in both versions', () => {
    const objects = recorded('settled');
    const verdicts = [...objects, ...objects.map(inV1Beta1)].map(health);
    expect(new Set(verdicts.map(({ status }) => status))).toEqual(new Set(['Current']));
  });
});

test("replicaCounters sums a Cluster's parts, and reads a legacy control plane", () => {
  const part = (count) => ({ desiredReplicas: count, replicas: count, readyReplicas: count - 1 });
  const cluster = modern('Cluster', { controlPlane: part(3), workers: part(5) }, {});
  const sums = { desiredReplicas: 8, replicas: 8, readyReplicas: 6 };
  expect([cluster, inV1Beta1(cluster)].map(replicaCounters)).toStrictEqual([sums, sums]);
  expect(replicaCounters(controlPlane({ updatedReplicas: 1 })).upToDateReplicas).toBe(1);
  expect(replicaCounters(controlPlane({ v1beta2: { readyReplicas: 2 } })).readyReplicas).toBe(2);
});

describe("the Go controller's pools", () => {
  test.each([
    ['never-joined', 'InProgress: 0 of 2 replicas are ready', 'InProgress: 0 of 2 instances have a Node'],
    [
      'without-quota',
      'InProgress: * InstancesReady: quota exceeded',
      'InProgress: ZedMachinePool plain: * InstancesReady: quota',
    ],
    ['nodes-not-ready', 'Current: MachinePool is ready', 'InProgress: Node plain-2nf9b: Ready is False'],
    [
      'upgrade-stuck',
      'InProgress: Scaling down from 3 to 2 replicas',
      'InProgress: Machine mach-iqk5e: * InfrastructureReady',
    ],
  ])('%s, alone and with its parts', (name, alone, withParts) => {
    const observed = recordedPool(name);
    expect(line(health(observed.machinePool))).toBe(alone);
    expect(line(poolHealth({ machinePool: observed.machinePool }))).toBe(alone);
    expect(line(poolHealth(observed))).toContain(withParts);
    const { machinePool, machines, nodes } = observed;
    const other = { machinePool: inV1Beta1(machinePool), machines: machines.map(inV1Beta1), nodes: nodes.toReversed() };
    expect(poolHealth({ ...observed, ...other })).toEqual(poolHealth(observed));
  });

  const objects = recorded('settled');
  const [machinePool, infraMachinePool] = [...ofKind(objects, 'MachinePool'), ...ofKind(objects, 'LabMachinePool')];
  const nodes = ofKind(objects, 'Node');
  const own = nodes.find(({ metadata }) => metadata.name === 'pool-0-a');
  const dead = merged(own, { metadata: { name: 'old' }, status: having(fails('Ready')) });
  const withInfra = (changes) => ({ infraMachinePool: merged(infraMachinePool, changes) });

  test.each([
    [{ machines: ofKind(objects, 'Machine') }, 'Current: MachinePool is ready'],
    [{ nodes: [dead, ...nodes] }, 'Current: MachinePool is ready'],
    [{ nodes: 'unreadable', machines: 'unreadable', infraMachinePool: 'unreadable' }, 'Current: MachinePool is ready'],
    [{ nodes: [own] }, 'InProgress: 1 of 2 instances have a Node'],
    [
      { machinePool: merged(machinePool, inTemplate({ version: 'v1.34.0' })) },
      'InProgress: Node pool-0-a: Version v1.33.0, v1.34.0 required',
    ],
    [withInfra({ spec: { providerIDList: [own.spec.providerID] } }), 'InProgress: Scaling up from 1 to 2 replicas'],
    [
      { ...withInfra({ status: { infrastructureMachineKind: 'M' } }), machines: [] },
      'InProgress: Scaling up from 0 to 2 replicas',
    ],
    [withInfra({ status: { failureMessage: 'boom' } }), 'Failed: LabMachinePool pool-0: boom'],
  ])('poolHealth %#', (changes, verdict) => {
    expect(line(poolHealth({ machinePool, infraMachinePool, nodes, ...changes }))).toBe(verdict);
  });

  test('a ready count that the legacy count contradicts is not passed on', () => {
    const { machinePool: empty } = recordedPool('never-joined');
    expect(empty.status.readyReplicas).toBe(2);
    expect(replicaCounters(empty)).toMatchObject({ replicas: 2, readyReplicas: 0, availableReplicas: 0 });
  });

  test('formatTree counts the Nodes that it is given', () => {
    const broken = recordedPool('nodes-not-ready');
    expect(formatTree(broken.machinePool, broken.nodes, clock)).toMatch(
      /plain +0\/2 .*\n├─InProgress +Node plain-2nf9b/,
    );
  });

  test.each([false, true])('summarizeWorkers tells their bad news (skipUnreported: %s)', (skipUnreported) => {
    const saying = (one, type) => says({ status: summarizeWorkers([one], { skipUnreported }) }, type);
    const { machinePool: empty } = recordedPool('never-joined');
    expect(summarizeWorkers([empty], { skipUnreported })).toMatchObject({ desiredReplicas: 2, availableReplicas: 0 });
    expect(saying(empty, 'WorkersAvailable')).toBe(
      'False | NotAvailable | * MachinePool nojoin: 0 available replicas, at least 2 required',
    );
    expect(saying(recordedPool('without-quota').machinePool, 'WorkersAvailable')).toMatch(/^False.*quota exceeded/s);
    expect(saying(merged(machinePool, { spec: { replicas: 3 } }), 'ScalingUp')).toMatch(/^True.*from 2 to 3/);
    const outdated = merged(machinePool, { status: { versions: [{ version: 'v1.32.0', replicas: 2 }] } });
    expect(saying(outdated, 'RollingOut')).toMatch(/^True.*v1.33.0 required/);
    expect(saying(pool(), 'WorkersAvailable')).toMatch(/^Unknown/);
    expect(saying(machinePool, 'WorkersAvailable')).toMatch(skipUnreported ? /^True \| Available$/ : /^Unknown/);
  });
});
