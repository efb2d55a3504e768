// What the annotation carries for the kubeadm kinds and classes. Its texts are a stored format: none may ever change.
import { describe, expect, test } from 'vitest';
import { expectValid, frozen, stored, thrownBy } from '../support/assert.js';
import { BOOTSTRAP, CLUSTER, CONTROL_PLANE, down, KEPT, merged, up } from '../support/objects.js';

const objectOf = (group, kind, version, spec) =>
  frozen({ apiVersion: `${group}/${version}`, kind, metadata: {}, spec });
const config = (spec, version = 'v1beta2') => objectOf(BOOTSTRAP, 'KubeadmConfig', version, spec);
const keptIn = (object) => object.metadata.annotations?.[KEPT];

describe('arguments', () => {
  const withArgs = (extraArgs) => ({ clusterConfiguration: { scheduler: { extraArgs } } });
  const listOf = (...pairs) => pairs.map((pair) => ({ name: pair[0], value: pair[1] }));

  test('that are sorted need no annotation', () => {
    expect(down(config(withArgs(listOf('a1', 'b2'))))).toEqual(config(withArgs({ a: '1', b: '2' }), 'v1beta1'));
  });

  test.each([[['b1', 'a2']], [['a1', 'a2']]])('%j come back while the map is unchanged', (pairs) => {
    const object = config(withArgs(listOf(...pairs)));
    const old = stored(down(object));
    expect(keptIn(old)).toBe(JSON.stringify({ spec: object.spec }));
    expect(up(old)).toEqual(object);
    const edited = merged(old, { spec: withArgs({ a: '3', b: undefined }) });
    expect(up(edited)).toEqual(config(withArgs(listOf('a3'))));
  });

  test('may be named __proto__', () => {
    const object = config(withArgs([{ name: '__proto__', value: 'x' }]));
    expect(up(stored(down(object)))).toEqual(object);
  });
});

describe('a false that v1beta1 cannot tell from unset', () => {
  const files = [{ path: '/a', content: 'one', append: false }, { path: '/b' }, { path: '/a', content: 'two' }];

  test('is not invented', () => {
    expect(up(config({ files }, 'v1beta1')).spec.files[0]).toEqual({ path: '/a', content: 'one' });
  });

  test('is found by its key, also after a client has dropped it and reordered the list', () => {
    const old = stored(down(config({ files })));
    expect(keptIn(old)).toBe('{"spec":{"files":[{"path":"/a","append":false},{"path":"/a"}]}}');
    const reordered = merged(old, { spec: { files: [files[1], { path: '/a', content: 'one' }, files[2]] } });
    expect(up(reordered).spec.files).toEqual([files[1], files[0], files[2]]);
  });

  test('gives way to a true', () => {
    const edited = merged(down(config({ files })), { spec: { files: [{ path: '/a', append: true }] } });
    expect(up(edited).spec.files).toEqual([{ path: '/a', append: true }]);
  });

  test('does not bring back a parent that was deleted', () => {
    const old = down(config({ format: 'ignition', ignition: { containerLinuxConfig: { strict: false } } }));
    expect(up(merged(old, { spec: { ignition: undefined } }))).toEqual(config({ format: 'ignition' }));
  });
});

describe("kubeadm's timeouts", () => {
  const timeouts = (init, join) => ({ initConfiguration: { timeouts: init }, joinConfiguration: { timeouts: join } });
  const healthCheck = (seconds) => ({ controlPlaneComponentHealthCheckSeconds: seconds });
  const inOld = (timeoutForControlPlane) => ({ clusterConfiguration: { apiServer: { timeoutForControlPlane } } });

  test('one of v1beta1 stands for two', () => {
    const [old, object] = [config(inOld('1m0s'), 'v1beta1'), config(timeouts(healthCheck(60), healthCheck(60)))];
    expect([up(old), down(object)]).toEqual([object, old]);
  });

  test('the others are kept, and an edit in v1beta1 wins', () => {
    const others = { discoverySeconds: 5 };
    const old = stored(down(config(timeouts(healthCheck(60), { ...healthCheck(60), ...others }))));
    expect(keptIn(old)).toBe('{"spec":{"joinConfiguration":{"timeouts":{"discoverySeconds":5}}}}');
    expect(up(merged(old, { spec: inOld('2m') })).spec).toEqual(
      timeouts(healthCheck(120), { ...healthCheck(120), ...others }),
    );
    expect(up(merged(old, { spec: inOld(undefined) })).spec).toEqual({ joinConfiguration: { timeouts: others } });
  });

  test('two that differ stay different', () => {
    const object = config(timeouts(healthCheck(60), healthCheck(90)));
    expect(up(stored(down(object)))).toEqual(object);
  });
});

test('a partition with a diskLayout is valid in both versions', () => {
  const object = config({ diskSetup: { partitions: [{ device: '/dev/sdb', diskLayout: [{ percentage: 100 }] }] } });
  const old = stored(down(object));
  expectValid(old);
  expect(up(old)).toEqual(object);
});

test("a control plane template's strategy gets the type that v1beta2 requires", () => {
  const rollingUpdate = { maxSurge: 0 };
  const spec = { template: { spec: { kubeadmConfigSpec: {}, rolloutStrategy: { rollingUpdate } } } };
  expect(up(objectOf(CONTROL_PLANE, 'KubeadmControlPlaneTemplate', 'v1beta1', spec)).spec.template.spec).toEqual({
    rollout: { strategy: { type: 'RollingUpdate', rollingUpdate } },
  });
});

test('an error names the item of a list', () => {
  const old = config({ initConfiguration: { bootstrapTokens: [{ ttl: '1h' }, { ttl: '1 day' }] } }, 'v1beta1');
  expect(thrownBy(() => up(old)).path).toBe('spec.initConfiguration.bootstrapTokens[1].ttl');
});

describe("a class's variable", () => {
  const variable = (name, openAPIV3Schema) => ({ name, required: false, schema: { openAPIV3Schema } });
  const classWith = (...variables) => objectOf(CLUSTER, 'ClusterClass', 'v1beta2', { variables });
  const schema = { allOf: [{ type: 'object' }, { properties: { not: { uniqueItems: false, default: false } } }] };

  test('has its schema kept whole, if that has a false at any depth', () => {
    const object = classWith(variable('a', { type: 'string', default: '' }), variable('b', schema));
    const old = stored(down(object));
    expect(old.spec.variables[1].schema.openAPIV3Schema.allOf[1]).toEqual({ properties: { not: { default: false } } });
    expect(keptIn(old)).toBe(
      JSON.stringify({ spec: { variables: [{ name: 'b', schema: { openAPIV3Schema: schema } }] } }),
    );
    expect(up(old)).toEqual(object);
  });

  test('loses its false rather than make the class unreadable', () => {
    const old = down(classWith(variable('a', { uniqueItems: false, default: 'x'.repeat(300_000) })));
    expect(keptIn(old)).toBeUndefined();
  });
});
