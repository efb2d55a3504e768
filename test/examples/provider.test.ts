import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { converters } from '../../docs/examples/provider/conversion.js';

const FOLDER = 'docs/examples/provider';

test("the provider's own code is at most 200 lines, with no cast", () => {
  const code = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'))
    .join('');
  expect(code.split('\n').length - 1).toBeLessThanOrEqual(200);
  const statements = code.replace(/^import .*|\/\/.*|\/\*.*\*\//gm, '');
  expect(statements).not.toMatch(/\bas\b|\bany\b|[\w)\]]!(?!=)/);
  expect(code).not.toContain('@ts-');
});

test('its converter loses nothing either way', () => {
  const convert = converters['AcmeMachinePool.infrastructure.acme.example'];
  const status = { initialization: { provisioned: true }, deprecated: { v1beta1: { failureMessage: 'no quota' } } };
  const pool = { metadata: { name: 'workers' }, spec: { image: 'a', spot: true, machines: true }, status };
  const old = convert(pool, 'v1alpha1');
  expect([old.spec, old.status]).toEqual([{ image: 'a' }, { failureMessage: 'no quota' }]);
  expect(convert(old, 'v1alpha2')).toEqual(pool);
});
