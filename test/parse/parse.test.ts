import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'cluster-api-ts/parse';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KIND_VERSIONS, validObjects } from '../support/arbitraries.js';
import { issuesOf } from '../support/assert.js';
import { runsOf, sweep } from '../support/depth.js';
import { CLUSTER, condition, inTemplate, machine, oldPool, pool, withConditions } from '../support/objects.js';

const faultsOf = (value) => issuesOf(value).map(({ path, code }) => `${path} ${code}`);
const ready = condition('Ready', 'True');
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ inner }), 1);

test.each(KIND_VERSIONS)('what the CRD of %s %s describes passes parse, as itself', (kind, version) => {
  const passes = (object) => void expect(parse(object, { kind, version }).value).toBe(object);
  fc.assert(fc.property(validObjects(kind, version), passes), { numRuns: runsOf(25) });
});

test.each(sweep(KIND_VERSIONS))('what the CRD of %s %s describes passes the JSON Schema', (kind, version) => {
  const schema = JSON.parse(readFileSync(`schemas/json/${kind.toLowerCase()}_${version}.json`, 'utf8'));
  const isValid = addFormats(new Ajv2020({ strictTypes: true, code: { optimize: false } })).compile(schema);
  fc.assert(
    fc.property(validObjects(kind, version), (object) => isValid(object)),
    { numRuns: runsOf(25) },
  );
  expect(isValid({ ...fc.sample(validObjects(kind, version), 1)[0], spec: 1 })).toBe(false);
});

test.each([
  ['a missing field', { spec: { clusterName: undefined } }, 'spec.clusterName Required'],
  ['a null where a field is needed', { spec: { clusterName: null } }, 'spec.clusterName Required'],
  ['a quoted number', { spec: { replicas: '3' } }, 'spec.replicas TypeInvalid'],
  ['an int32 that Go cannot decode', { spec: { replicas: 2 ** 31 } }, 'spec.replicas Invalid'],
  ['an empty status', { status: {} }, 'status Invalid'],
  ['an empty version', inTemplate({ version: '' }), 'spec.template.spec.version Invalid'],
  ['generation 0', { status: { observedGeneration: 0 } }, 'status.observedGeneration Invalid'],
  ['an unknown phase', { status: { phase: 'Busy' } }, 'status.phase NotSupported'],
  ['a repeated condition', withConditions(ready, ready), 'status.conditions[1] Duplicate'],
  ['a legacy reason', withConditions({ ...ready, reason: 'A @ Machine/a' }), 'status.conditions[0].reason Invalid'],
  ['a long reason', withConditions({ ...ready, reason: '!'.repeat(1e5) }), 'status.conditions[0].reason TooLong'],
  ['too many IDs', { spec: { providerIDList: Array(10_001).fill('a') } }, 'spec.providerIDList TooMany'],
])('refuses %s', (_, changes, fault) => {
  expect(faultsOf(pool(changes))).toEqual([fault]);
});

test('reports every issue at once', () => {
  const broken = pool({ spec: { clusterName: '', replicas: 1.5 }, status: { phase: 7 } });
  expect(issuesOf(broken).map(({ path }) => path)).toEqual(['spec.clusterName', 'spec.replicas', 'status.phase']);
});

test.each([
  ['2026-07-01T12:00:00.5+02:00', true],
  ['2026-07-01t12:00:00z', true],
  ['2024-02-29T00:00:00Z', true],
  ['2026-07-01T12:00:00', false],
  ['2026-02-30T00:00:00Z', false],
  ['2026-13-01T00:00:00Z', false],
  ['2026-07-00T00:00:00Z', false],
])('the time %s is accepted: %s', (lastTransitionTime, ok) => {
  expect(parse(pool(withConditions({ ...ready, lastTransitionTime }))).ok).toBe(ok);
});

test('counts code points, as the API server does', () => {
  const named = (length) => pool({ spec: { clusterName: '🌍'.repeat(length) } });
  expect([parse(named(63)).ok, parse(named(64)).ok]).toEqual([true, false]);
});

test('takes class instances, Dates and nulls from a client, and keeps unknown fields', () => {
  const metadata = Object.assign(new (class Meta {})(), { name: 'a', creationTimestamp: new Date(0), labels: null });
  const { value } = parse({ ...pool(), metadata, status: null, extra: [1] });
  const plain = { name: 'a', creationTimestamp: '1970-01-01T00:00:00Z' };
  expect(value).toStrictEqual({ ...pool(), metadata: plain, extra: [1] });
});

test('an unknown kind or version is one issue that lists the supported ones', () => {
  for (const [changes, path] of [
    [{ kind: 'IPAddress' }, 'kind'],
    [{ apiVersion: `${CLUSTER}/v1alpha3` }, 'apiVersion'],
  ]) {
    const message = expect.stringMatching(/MachinePool, Machine, .*DockerMachine.*v1beta1 and v1beta2/);
    expect(issuesOf(pool(changes))).toEqual([{ path, code: 'NotSupported', message }]);
  }
});

test('insists on the kind and version that were asked for', () => {
  expect(parse(machine('a'), { kind: 'MachinePool' }).issues[0].path).toBe('kind');
  expect(parse(oldPool(), { version: 'v1beta2' }).issues[0].path).toBe('apiVersion');
  expect(parse(pool(), { kind: undefined }).ok).toBe(true);
});

test('names the broken item of a list', () => {
  const items = [pool(), pool({ spec: { replicas: 'x' } })];
  const list = { apiVersion: `${CLUSTER}/v1beta2`, kind: 'MachinePoolList', items };
  expect(faultsOf(list)).toEqual(['items[1].spec.replicas TypeInvalid']);
});

test('refuses deep nesting, a cycle, and a small graph that unfolds into a huge tree', () => {
  const cycle = {};
  cycle.self = cycle;
  const graph = Array.from({ length: 60 }).reduce((inner) => [inner, inner], 1);
  const messageFor = (extra) => issuesOf({ ...pool(), extra })[0]?.message;
  expect(messageFor(nested(99))).toBeUndefined();
  expect(messageFor(nested(100))).toMatch('deeper than 100 levels');
  expect(messageFor(cycle)).toMatch('cycle');
  expect(messageFor(graph)).toMatch('5000000 values');
});
