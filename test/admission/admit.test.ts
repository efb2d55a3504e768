import { readFileSync } from 'node:fs';
import { admit } from 'cluster-api-ts/admission';
import { describe, expect, test } from 'vitest';
import { placesIn, replacedAt } from '../support/arbitraries.js';
import { sweep } from '../support/depth.js';
import { down, KEPT, merged, node, up } from '../support/objects.js';
import { CASES } from './cases/index.js';
import { essenceOf } from './essence.js';
import {
  classWith,
  cluster,
  clusterClass,
  clusterWith,
  controlPlane,
  healthCheck,
  machine,
  machinePool,
  plainCluster,
  variable,
} from './objects.js';

const pathsOf = (remarks) => remarks.map(({ path }) => path);

test('gives the answers that the real webhooks gave', () => {
  const lines = readFileSync('test/fixtures/admission-answers.jsonl', 'utf8').trim().split('\n');
  for (const line of lines) {
    const { object, old, objects, answer } = JSON.parse(line);
    const result = admit(object, { old, objects });
    expect(result.allowed ? essenceOf(result.object) : 'refused', line).toEqual(answer);
  }
  expect(lines.length).toBeGreaterThan(100);
});

test('an admitted object needs no further defaults, and may be applied again', () => {
  for (const { name, object, objects } of sweep(CASES.filter(({ issues, old }) => !old && issues.length === 0))) {
    const stored = admit(object, { objects }).object;
    expect(admit(stored, { objects }).object, name).toBe(stored);
    expect(admit(object, { old: stored, objects }), name).toMatchObject({ issues: [], object: stored });
  }
});

describe('in v1beta1', () => {
  test('each rule gives the same verdict and defaults', () => {
    const convertible = ({ name }) =>
      !/^DevMachinePool|a timeout for init alone|a renewal that only|unsorted domains|: a (name|class of workers) twice/.test(
        name,
      );
    for (const { name, object, old, objects } of sweep(CASES.filter(convertible))) {
      const [ours, theirs] = [
        admit(object, { old, objects }),
        admit(down(object), { old: old && down(old), objects: objects?.map(down) }),
      ];
      expect(theirs.allowed, name).toBe(ours.allowed);
      // The CRDs of v1beta1 have defaults of their own.
      if (ours.allowed) expect(essenceOf(theirs.object), name).toMatchObject(essenceOf(down(ours.object)));
    }
  });

  const manifest = (object, spec) => merged(down(object), { metadata: { annotations: { [KEPT]: undefined } }, spec });

  test('defaults and paths are those of v1beta1', () => {
    expect(admit(manifest(healthCheck(), {})).object.spec.nodeStartupTimeout).toBe('10m0s');
    expect(pathsOf(admit(manifest(healthCheck(), { nodeStartupTimeout: '5s', maxUnhealthy: 'a' })).issues)).toEqual([
      'spec.nodeStartupTimeout',
      'spec.maxUnhealthy',
    ]);
  });

  test('a duration that cannot be converted is refused', () => {
    expect(pathsOf(admit(manifest(machine(), { nodeDrainTimeout: '1d' })).issues)).toEqual(['spec.nodeDrainTimeout']);
  });
});

describe('what the API server does', () => {
  test('it drops an unknown field with a warning, and ignores the status', () => {
    const result = admit({ ...controlPlane({ replica: 3 }), status: { replicas: 'three' } });
    expect(result).toMatchObject({ allowed: true, warnings: [{ path: 'spec.replica' }] });
  });

  test('a value of the wrong type gets one issue, and no default hides it', () => {
    const result = admit(controlPlane({ replicas: '3' }));
    expect(result).toMatchObject({
      issues: [{ path: 'spec.replicas', code: 'TypeInvalid' }],
      object: { spec: { replicas: '3' } },
    });
  });

  test('an update may keep a value that the schema refuses', () => {
    const old = machine({ failureDomain: '' });
    expect(pathsOf(admit(old).issues)).toEqual(['spec.failureDomain']);
    expect(admit(merged(old, { spec: { providerID: 'a' } }), { old }).issues).toEqual([]);
  });
});

describe('objects', () => {
  const inNamespace = (object, namespace) => merged(object, { metadata: { namespace } });
  const strict = classWith({ type: 'string' }, true);

  test.each([
    ['a', 'a', undefined, true],
    ['a', 'b', undefined, false],
    ['a', 'b', 'b', true],
    ['a', 'a', 'b', false],
    [undefined, 'b', undefined, true],
    ['a', undefined, undefined, true],
  ])('a Cluster in %s, a class in %s and a reference to %s: found is %s', (own, ofClass, namespace, isFound) => {
    const object = inNamespace(cluster({ classRef: { namespace } }), own);
    const { issues, unchecked } = admit(object, { objects: [inNamespace(strict, ofClass)] });
    expect([issues.length, unchecked.length]).toEqual(isFound ? [1, 0] : [0, 1]);
  });

  test('a class that was changed in place is read again', () => {
    const objects = [structuredClone(strict)];
    expect(admit(clusterWith(1), { objects }).allowed).toBe(false);
    objects[0].spec.variables[0].schema.openAPIV3Schema.type = 'integer';
    expect(admit(clusterWith(1), { objects }).allowed).toBe(true);
  });

  test("an extension's variables are unchecked until the class's status has them", () => {
    const external = { generatePatchesExtension: 'a.b', discoverVariablesExtension: 'c.b' };
    const open = clusterClass({ patches: [{ name: 'a', external }] });
    const before = admit(clusterWith(1), { objects: [open] });
    expect([before.allowed, pathsOf(before.unchecked)]).toEqual([
      true,
      ['spec.topology.variables[0]', 'spec.topology.variables'],
    ]);

    const { name, ...definition } = variable('x', { type: 'string' });
    const status = { variables: [{ name, definitions: [{ from: 'a', ...definition }] }] };
    expect(pathsOf(admit(clusterWith(1), { objects: [{ ...open, status }] }).issues)).toEqual([
      'spec.topology.variables[0].value',
    ]);
  });

  test("a pool's Node that is behind holds up an upgrade", () => {
    const labels = { 'cluster.x-k8s.io/cluster-name': 'demo', 'topology.cluster.x-k8s.io/owned': '' };
    const pool = { ...machinePool({}, { labels }), status: { nodeRefs: [{ name: 'a' }] } };
    const upgrade = (kubeletVersion) =>
      admit(cluster({ version: 'v1.34.0' }), {
        old: cluster(),
        objects: [
          clusterClass(),
          pool,
          node('a', { apiVersion: 'v1', kind: 'Node', status: { nodeInfo: { kubeletVersion } } }),
        ],
      });
    expect(['v1.33.1', 'v1.32.0'].map((version) => upgrade(version).allowed)).toEqual([true, false]);
  });
});

test("a provider's object is left unchecked", () => {
  const object = { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2', kind: 'AcmeCluster', spec: {} };
  expect(admit(object)).toMatchObject({ allowed: true, object, unchecked: [{ path: '' }] });
});

describe('bad input', () => {
  const circular = { ...plainCluster(), spec: {} };
  circular.spec.self = circular;

  test.each([
    ['nothing', undefined, {}],
    ['a misspelled kind', { ...machine(), kind: 'Machin' }, {}],
    ['an earlier version', { ...machine(), apiVersion: 'cluster.x-k8s.io/v1alpha4' }, {}],
    ['a list', { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'ClusterList', items: [] }, {}],
    ['a circle', circular, {}],
    ['an old object of another kind', machine(), { old: machinePool() }],
  ])('%s is refused', (_, object, options) => {
    expect(admit(object, options)).toMatchObject({ allowed: false, issues: [{ message: expect.any(String) }] });
  });

  // A rule that stumbled would end in an issue without a path.
  test('a wrong value at any place is answered by a rule or the schema', () => {
    const wrong = [null, 'a', 1.5, true, {}, [null], [{}]];
    const stumbles = sweep(sweep(CASES)).flatMap(({ name, object, old, objects }) => {
      const request = { object, old, objects };
      const places = placesIn(request).filter((at) => at.includes('spec') || at.includes('metadata'));
      return places.flatMap((at, index) => {
        const damaged = replacedAt(request, at, wrong[index % wrong.length]);
        return admit(damaged.object, damaged)
          .issues.filter(({ path }) => !path)
          .map(({ message }) => `${name}, ${at}: ${message}`);
      });
    });
    expect(stumbles).toEqual([]);
  });

  test('a pattern that would keep JavaScript busy for years is matched', () => {
    const objects = [classWith({ type: 'string', pattern: '^(a+)+$' })];
    expect(admit(clusterWith(`${'a'.repeat(200)}!`), { objects }).allowed).toBe(false);
  });

  test('defaults that multiply are refused', () => {
    let schema = { type: 'string', default: 'a' };
    for (let depth = 0; depth < 12; depth++) schema = { type: 'array', items: schema, default: Array(9).fill(null) };
    expect(admit(cluster(), { objects: [classWith(schema)] }).issues).toMatchObject([{ code: 'TooMany' }]);
  });

  test('a field named like a property of JavaScript stays a field', () => {
    const properties = JSON.parse('{"__proto__":{"type":"string","default":"a"},"constructor":{"type":"string"}}');
    const objects = [
      {
        ...clusterClass(),
        spec: { ...clusterClass().spec, variables: [variable('x', { type: 'object', properties })] },
      },
    ];
    const { allowed, object } = admit(clusterWith({}), { objects });
    expect([allowed, JSON.stringify(up(object).spec.topology.variables[0].value)]).toEqual([true, '{"__proto__":"a"}']);
  });
});
