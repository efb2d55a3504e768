import { convert } from 'cluster-api-ts/conversion';
import { clusterRenderer, renderCluster } from 'cluster-api-ts/topology';
import { expect, test, vi } from 'vitest';
import { parseWithSprig } from '../../src/templates/sprig/parse-with-sprig.js';
import { frozen } from '../support/assert.js';
import { BOOTSTRAP, INFRA } from './providers.js';
import { objectOf, partOf, patch, render, template, variable, world } from './world.js';

const WEB = 'machineDeployment[web].bootstrap';
const patches = [patch('site', { path: 'seen', valueFrom: { template: '{name: {{ .builtin.cluster.name }}}' } })];
const replacing = (objects, object) => objects.map((one) => (one.kind === object.kind ? object : one));

test('inputs stay as they are', () => {
  const { cluster, objects } = frozen(world({ patches }));
  expect(objectOf(renderCluster(cluster, objects), 'infrastructure').spec.seen).toEqual({ name: 'shop' });
});

test('a class that is changed between two calls is read again', () => {
  const { cluster, objects } = world({ patches });
  renderCluster(cluster, objects);
  objects[0].spec.patches[0].definitions[0].jsonPatches[0].valueFrom.template = 'changed';
  objects[0].spec.infrastructure.naming = { template: 'renamed' };
  expect(objectOf(renderCluster(cluster, objects), 'infrastructure')).toMatchObject({
    metadata: { name: 'renamed' },
    spec: { seen: 'changed' },
  });
});

test('a renderer gives each Cluster its own result, and reads a template once', () => {
  const { cluster, objects } = world({ patches });
  const [, site] = objects;
  const read = vi.fn(() => site.metadata);
  const renderOne = clusterRenderer(replacing(objects, Object.defineProperty({ ...site }, 'metadata', { get: read })));
  const clusters = ['one', 'two'].map((name) => ({ ...cluster, metadata: { ...cluster.metadata, name } }));
  expect(renderOne(clusters[0])).toEqual(renderCluster(clusters[0], objects));
  read.mockClear();
  expect(renderOne(clusters[1])).toEqual(renderCluster(clusters[1], objects));
  expect(read).not.toHaveBeenCalled();
});

test('a rendering does not parse a template that has been parsed', () => {
  const text = '{{ "parsed once" }}';
  const { cluster, objects } = world({ patches: [patch('site', { path: 'seen', valueFrom: { template: text } })] });
  const { body } = parseWithSprig(text).template;
  // Only a rendering that uses this very tree can see the change.
  body[0].pipeline.commands[0].head.value = 'remembered';
  expect(objectOf(renderCluster(cluster, objects), 'infrastructure').spec.seen).toBe('remembered');
});

test('a missing class is named', () => {
  const { cluster, objects } = world();
  expect(renderCluster(cluster, objects.slice(1))).toMatchObject({
    ok: false,
    objects: [],
    issues: [
      { path: 'spec.topology.classRef', missing: { kind: 'ClusterClass', name: 'standard', namespace: 'demo' } },
    ],
  });
});

test.each([
  ['v1beta2', 'spec.workers.machinePools[0].infrastructure.templateRef'],
  ['v1beta1', 'spec.workers.machinePools[0].template.infrastructure.ref'],
])('a missing template stalls even a Cluster that does not use it, and the rest is rendered: %s', (version, path) => {
  const { cluster, objects } = world({ topology: { workers: undefined } });
  const others = objects.filter(({ kind }) => kind !== 'ToyMachinePoolTemplate');
  const { issues, parts } = renderCluster(cluster, replacing(others, convert(objects[0], version)));
  expect(issues).toMatchObject([{ path, missing: { kind: 'ToyMachinePoolTemplate', name: 'group' } }]);
  expect(parts).toHaveLength(4);
});

test('files without a namespace belong to any', () => {
  const { cluster, objects } = world();
  const bare = ({ metadata: { name }, ...rest }) => ({ ...rest, metadata: { name } });
  expect(renderCluster(cluster, objects.map(bare)).ok).toBe(true);
  expect(renderCluster(bare(cluster), objects).ok).toBe(true);
  expect(renderCluster({ ...cluster, metadata: { name: 'shop', namespace: 'other' } }, objects).ok).toBe(false);
});

test('a template of ours is converted to the version that the class names', () => {
  const { cluster, objects } = world();
  const old = template(`${BOOTSTRAP}/v1beta1`, 'KubeadmConfigTemplate', 'join', {
    joinConfiguration: { nodeRegistration: { kubeletExtraArgs: { v: '2' } } },
  });
  const { spec } = objectOf(renderCluster(cluster, replacing(objects, old)), WEB);
  expect(spec.template.spec.joinConfiguration.nodeRegistration.kubeletExtraArgs).toEqual([{ name: 'v', value: '2' }]);
});

test("a provider's template in another version is unchecked", () => {
  const { cluster, objects } = world();
  const rendering = renderCluster(
    cluster,
    replacing(objects, template(`${INFRA}/v2`, 'ToyClusterTemplate', 'site', {})),
  );
  expect(partOf(rendering, 'infrastructure')).toMatchObject({ exact: false, object: { apiVersion: `${INFRA}/v1` } });
  expect(rendering.unchecked).toContainEqual(expect.objectContaining({ path: 'apiVersion' }));
});

test.each([
  [
    'Cluster',
    { variables: [variable('disk', { type: 'integer' })], topology: { variables: [{ name: 'disk', value: 'large' }] } },
    'spec.topology.variables',
  ],
  [
    'ClusterClass',
    { patches: [patch('site', { path: 'seen', valueFrom: { template: '{{ env "HOME" }}' } })] },
    'spec.patches[0]',
  ],
  [
    'KubeadmConfigTemplate',
    { templates: { join: template(`${BOOTSTRAP}/v1beta2`, 'KubeadmConfigTemplate', 'join', { ntp: 1 }) } },
    'spec.template.spec.ntp',
  ],
])('a %s that would be refused is the source of the issue', (kind, options, path) => {
  expect(render(options).issues).toMatchObject([{ source: { kind }, path: expect.stringContaining(path) }]);
});

test.each([
  undefined,
  null,
  3,
  [],
  { kind: 'Machine' },
  { kind: 'Cluster' },
  { kind: 'Cluster', spec: { topology: { classRef: { name: 'standard' } } } },
])('%j is no Cluster to render', (value) => {
  expect(renderCluster(value, [null, 3, ...world().objects])).toMatchObject({ ok: false, objects: [] });
  expect(renderCluster(world().cluster, value).ok).toBe(false);
});
