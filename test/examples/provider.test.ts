import { readFileSync } from 'node:fs';
import { checkInfraMachinePoolCrd } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { converters } from '../../docs/examples/provider/conversion.js';
import { example, outputOf } from '../support/run.js';

test("the provider's own code is at most 120 lines, with no cast", () => {
  const code = ['kind', 'main', 'manifests']
    .map((name) => readFileSync(`docs/examples/provider/${name}.ts`, 'utf8'))
    .join('');
  expect(code.split('\n').length - 1).toBeLessThanOrEqual(120);
  const statements = code.replace(/^import .*|\/\/.*|\/\*.*\*\//gm, '');
  expect(statements).not.toMatch(/\bas\b|\bany\b|[\w)\]]!(?!=)/);
  expect(code).not.toContain('@ts-');
});

test('it prints what installs it', () => {
  const { items } = JSON.parse(outputOf(process.execPath, example('provider/manifests.ts')));
  const crd = items.find(({ metadata }) => metadata.name === 'acmemachinepools.infrastructure.acme.example');
  expect(checkInfraMachinePoolCrd(crd)).toEqual([]);
});

test('its converter loses nothing either way', () => {
  const convert = converters['AcmeMachinePool.infrastructure.acme.example'];
  const status = { initialization: { provisioned: true }, deprecated: { v1beta1: { failureMessage: 'no quota' } } };
  const pool = { metadata: { name: 'workers' }, spec: { image: 'a', spot: true, machines: true }, status };
  const old = convert(pool, 'v1alpha1');
  expect([old.spec, old.status]).toEqual([{ image: 'a' }, { failureMessage: 'no quota' }]);
  expect(convert(old, 'v1alpha2')).toEqual(pool);
});
