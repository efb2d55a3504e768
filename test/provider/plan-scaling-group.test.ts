import { describe, expect, test } from 'vitest';
import { says } from '../support/assert.js';
import { CLUSTER, inTemplate, merged, node } from '../support/objects.js';
import { callsOf, newGroupPool, planGroup, recorded, secretOf, withGroup } from './group-scene.js';
import {
  annotated,
  DELETING,
  IN_FLIGHT,
  instance,
  later,
  oldStamps,
  stamps,
  withFirst,
  withMachines,
  withoutMachines,
} from './scene.js';

const calls = (observed, options) => callsOf(planGroup(observed, options));
const scaled = (observed, replicas) => merged(observed, { machinePool: { spec: { replicas } } });
const sized = (observed, size) => merged(observed, { group: { size } });
const recordOf = ({ infraMachinePool }) => JSON.parse(infraMachinePool.metadata.annotations[IN_FLIGHT]);
const readyOf = (observed, options) => says(recorded(recorded(observed, options), options).infraMachinePool, 'Ready');
const outdated = (observed) =>
  merged(observed, { instances: observed.instances.map((one) => ({ ...one, stamps: oldStamps })) });

test.each([withGroup(), withGroup(withMachines()), withGroup(withMachines([]))])(
  'a settled pool needs nothing (%#)',
  (observed) => {
    expect(planGroup(observed)).toEqual({ writes: [], terminate: [] });
  },
);

describe('the template', () => {
  test('creates the group, which then grows', () => {
    const observed = merged(newGroupPool(3), { machinePool: { spec: { failureDomains: ['b', 'a'] } } });
    expect(planGroup(observed)).toMatchObject({
      putTemplate: { version: 'v1.34.1', userData: btoa('first'), failureDomains: ['a', 'b'], stamps },
      setSize: 3,
    });
  });

  test('is recorded and stamped in a format that later releases must read', () => {
    const digest = planGroup(newGroupPool(3)).putTemplate.stamps['cluster-api-ts/template'];
    expect(digest).toBe('3f82d71fc7323c40');
    const at = '2026-07-01T12:00:00Z';
    expect(recordOf(recorded(newGroupPool(3)))).toEqual({
      template: { at, digest },
      sizeStep: { at, size: 3, terminated: [] },
    });
  });

  test('is not put twice while the cloud lags, and is put again if it never shows', () => {
    const asked = recorded(newGroupPool(3));
    expect([calls(asked, later(29)), calls(asked, later(30))]).toEqual([[], ['put template', 'size 3']]);
  });

  test('must show before the group grows', () => {
    const [observed, options] = [scaled(withGroup(), 5), { extra: 'new image' }];
    expect(calls(observed, options)).toEqual(['put template']);
    const asked = recorded(observed, options);
    expect(calls(asked, options)).toEqual([]);
    expect(
      calls(merged(asked, { group: { stamps: planGroup(observed, options).putTemplate.stamps } }), options),
    ).toEqual(['size 6']);
  });

  test('follows a rotated token, and that rolls nothing', () => {
    const rotated = merged(withGroup(), { bootstrapSecret: secretOf('second') });
    const { putTemplate } = planGroup(rotated);
    expect([calls(rotated), putTemplate.userData]).toEqual([['put template'], btoa('second')]);
    expect(calls(merged(recorded(rotated), { group: { stamps: putTemplate.stamps } }))).toEqual([]);
  });

  test.each([undefined, 'unreadable', { metadata: { name: 'another' } }, { data: { value: '' } }])(
    'waits while the Secret is %j',
    (bootstrapSecret) => {
      const observed = merged(scaled(withGroup(), 3), { bootstrapSecret });
      expect([calls(observed), readyOf(observed)]).toEqual([
        [],
        expect.stringContaining('Waiting for the Secret join'),
      ]);
    },
  );

  test('of a managed pool needs no Secret', () => {
    const managed = merged(newGroupPool(1), {
      machinePool: inTemplate({ bootstrap: { dataSecretName: '' } }),
      bootstrapSecret: undefined,
    });
    expect(Object.keys(planGroup(managed).putTemplate)).toEqual(['version', 'failureDomains', 'stamps']);
  });
});

test.each(['group', 'instances'])('while the %s cannot be read, nothing is asked of the cloud', (key) => {
  for (const observed of [
    scaled(withGroup(), 0),
    scaled(withGroup(), 5),
    merged(withGroup(), { infraMachinePool: DELETING }),
  ]) {
    const blind = merged(observed, { [key]: 'unreadable' });
    expect([calls(blind), readyOf(blind)]).toEqual([[], expect.stringMatching(/^Unknown/)]);
  }
});

describe('shrinking', () => {
  test('names an instance, after its drain', () => {
    const observed = scaled(withGroup(withMachines()), 1);
    expect(calls(observed)).toEqual(['delete Machine a']);
    const draining = withFirst(recorded(observed), 'machines', DELETING);
    expect([calls(draining), calls(withFirst(draining, 'infraMachines', DELETING))]).toEqual([[], ['shrink by a']]);
  });

  test('is neither repeated nor undone while the size or the listing lags', () => {
    const asked = recorded(scaled(withGroup(), 1));
    const unlisted = merged(asked, { instances: [instance('b')] });
    expect([asked, sized(asked, 1), unlisted].map((observed) => calls(observed, later(29)))).toEqual([[], [], []]);
    expect(calls(asked, later(30))).toEqual(['shrink by a']);
  });

  test('takes back capacity that stays unfilled, once no instance could still show', () => {
    const watching = recorded(sized(withGroup(), 5));
    expect([calls(watching, later(29)), calls(watching, later(30))]).toEqual([[], ['size 2']]);
    expect(
      calls(merged(watching, { instances: ['a', 'b', 'c'].map((name) => instance(name)) }), later(30)),
    ).not.toContain('size 2');
  });

  test('that someone else began by size is undone, before the cloud chooses', () => {
    expect(calls(sized(withGroup(), 1))).toEqual(['size 2']);
  });
});

describe('a rollout', () => {
  const surged = merged(sized(outdated(withGroup()), 3), {
    instances: [...outdated(withGroup()).instances, instance('c')],
  });

  test('surges by size, once', () => {
    const observed = outdated(withGroup());
    expect([calls(observed), calls(recorded(observed)), calls(sized(recorded(observed), 3))]).toEqual([
      ['size 3'],
      [],
      [],
    ]);
  });

  test.each(['Oldest', 'Newest'])(
    'under %s gives the surge back with an outdated instance, once the new one has joined',
    (deleteOrder) => {
      expect(calls(surged, { deleteOrder })).toEqual([]);
      expect(calls(merged(surged, { nodes: ['a', 'b', 'c'].map((name) => node(name)) }), { deleteOrder })).toEqual([
        'shrink by a',
      ]);
    },
  );
});

describe('when the cloud acts alone', () => {
  test('an instance that it reclaims is left for it to replace', () => {
    const reclaimed = merged(withGroup(), { instances: [instance('a')], launchError: 'no capacity' });
    expect([calls(reclaimed), planGroup(reclaimed).requeueAfterSeconds]).toEqual([[], 2]);
    expect(readyOf(reclaimed)).toContain(
      'Waiting for the cloud to start 1 instance. The last launch failed: no capacity',
    );
  });

  test('an instance too many is left for it to stop, for ten times the lag', () => {
    const rebalancing = recorded(sized(scaled(withGroup(withoutMachines(['a', 'b', 'c'])), 2), 2));
    expect([calls(rebalancing, later(299)), calls(rebalancing, later(300))]).toEqual([[], ['replace a']]);
  });
});

describe('under an autoscaler', () => {
  const managed = (observed) => merged(observed, { machinePool: annotated(`${CLUSTER}/replicas-managed-by`, 'acme') });

  test("a new group starts with the pool's replicas", () => {
    expect(calls(managed(newGroupPool(3)))).toEqual(['put template', 'size 3']);
  });

  test("the MachinePool follows the group's size", () => {
    const plan = planGroup(managed(sized(withGroup(), 7)));
    expect([callsOf(plan), plan.writes.at(-1).patch.at(-1)]).toEqual([
      [],
      { op: 'add', path: '/spec/replicas', value: 7 },
    ]);
  });

  test.each([
    [{}, ['replace a']],
    [{ maxUnavailable: 2 }, ['replace a', 'replace b']],
    [{ rollManagedReplicas: false }, []],
  ])('with %j a rollout gives %j', (options, expected) => {
    expect(calls(managed(outdated(withGroup())), options)).toEqual(expected);
  });
});

describe('deletion', () => {
  const deleted = merged(withGroup(), { infraMachinePool: DELETING });
  const finalizersOf = (observed, options) => recorded(observed, options).infraMachinePool.metadata.finalizers;

  test('takes the instances, then the group, then the Nodes, then the finalizer', () => {
    expect(calls(deleted)).toEqual(['shrink by a', 'shrink by b']);
    const emptied = merged(sized(recorded(deleted), 0), { instances: [] });
    expect([calls(emptied), finalizersOf(emptied)?.length]).toEqual([['delete group'], 1]);
    const gone = merged(emptied, { group: undefined });
    expect([calls(gone), finalizersOf(gone)]).toEqual([['delete Node a', 'delete Node b'], undefined]);
  });

  test('is not held up by an autoscaler that refills the group', () => {
    const refilled = merged(deleted, { instances: [instance('late', { createdAt: later(10).now })] });
    expect(calls(refilled, later(30))).toEqual(['delete group']);
  });

  test('waits for a group that was asked for and does not show yet', () => {
    const watching = recorded(merged(recorded(newGroupPool(1)), { infraMachinePool: DELETING }));
    expect([finalizersOf(watching, later(29))?.length, finalizersOf(watching, later(30))]).toEqual([1, undefined]);
  });
});
