import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { migrateTree, valuesOf } from '../support/manifest-text.js';

const PLANE = { apiVersion: 'controlplane.cluster.x-k8s.io/v1beta1', kind: 'KubeadmControlPlaneTemplate' };
const CONFIG = { apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta1', kind: 'KubeadmConfigTemplate' };
const PROVIDER = { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta1', kind: 'AcmeMachineTemplate' };
const HEAD = { apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'ClusterClass', metadata: { name: 'c' } };

const classPatch = (selector) => ({
  name: selector.kind,
  definitions: [
    {
      selector: { ...selector, matchResources: { controlPlane: true } },
      jsonPatches: [{ op: 'add', path: '/spec/template/spec/version', value: 'v1' }],
    },
  ],
});
const CLASS = stringify({
  ...HEAD,
  spec: {
    infrastructure: { ref: { ...PROVIDER, name: 'c' } },
    controlPlane: { ref: { ...PLANE, name: 'cp' }, machineInfrastructure: { ref: { ...PROVIDER, name: 'm' } } },
    workers: { machineDeployments: [{ class: 'w', template: { bootstrap: { ref: { ...CONFIG, name: 'w' } } } }] },
    patches: [classPatch(PROVIDER)],
  },
});
const append = (selector) => [{ op: 'add', path: '/spec/patches/-', value: classPatch(selector) }];
const treeWith = (patch, base = { 'class.yaml': CLASS }) => ({
  ...base,
  'kustomization.yaml': 'resources: [class.yaml]\npatches: [{path: p.yaml, target: {kind: ClusterClass, name: c}}]\n',
  'p.yaml': stringify(patch),
});
function versionsIn(tree) {
  const [{ apiVersion, spec }] = valuesOf(tree['class.yaml']);
  const references = [spec.controlPlane, spec.workers.machineDeployments[0].bootstrap].map((one) => one.templateRef);
  return [{ apiVersion }, ...references].map((one) => one.apiVersion.split('/')[1]);
}

test.each([
  ['adds a class patch', append(PROVIDER)],
  ['removes a class patch', [{ op: 'remove', path: '/spec/patches/0' }]],
  ['sets a reference', { ...HEAD, spec: { infrastructure: { ref: { ...PROVIDER, name: 'i' } } } }],
])("a kustomize patch that %s for a provider's template holds nothing back", (_, patch) => {
  const { tree, left } = migrateTree(treeWith(patch));
  expect(left).toEqual([]);
  expect(versionsIn(tree)).toEqual(['v1beta2', 'v1beta2', 'v1beta2']);
});

test.each([
  ['adds a class patch', append(PLANE)],
  ['renames the template', [{ op: 'replace', path: '/spec/controlPlane/ref/name', value: 'other' }]],
  ['repeats the reference', { ...HEAD, spec: { controlPlane: { ref: { ...PLANE, name: 'cp' } } } }],
  ['repeats its version', [{ op: 'replace', path: '/spec/controlPlane/ref/apiVersion', value: PLANE.apiVersion }]],
])('a kustomize patch that %s keeps that one kind in v1beta1, in every run', (_, patch) => {
  const first = migrateTree(treeWith(patch));
  expect(versionsIn(first.tree)).toEqual(['v1beta2', 'v1beta1', 'v1beta2']);
  const second = migrateTree(first.tree);
  expect(second.tree).toEqual(first.tree);
  for (const { left } of [first, second]) {
    expect(left[0].message).toContain(`${PLANE.kind} in v1beta1, because the kustomize patch at p.yaml:1`);
  }
});

test('a kustomize patch that adds an extension keeps every kind', () => {
  const value = { name: 'e', external: { generateExtension: 'e' } };
  const { tree } = migrateTree(treeWith([{ op: 'add', path: '/spec/patches/-', value }]));
  expect(versionsIn(tree)).toEqual(['v1beta2', 'v1beta1', 'v1beta1']);
});

test('a v1beta1 selector in a kustomize patch is reported, even without the class', () => {
  const { left } = migrateTree(treeWith(append(PLANE), {}));
  expect(left.map(({ file, path }) => `${file} ${path}`)).toEqual(['p.yaml [0].value.definitions[0].selector']);
});

const config = (spec) => stringify({ ...CONFIG, kind: 'KubeadmConfig', metadata: { name: 'k' }, spec });
const PATCHING = 'resources: [k.yaml]\npatches: [{path: ../p.yaml, target: {kind: KubeadmConfig}}]\n';

test.each([
  ['/spec/files', [], ['p.yaml [0]', 'a/k.yaml ']],
  ['/spec/ntp/enabled', null, []],
  ['/spec/format', 'ignition', []],
])('a test of %s for %j is left to the user only if it would begin to fail', (path, value, places) => {
  const { left } = migrateTree({
    'p.yaml': stringify([{ op: 'test', path, value }]),
    'a/kustomization.yaml': PATCHING,
    'a/k.yaml': config({ files: [], format: 'ignition', ntp: { servers: ['a'] } }),
  });
  expect(left.map(({ file, path }) => `${file} ${path}`)).toEqual(places);
});

test('a patch that needs two forms names the kustomizations that disagree', () => {
  const withArguments = (kubeletExtraArgs) => config({ joinConfiguration: { nodeRegistration: { kubeletExtraArgs } } });
  const { left } = migrateTree({
    'p.yaml': withArguments({ v: '2' }),
    'a/kustomization.yaml': PATCHING,
    'a/k.yaml': withArguments({ a: '1' }),
    'b/kustomization.yaml': PATCHING,
    'b/k.yaml': withArguments({ b: '1' }),
  });
  expect(left[0].message).toContain('in a/kustomization.yaml and b/kustomization.yaml');
});
