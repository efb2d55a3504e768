import { addFinalizer, findOwner, hasFinalizer, removeFinalizer, setOwner } from 'cluster-api-ts/provider';
import { expect, test } from 'vitest';
import { frozen, thrownBy } from '../support/assert.js';
import { CLUSTER, merged, pool } from '../support/objects.js';

const bare = frozen({ metadata: { name: 'x' } });
const owner = pool({ metadata: { uid: 'u-1' } });
const reference = { apiVersion: `${CLUSTER}/v1beta2`, kind: 'MachinePool', name: 'workers', uid: 'u-1' };

test('a finalizer is added once, beside others, and the last one takes the list with it', () => {
  const held = frozen(addFinalizer(addFinalizer(bare, 'a'), 'b'));
  expect([held.metadata.finalizers, hasFinalizer(held, 'b'), hasFinalizer(undefined, 'b')]).toEqual([
    ['a', 'b'],
    true,
    false,
  ]);
  expect(addFinalizer(held, 'a')).toBe(held);
  expect(removeFinalizer(held, 'c')).toBe(held);
  expect(removeFinalizer(removeFinalizer(held, 'a'), 'b')).toStrictEqual(bare);
});

test('an owner is found by group and kind, in any version', () => {
  const others = [null, { ...reference, apiVersion: 'other.example/v1' }];
  const old = { ...reference, apiVersion: `${CLUSTER}/v1beta1` };
  const type = { apiGroup: CLUSTER, kind: 'MachinePool' };
  expect(findOwner({ metadata: { ownerReferences: [...others, old] } }, type)).toBe(old);
  expect(findOwner({ metadata: { ownerReferences: others } }, type)).toBeUndefined();
});

test('an owner that was restored gets its new uid, and stays the controller', () => {
  const owned = frozen(setOwner(bare, owner, { controller: true }));
  expect(setOwner(owned, owner)).toBe(owned);
  expect(setOwner(owned, merged(owner, { metadata: { uid: 'u-2' } })).metadata.ownerReferences).toEqual([
    { ...reference, uid: 'u-2', controller: true, blockOwnerDeletion: true },
  ]);
});

test.each([
  [() => addFinalizer({ metadata: { finalizers: 'a' } }, 'b'), 'object.metadata.finalizers'],
  [() => removeFinalizer(bare, ''), 'finalizer'],
  [() => setOwner(bare, pool()), 'owner.metadata.uid'],
  [
    () => setOwner(setOwner(bare, owner, { controller: true }), { ...owner, kind: 'Cluster' }, { controller: true }),
    'object.metadata.ownerReferences',
  ],
])('a mistake is named (%#)', (work, path) => {
  expect(thrownBy(work).path).toBe(path);
});
