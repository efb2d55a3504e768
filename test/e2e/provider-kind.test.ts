import { defineInfraMachinePool } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { INFRA, infraPool } from '../support/objects.js';
import { collectionOf } from './client.js';
import { useCluster } from './cluster.js';

/** Each field, with a value that zod accepts and that a naive CRD would refuse or prune. */
const FIELDS = {
  loose: [z.looseObject({ a: z.string() }).describe('Open.'), { a: 'a', b: { c: 1 } }],
  catchall: [z.object({ a: z.string() }).catchall(z.string()), { a: 'a', b: 'b' }],
  anyCase: [
    z
      .string()
      .regex(/^[a-z]+$/i)
      .describe('Letters.'),
    'ABC',
  ],
  lookAhead: [z.string().regex(/^(?!x)/), 'a'],
  duration: [z.iso.duration(), 'P1Y'],
  address: [z.ipv6().describe('An address.'), '::ffff:1.2.3.4'],
  host: [z.hostname(), 'a.b.c1'],
  range: [z.cidrv4(), '10.0.0.0/8'],
  port: [z.union([z.int(), z.string()]), 'http'],
  tags: [z.record(z.string(), z.string()), { a: '' }],
  checked: [z.int().meta({ 'x-kubernetes-validations': [{ rule: 'self % 2 == 0', message: 'must be even' }] }), 2],
};
const column = (index) => Object.fromEntries(Object.entries(FIELDS).map(([name, row]) => [name, row[index]]));

const Acme = defineInfraMachinePool({ group: INFRA, kind: 'AcmeMachinePool', version: 'v1alpha1', spec: column(0) });
const cluster = useCluster([Acme.crd, Acme.templateCrd], { converts: false });

test("the server stores whole what the provider's schema accepts", async () => {
  const status = { deprecated: { v1beta1: { failureMessage: 'no quota' } } };
  const object = infraPool(['a'], { spec: column(1), status });
  expect(Acme.parse(object)).toEqual({ ok: true, value: object });
  const { spec, status: storedStatus } = await cluster.api.create(object);
  expect([spec, storedStatus]).toEqual([object.spec, object.status]);
});

test('a CEL rule given through meta is enforced', async () => {
  const odd = infraPool([], { metadata: { name: 'odd' }, spec: { ...column(1), checked: 1 } });
  expect((await cluster.api.send('POST', collectionOf(odd), odd)).body.message).toContain('must be even');
});
