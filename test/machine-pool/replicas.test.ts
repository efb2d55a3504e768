import { convert, countReplicas, outdatedInstances, reconcileMachinePool, summarizeWorkers } from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { says } from '../support/assert.js';
import {
  clock,
  condition,
  infraPool,
  inTemplate,
  machine,
  node,
  observed,
  pool,
  REVISION,
  referenceVersions,
  withConditions,
} from '../support/objects.js';

describe('countReplicas', () => {
  const countsOf = (changes) => {
    const counts = countReplicas(observed(changes), clock);
    return counts && [counts.replicas, counts.readyReplicas, counts.availableReplicas, counts.upToDateReplicas];
  };
  const infraMachinePool = infraPool(['a'], { status: { infrastructureMachineKind: 'AcmeMachine' } });
  const machines = [machine('a'), machine('b', withConditions(condition('Ready', 'True')))];

  test.each([
    ['matched Nodes', { nodes: [node('a'), node('stranger')] }, [2, 1, 1, 1]],
    ['Nodes within minReadySeconds', { machinePool: pool(inTemplate({ minReadySeconds: 3600 })) }, [2, 2, 0, 2]],
    ['Machines, past a stale count', { infraMachinePool, machines }, [2, 2, 1, 2]],
    ['Machines, when the infra pool is gone', { infraMachinePool: undefined, machines }, [2, 2, 1, 2]],
    ['nothing without the Machines', { infraMachinePool }, undefined],
    ['nothing without the Nodes', { nodes: 'unreadable' }, undefined],
    ['nothing without the infra pool', { infraMachinePool: 'unreadable' }, undefined],
  ])('counts %s', (_, changes, expected) => {
    expect(countsOf(changes)).toEqual(expected);
  });
});

test.each([
  ['v1.34.1-eks-a737599', 'join', undefined, undefined],
  ['v1.34.2', 'join', undefined, 'Version v1.34.2, v1.34.1 required'],
  ['v1.34.2', '', undefined, undefined],
  ['v1.34.0', '', undefined, 'Version v1.34.0, v1.34.1 required'],
  ['v1.35.1', '', undefined, undefined],
  ['nightly', 'join', undefined, undefined],
  ['v1.34.1', 'join', 'x:y:old', 'Template changed'],
  ['v1.34.1', 'join', 'x:z:old', undefined],
  ['v1.33.0', 'join', 'x:y:new', undefined],
])('a Node on %s, with the Secret %j and the stamp %s, is outdated by %s', (version, dataSecretName, stamp, reason) => {
  const machinePool = pool(inTemplate({ bootstrap: { dataSecretName } }));
  const changes = {
    metadata: { annotations: { [REVISION]: stamp } },
    status: { nodeInfo: { kubeletVersion: version } },
  };
  expect(outdatedInstances(observed({ machinePool, nodes: [node('a', changes)], revision: 'x:y:new' }))).toEqual(
    reason ? [{ kind: 'Node', name: 'a', providerID: 'acme://a', reason }] : [],
  );
});

describe('summarizeWorkers', () => {
  const poolOf = (replicas) =>
    reconcileMachinePool(observed({ machinePool: pool({ spec: { replicas } }) }), clock).machinePool;
  const saying = (summary, type) => says({ status: summary }, type);

  test('sums both versions', () => {
    const summary = summarizeWorkers([poolOf(2), convert(poolOf(3), 'v1beta1', { referenceVersions })]);
    expect(summary).toMatchObject({ desiredReplicas: 5, replicas: 4, availableReplicas: 4, upToDateReplicas: 4 });
    expect(summary.versions).toEqual([{ version: 'v1.34.1', replicas: 4 }]);
    expect(saying(summary, 'ScalingUp')).toBe(
      'True | ScalingUp | * MachinePool workers: Scaling up from 2 to 3 replicas',
    );
    expect(saying(summary, 'RollingOut')).toBe('False | NotRollingOut');
  });

  test('a silent pool is Unknown, unless it is skipped', () => {
    expect(saying(summarizeWorkers([poolOf(2), pool()]), 'WorkersAvailable')).toMatch(/^Unknown \| AvailableUnknown/);
    const skipping = summarizeWorkers([poolOf(2), pool()], { skipUnreported: true });
    expect(saying(skipping, 'WorkersAvailable')).toBe('True | Available');
  });

  test('no workers give no counters', () => {
    const summary = summarizeWorkers([]);
    expect([Object.keys(summary), saying(summary, 'WorkersAvailable')]).toEqual([['conditions'], 'True | NoWorkers']);
  });
});
