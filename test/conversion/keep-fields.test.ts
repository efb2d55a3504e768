import { keepFields, restoreFields } from 'cluster-api-ts/conversion';
import { expect, test } from 'vitest';
import { frozen, stored, thrownBy } from '../support/assert.js';
import { KEPT, merged } from '../support/objects.js';

const withSpec = (spec) => frozen({ metadata: { name: 'a' }, spec });
const kept = (object, fields) => stored(keepFields(object, fields));

test.each([[{}], [[]], [''], [0], [false], [{ inner: {} }], [[{ size: 1 }]]])('%j comes back', (warmPool) => {
  const object = withSpec({ image: 'base', warmPool });
  const old = kept(object, ['spec.warmPool']);
  expect(old.spec).toStrictEqual({ image: 'base' });
  expect(restoreFields(old, ['spec.warmPool'])).toStrictEqual(object);
});

test('parents stay, since the schema may require them', () => {
  const [object, fields] = [withSpec({ template: { spec: { spot: true } } }), ['spec.template.spec.spot']];
  const old = kept(object, fields);
  expect(old.spec).toStrictEqual({ template: { spec: {} } });
  expect(restoreFields(old, fields)).toStrictEqual(object);
});

test('a parent that a user deleted stays away', () => {
  const fields = ['spec.network.ipv6'];
  const old = kept(withSpec({ network: { subnet: 'a', ipv6: true } }), fields);
  expect(old.metadata.annotations[KEPT]).toBe(
    '{"spec":{"network":{"ipv6":true}},"cluster-api-ts/parents":["spec.network"]}',
  );
  expect(restoreFields(merged(old, { spec: { network: undefined } }), fields)).toStrictEqual(withSpec({}));
  expect(restoreFields(merged(old, { spec: undefined }), fields)).toStrictEqual({ metadata: { name: 'a' } });
});

test('a parent that the older version lacks, and the server pruned, comes back', () => {
  const [object, fields] = [withSpec({ image: 'base', network: { ipv6: true } }), ['spec.network.ipv6']];
  expect(restoreFields(merged(kept(object, fields), { spec: { network: undefined } }), fields)).toStrictEqual(object);
});

test('what 0.1.0 stored, without the emptied parents, opens whole', () => {
  const old = {
    metadata: { name: 'a', annotations: { [KEPT]: '{"spec":{"template":{"spec":{"spot":true}}}}' } },
    spec: {},
  };
  expect(restoreFields(old, ['spec.template.spec.spot'])).toStrictEqual(
    withSpec({ template: { spec: { spot: true } } }),
  );
});

test.each(['spec.disks.size', 'spec.disks.0.size', 'spec.disks[].size', 'spec.other[0].size'])(
  '%s is refused',
  (path) => {
    for (const step of [keepFields, restoreFields]) {
      const error = thrownBy(() => step(withSpec({ disks: [{ size: 1 }] }), ['spec.spot', path]));
      expect([error.path, error.message]).toEqual(['fields[1]', expect.stringContaining('leads through a list')]);
    }
  },
);

test('the limit of 256 KiB counts bytes, and the other annotations', () => {
  const room = 262_144 - KEPT.length - '{"spec":{"data":""}}'.length;
  const keep = (data, annotations) => keepFields({ metadata: { annotations }, spec: { data } }, ['spec.data']);
  expect(keep('x'.repeat(room)).spec).toEqual({});
  for (const args of [['x'.repeat(room + 1)], ['界'.repeat(room / 2)], ['x'.repeat(room), { a: '' }]]) {
    expect(thrownBy(() => keep(...args))).toMatchObject({ code: 'TooLong', path: 'metadata.annotations' });
  }
});
