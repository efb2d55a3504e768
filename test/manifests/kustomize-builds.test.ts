// What each tree builds was checked with kustomize itself, which test/tools does for generated trees.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { migrateManifests } from '../../src/manifests/index.js';
import { BASE, CONTROL_PLANE, DEPLOYMENT, mergePatchOf } from '../support/kustomize-trees.js';
import { migrateTree, valuesOf } from '../support/manifest-text.js';

const ARGUMENTS = 'spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs';
const OLD_PATH = '/spec/minReadySeconds';
const NEW_PATH = '/spec/template/spec/minReadySeconds';
const operation = (path) => stringify([{ op: 'add', path, value: 30 }]);
const patchFor = (target, path = OLD_PATH) => ({ target, patch: operation(path) });
const FOR_DEPLOYMENTS = { kind: 'MachineDeployment' };
const builtin = (kind, fields) => stringify({ apiVersion: 'builtin', kind, metadata: { name: 'a' }, ...fields });

const overlay = (settings, files = {}) => ({
  ...BASE,
  'top/kustomization.yaml': stringify({ resources: ['../base'], ...settings }),
  ...files,
});
const withBase = (settings) => ({ 'base/kustomization.yaml': stringify({ resources: ['objects.yaml'], ...settings }) });
const kindsLeft = (tree) =>
  valuesOf(tree['base/objects.yaml']).flatMap(({ apiVersion, kind }) => (apiVersion.endsWith('v1beta1') ? kind : []));
const causesIn = (left) => left.filter(({ message }) => !message.startsWith('must move together'));

describe('a patch follows its field', () => {
  const rename = stringify([{ op: 'replace', path: '/metadata/name', value: 'batch' }]);
  const transformer = builtin('PatchTransformer', patchFor(FOR_DEPLOYMENTS));

  test.each([
    ['a pattern', overlay({ patches: [patchFor({ kind: 'Machine.*' })] })],
    [
      'a name that a patch gave',
      overlay(
        { patches: [patchFor({ name: 'batch' })] },
        withBase({ patches: [{ target: FOR_DEPLOYMENTS, patch: rename }] }),
      ),
    ],
    [
      'a common annotation',
      overlay(
        { patches: [patchFor({ name: 'md', annotationSelector: 'a=b' })] },
        withBase({ commonAnnotations: { a: 'b' } }),
      ),
    ],
    ['a transformer that is written in place', overlay({ transformers: [transformer] })],
    [
      'a folder of transformers',
      overlay(
        { transformers: ['t'] },
        { 'top/t/kustomization.yaml': 'resources: [a.yaml]', 'top/t/a.yaml': transformer },
      ),
    ],
  ])('if it finds its object by %s', (_, old) => {
    const { tree, left } = migrateTree(old);
    expect(left).toEqual([]);
    expect(Object.values(tree).join()).toContain(NEW_PATH);
  });

  test('if its base is named through a link', () => {
    const old = overlay({ resources: ['../current'], patches: [patchFor(FOR_DEPLOYMENTS)] });
    const files = Object.entries(old).map(([path, text]) => ({ path, text }));
    const results = migrateManifests(files, { links: [{ path: 'current', target: 'base' }] });
    expect(results.flatMap(({ findings }) => findings)).toEqual([]);
    expect(results.at(-1).text).toContain(NEW_PATH);
  });
});

test('a target does not find an object by a name in between its first and its last', () => {
  const middle = {
    'middle/kustomization.yaml': 'resources: [../base]\nnameSuffix: -b',
    ...withBase({ namePrefix: 'a-' }),
  };
  const old = overlay({ resources: ['../middle'], patches: [patchFor({ ...FOR_DEPLOYMENTS, name: 'a-md' })] }, middle);
  const { tree, left } = migrateTree(old);
  expect(tree['top/kustomization.yaml']).toBe(old['top/kustomization.yaml']);
  expect(left).toMatchObject([{ message: expect.stringContaining('selects no v1beta1 object') }]);
});

test.each([
  ['off', '1', ['off', '1']],
  ['2026-01-01', '1', ['2026-01-01T00:00:00Z', '1']],
  ['all', 60, ['all', '60']],
])('a patch repeats %s, and sets %j, as the text that kustomize built', (audit, v, values) => {
  const files = {
    'base/objects.yaml': BASE['base/objects.yaml'].replace('audit: all', `audit: ${audit}`),
    'top/p.yaml': stringify(mergePatchOf(CONTROL_PLANE, ARGUMENTS, { v })),
  };
  const { tree, left } = migrateTree(overlay({ patches: [{ path: 'p.yaml' }] }, files));
  const { extraArgs } = valuesOf(tree['top/p.yaml'])[0].spec.kubeadmConfigSpec.clusterConfiguration.apiServer;
  expect(left).toEqual([]);
  expect(extraArgs.map(({ value }) => value)).toEqual(values);
});

test('a var and the fields of labels follow their fields', () => {
  const { apiVersion, kind } = CONTROL_PLANE;
  const fieldPath = 'spec.machineTemplate.infrastructureRef.name';
  const { tree, left } = migrateTree(
    overlay({
      vars: [{ name: 'A', objref: { apiVersion, kind, name: 'cp' }, fieldref: { fieldPath } }],
      labels: [
        {
          pairs: { a: 'b' },
          fields: [{ kind, version: 'v1beta1', path: 'spec/machineTemplate/metadata/labels', create: true }],
        },
      ],
    }),
  );
  const [{ vars, labels }] = valuesOf(tree['top/kustomization.yaml']);
  expect(left).toEqual([]);
  expect(vars[0].objref.apiVersion).toBe('controlplane.cluster.x-k8s.io/v1beta2');
  expect(vars[0].fieldref.fieldPath).toBe('spec.machineTemplate.spec.infrastructureRef.name');
  expect(labels[0].fields[0].version).toBe('v1beta2');
});

const BOTH = ['KubeadmControlPlane', 'MachineDeployment'];
const copy = (source, select, fieldPath) => ({
  replacements: [{ source, targets: [{ select, fieldPaths: [fieldPath], options: { create: true } }] }],
});

test.each([
  ['an unknown field', { validators: ['v.yaml'] }, BOTH, 'does not model validators'],
  ['a plugin', { transformers: ['{apiVersion: a/v1, kind: Acme}'] }, BOTH, 'does not model the transformer Acme'],
  ['a remote component', { components: ['https://example.com/a'] }, BOTH, 'the component is remote'],
  ['a schema for a kind', { openapi: { path: 'schema.json' } }, ['MachineDeployment'], 'its schemas change'],
  [
    'a generator that copies the file',
    { configMapGenerator: [{ name: 'a', files: ['../base/objects.yaml'] }] },
    BOTH,
    'copies the text',
  ],
  [
    'a patch that would begin to match',
    { patches: [patchFor({ ...FOR_DEPLOYMENTS, version: 'v1beta2' }, '/spec/replicas')] },
    ['MachineDeployment'],
    'another MachineDeployment/md (see top/kustomization.yaml:8): spec.replicas is set to 30',
  ],
  [
    'a replacement that copies the version',
    copy({ ...FOR_DEPLOYMENTS, fieldPath: 'apiVersion' }, { kind: 'ConfigMap' }, 'data.value'),
    ['MachineDeployment'],
    'another ConfigMap/settings',
  ],
  [
    'a replacement that creates a strategy with no type',
    copy(
      { ...FOR_DEPLOYMENTS, fieldPath: 'spec.strategy.rollingUpdate.maxSurge' },
      { name: 'cp' },
      'spec.rolloutStrategy.rollingUpdate.maxSurge',
    ),
    ['KubeadmControlPlane'],
    'spec.rollout.strategy.type is removed',
  ],
])('%s holds back what it can reach, and no more', (_, settings, kinds, message) => {
  const old = overlay(settings, { 'top/schema.json': '{"definitions": {"MachineDeployment": {}}}' });
  const { tree, left } = migrateTree(old);
  expect(kindsLeft(tree)).toEqual(kinds);
  expect(causesIn(left)).toMatchObject([{ level: 'manual', message: expect.stringContaining(message) }]);
});

test('a kustomization that cannot be read holds back what it names', () => {
  const { tree, left } = migrateTree({ ...BASE, 'top/kustomization.yaml': 'resources: [../base]\npatches: [' });
  expect(kindsLeft(tree)).toEqual(BOTH);
  expect(left.at(-1)).toMatchObject({ file: 'top/kustomization.yaml', level: 'error' });
});

test('a patch that is migrated by itself still clears what it cleared', () => {
  const patch = mergePatchOf(CONTROL_PLANE, 'spec.kubeadmConfigSpec', { files: [], format: '' });
  const { tree } = migrateTree({ 'a.yaml': stringify(patch) });
  expect(valuesOf(tree['a.yaml'])[0].spec).toEqual({ kubeadmConfigSpec: { files: null, format: null } });
});

describe.each([
  [
    'Flux',
    (path, patches) => ({
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
      spec: { path, patches },
    }),
  ],
  [
    'Argo CD',
    (path, patches) => ({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
      spec: { source: { path, kustomize: { patches } } },
    }),
  ],
])('a patch of %s', (_, objectWith) => {
  const migrateWith = (path, patch) => {
    const text = stringify(objectWith(path, [patch]));
    const { tree, left } = migrateTree({ ...BASE, 'apps/a.yaml': 'kind: Deployment', 'sync/a.yaml': text });
    expect(tree['sync/a.yaml']).toBe(text);
    return { kinds: kindsLeft(tree), causes: causesIn(left).map(({ file, message }) => `${file}: ${message}`) };
  };

  test.each([
    ['a moved path', './base', patchFor(FOR_DEPLOYMENTS), NEW_PATH],
    ['a moved path and no kind', './base', patchFor({ name: DEPLOYMENT.metadata.name }), NEW_PATH],
    ['a folder that is not among the files', './far', patchFor(FOR_DEPLOYMENTS), NEW_PATH],
    ['an old version', './base', patchFor({ ...FOR_DEPLOYMENTS, version: 'v1beta1' }, '/spec/replicas'), '"v1beta2"'],
  ])('with %s holds its object back, and the finding has its new form', (_name, path, patch, form) => {
    expect(migrateWith(path, patch)).toEqual({
      kinds: ['MachineDeployment'],
      causes: [expect.stringMatching(new RegExp(`^sync/a.yaml: .*${form}`))],
    });
  });

  test.each([
    ['a field that stays', './base', patchFor(FOR_DEPLOYMENTS, '/spec/replicas')],
    ['another kind', './far', patchFor({ kind: 'Deployment' })],
    ['another folder', './apps', patchFor({ name: '.*' })],
  ])('for %s is no obstacle', (_name, path, patch) => {
    expect(migrateWith(path, patch)).toEqual({ kinds: [], causes: [] });
  });
});

test.each([
  [
    {
      ignoreDifferences: [
        { ...FOR_DEPLOYMENTS, group: 'cluster.x-k8s.io', jsonPointers: ['/spec/replicas', OLD_PATH] },
      ],
    },
  ],
  [{ driftDetection: { ignore: [{ target: FOR_DEPLOYMENTS, paths: ['/spec/replicas', OLD_PATH] }] } }],
  [{ path: 'PATH', patches: [patchFor(FOR_DEPLOYMENTS)] }],
])('a moved path that no build reaches is reported (%#)', (spec) => {
  const text = stringify({ kind: 'Application', spec }).replace('PATH', '{{ path }}');
  const lines = migrateTree({ 'a.yaml': text }).left.map(({ line }) => text.split('\n')[line - 1]);
  expect(lines).toEqual([expect.stringContaining(OLD_PATH)]);
});
