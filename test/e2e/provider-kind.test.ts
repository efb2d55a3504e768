import { defineInfraCluster, defineInfraMachine, defineInfraMachinePool } from 'cluster-api-ts/contract';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { FIELDS } from '../support/provider-fields.js';
import { useCluster } from './cluster.js';

const cluster = useCluster([]);
const common = { group: 'acme.example', version: 'v1' };

function post({ apiVersion, kind, crd }, fields) {
  const path = `/apis/${apiVersion}/namespaces/default/${crd.spec.names.plural}`;
  return cluster.api.send('POST', path, { apiVersion, kind, metadata: { generateName: 'a-' }, ...fields });
}

test('the server stores whole what parse accepts, and what parse gives', async () => {
  const spec = Object.fromEntries(
    Object.entries(FIELDS).map(([name, [schema]]) => [name, z.object({ field: schema }).optional()]),
  );
  const Acme = defineInfraMachinePool({ ...common, kind: 'AcmeMachinePool', spec });
  await cluster.install([Acme.crd, Acme.templateCrd]);
  for (const [name, [, ...values]] of Object.entries(FIELDS)) {
    for (const field of values) {
      const given = { [name]: { field } };
      const parsed = Acme.parse({ apiVersion: Acme.apiVersion, kind: Acme.kind, spec: given });
      expect(parsed, name).toMatchObject({ ok: true });
      for (const spec of [given, parsed.value.spec]) {
        const { body } = await post(Acme, { spec });
        expect.soft(body.spec ?? body.message, name).toMatchObject(JSON.parse(JSON.stringify(spec)));
      }
    }
  }
});

test('the server still enforces plain rules, and CEL rules given through meta', async () => {
  const rule = (text) => ({ 'x-kubernetes-validations': [{ rule: text, message: text }] });
  const fields = { name: z.string().regex(/^[^/]+\/[a-z]{1,63}$/), even: z.int().min(1).meta(rule('self % 2 == 0')) };
  const Strict = defineInfraMachine({ ...common, kind: 'Strict', spec: z.object(fields).meta(rule('self.even < 9')) });
  await cluster.install([Strict.crd, Strict.templateCrd]);
  const answer = async (changes) => (await post(Strict, { spec: { name: 'a/b', even: 2, ...changes } })).body.message;
  expect(await answer({})).toBeUndefined();
  expect(await answer({ name: 'a/B' })).toContain('should match');
  expect(await answer({ even: 0 })).toContain('greater than or equal to 1');
  expect(await answer({ even: 1 })).toContain('self % 2 == 0');
  expect(await answer({ even: 10 })).toContain('self.even < 9');
});

test.each([
  ['acmeinstances', defineInfraMachinePool({ ...common, kind: 'AcmeInstances', spec: {} })],
  ['acme-sites', defineInfraCluster({ ...common, kind: 'AcmeCluster', plural: 'acme-sites', spec: {} })],
])('a kind is served as %s', async (plural, kind) => {
  await cluster.install([kind.crd, kind.templateCrd]);
  expect([kind.crd.spec.names.plural, (await post(kind, { spec: {} })).code]).toEqual([plural, 201]);
});

test('the server warns a client of an older version', async () => {
  const olderVersions = [{ version: 'v1alpha1', contract: 'v1beta1', spec: {} }];
  const { crd } = defineInfraCluster({ ...common, kind: 'Aged', spec: {}, olderVersions });
  await cluster.install([crd]);
  const warningOf = async (version) => (await cluster.api.send('GET', `/apis/acme.example/${version}/ageds`)).warning;
  expect(await warningOf('v1alpha1')).toContain('is deprecated; use acme.example/v1 Aged');
  expect(await warningOf('v1')).toBeUndefined();
});
