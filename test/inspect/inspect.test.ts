import {
  conditionsToShow,
  conditionTransitions,
  formatTree,
  health,
  reconcileMachinePool,
  replicaCounters,
  setCondition,
} from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import {
  clock,
  condition,
  down,
  EARLIER,
  inTemplate,
  machine,
  merged,
  NOW,
  node,
  observed,
  oldPool,
  pool,
  withConditions,
} from '../support/objects.js';

const reconciled = (changes) => reconcileMachinePool(observed({ machinePool: pool(changes) }), clock).machinePool;

/** As the Go controller leaves a pool: legacy conditions, and Paused. */
const fromGo = (ready, status) =>
  pool({
    status: {
      replicas: 2,
      conditions: [condition('Paused', 'False')],
      deprecated: {
        v1beta1: { readyReplicas: 2, conditions: [{ type: 'Ready', lastTransitionTime: EARLIER, ...ready }] },
      },
      ...status,
    },
  });

describe('health', () => {
  test.each([
    [reconciled(), 'Current', 'MachinePool is available'],
    [pool(), 'InProgress', 'Waiting for a status'],
    [merged(reconciled(), { metadata: { generation: 2 } }), 'InProgress', 'observe generation 2'],
    [reconciled({ spec: { replicas: 1 } }), 'InProgress', 'Scaling down from 2 to 1'],
    [reconciled(inTemplate({ version: 'v1.35.0' })), 'InProgress', 'Rolling out 2'],
    [reconciled({ metadata: { annotations: { 'cluster.x-k8s.io/paused': '' } } }), 'Paused', 'annotation'],
    [reconciled({ metadata: { deletionTimestamp: NOW } }), 'Terminating', 'Waiting for AcmeMachinePool'],
    [fromGo({ status: 'True' }), 'Current', 'MachinePool is ready'],
    [fromGo({ status: 'True' }, { replicas: 1 }), 'InProgress', 'Scaling up from 1 to 2'],
    [fromGo({ status: 'True' }, { versions: [{ version: 'v1.33.0', replicas: 2 }] }), 'InProgress', 'v1.34.1 required'],
    [fromGo({ status: 'False', severity: 'Info', reason: 'Waiting' }), 'InProgress', 'Ready is False: Waiting'],
    [fromGo({ status: 'False', severity: 'Error', message: 'no quota' }), 'Failed', 'no quota'],
    [machine('a'), 'Current', 'Machine is ready'],
  ])('%#: in both versions', (object, status, message) => {
    expect(health(object)).toEqual({ status, message: expect.stringContaining(message) });
    expect(health(down(object))).toEqual(health(object));
  });
});

test('replicaCounters finds the counters in either version, and falls back to the legacy ones', () => {
  const counters = { desiredReplicas: 2, replicas: 2, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2 };
  expect([reconciled(), down(reconciled())].map(replicaCounters)).toEqual([counters, counters]);
  expect(replicaCounters(oldPool({ status: { readyReplicas: 1 } }))).toStrictEqual({
    desiredReplicas: 2,
    readyReplicas: 1,
  });
});

test('conditionTransitions tells what changed, and how long the old status lasted', () => {
  const before = pool(withConditions(condition('A', 'True'), condition('B', 'True'), condition('Gone', 'True')));
  const edited = pool(withConditions(condition('B', 'True', 'Because', 'news'), condition('New', 'True')));
  const after = setCondition(edited, { type: 'A', status: 'False', reason: 'Broken' }, clock);
  const brief = ({ type, from, to, lastedSeconds }) => [type, from?.status, to?.status, lastedSeconds];
  expect(conditionTransitions(before, after).map(brief)).toEqual([
    ['A', 'True', 'False', 3600],
    ['Gone', 'True', undefined, undefined],
    ['New', undefined, 'True', undefined],
  ]);
});

test('formatTree groups like Machines, and escapes control characters', () => {
  const broken = machine('c', withConditions(condition('Ready', 'False', 'Broken', '\u001b[2Jfirst\nsecond')));
  expect(
    formatTree(reconciled({ spec: { replicas: 3 } }), [broken, machine('b'), machine('a')], clock).split('\n'),
  ).toEqual([
    'NAME                 READY  STATUS  REASON        SINCE  MESSAGE',
    'MachinePool/workers  2/3    False   NotAvailable  0s     2 available replicas, at least 3 required',
    '├─ScalingUp                 True    ScalingUp     0s     Scaling up from 2 to 3 replicas',
    '├─Machines a, b             True    Because       60m',
    '└─Machine/c                 False   Broken        60m    \\u001b[2Jfirst',
    '                                                         second',
  ]);
});

test("the views tell all about a Go controller's pool, and know a listed Node", () => {
  const scaling = fromGo({ status: 'True' }, { replicas: 1 });
  expect(conditionsToShow(scaling).map(({ type }) => type)).toEqual(['Paused', 'Ready']);
  const tree = formatTree(scaling, [node('a'), node('b')], clock);
  expect(tree).toMatch(/├─InProgress +Scaling up from 1 to 2 replicas\n└─Nodes a, b +True/);
});
