import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { BASE, CONTROL_PLANE, DEPLOYMENT, mergePatchOf, targetOf } from '../support/kustomize-trees.js';
import { migrate, migrateTree, valuesOf, yaml } from '../support/manifest-text.js';

const ARGUMENTS = 'spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs';
const argumentsOf = (text) => valuesOf(text)[0].spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs;
const patchText = (...edit) => stringify(mergePatchOf(...edit));
const placesOf = (findings) => findings.map(({ file, path }) => `${file} ${path}`.trim());

const overlay = (settings, files = {}) => ({
  ...BASE,
  'top/kustomization.yaml': stringify({ resources: ['../base'], ...settings }),
  ...files,
});

test('a partial object is migrated as far as it goes, and a null moves with its field', () => {
  const { text, findings } = migrate(
    patchText(DEPLOYMENT, 'spec', { strategy: null, template: { spec: { nodeDrainTimeout: null } } }),
  );
  expect(findings.map(({ level }) => level)).toEqual(['note', 'note']);
  expect(valuesOf(text)[0].spec).toEqual({
    rollout: { strategy: null },
    deletion: { order: null },
    remediation: { maxInFlight: null },
    template: { spec: { deletion: { nodeDrainTimeoutSeconds: null } } },
  });
});

test('a null that would leave an empty parent deletes the parent', () => {
  const patch = patchText(CONTROL_PLANE, 'spec.machineTemplate.nodeDrainTimeout', null);
  const { tree } = migrateTree(overlay({ patches: [{ path: 'p.yaml' }] }, { 'top/p.yaml': patch }));
  expect(valuesOf(tree['top/p.yaml'])[0].spec).toEqual({ machineTemplate: { spec: { deletion: null } } });
});

test.each([
  ['a kustomization', { 'top/kustomization.yaml': 'resources: [../base]\npatches: [{path: ./p.yaml}]' }],
  ['its name alone', {}],
])('a patch with arguments gets the merged list, if %s gives its base', (_, files) => {
  const { tree, left, notes } = migrateTree({
    ...BASE,
    ...files,
    'top/p.yaml': patchText(CONTROL_PLANE, ARGUMENTS, { b: 'x', v: null }),
  });
  expect(left).toEqual([]);
  expect(argumentsOf(tree['top/p.yaml'])).toEqual([
    { name: 'audit', value: 'all' },
    { name: 'b', value: 'x' },
  ]);
  expect(placesOf(notes)).toEqual([`top/p.yaml ${ARGUMENTS}`]);
});

test.each([
  ['is remote', { 'top/kustomization.yaml': 'resources: [https://example.com/base]\npatches: [{path: p.yaml}]' }, ''],
  ['is not given', {}, ` ${ARGUMENTS}`],
])('a patch with arguments is left if its base %s', (_, files, path) => {
  const old = { ...files, 'top/p.yaml': patchText(CONTROL_PLANE, ARGUMENTS, { b: 'x' }) };
  const { tree, left } = migrateTree(old);
  expect(tree).toEqual(old);
  expect(placesOf(left)).toEqual([`top/p.yaml${path}`]);
});

test('a patch for two bases with other arguments is left, and so are they', () => {
  const other = {
    ...CONTROL_PLANE,
    metadata: { name: 'other' },
    spec: { ...CONTROL_PLANE.spec, kubeadmConfigSpec: {} },
  };
  const patches = [{ patch: patchText(CONTROL_PLANE, ARGUMENTS, { b: 'x' }), target: { kind: 'KubeadmControlPlane' } }];
  const old = overlay({ resources: ['../base', 'other.yaml'], patches }, { 'top/other.yaml': stringify(other) });
  const { tree, left } = migrateTree(old);
  expect(placesOf(left)).toEqual(['base/objects.yaml', 'top/kustomization.yaml', 'top/other.yaml']);
  expect(left[0].message).toBe('must move together with top/kustomization.yaml:6; settle the finding there first');
  expect(valuesOf(tree['base/objects.yaml']).map(({ apiVersion }) => apiVersion.slice(-2))).toEqual(['a1', 'a2', 'v1']);
  expect(tree['top/kustomization.yaml']).toBe(old['top/kustomization.yaml']);
});

test('targets, inline patches and replacements are edited in place', () => {
  const old = yaml`
    resources: [../base]
    patches:
      - target: {version: v1beta1, kind: KubeadmControlPlane, labelSelector: "tier in (control)"}
        patch: |- # tuning
          # Between the two.
          - op: add
            path: /spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/profiling
            value: "false"
          - op: replace
            path: /spec/machineTemplate/nodeDrainTimeout
            value: 1h # long jobs
      - target: {version: v1beta1, kind: AcmeMachineTemplate}
        patch: '[{"op": "remove", "path": "/spec/nodeDrainTimeout"}]'
    replacements:
      - source: {kind: KubeadmControlPlane, fieldPath: spec.machineTemplate.infrastructureRef.name}
        targets:
          - select: {kind: KubeadmControlPlane, version: v1beta1}
            fieldPaths:
              - ${ARGUMENTS}.v`;
  const { tree, left } = migrateTree({ ...BASE, 'top/kustomization.yaml': old });
  expect(left).toEqual([]);
  expect(tree['top/kustomization.yaml']).toBe(yaml`
    resources: [../base]
    patches:
      - target: {version: v1beta2, kind: KubeadmControlPlane, labelSelector: "tier in (control)"}
        patch: |- # tuning
          # Between the two.
          - op: add
            path: /spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/1
            value:
              name: profiling
              value: "false"
          - op: replace
            path: /spec/machineTemplate/spec/deletion/nodeDrainTimeoutSeconds
            value: 3600 # long jobs
      - target: {version: v1beta1, kind: AcmeMachineTemplate}
        patch: '[{"op": "remove", "path": "/spec/nodeDrainTimeout"}]'
    replacements:
      - source: {kind: KubeadmControlPlane, fieldPath: spec.machineTemplate.spec.infrastructureRef.name}
        targets:
          - select: {kind: KubeadmControlPlane, version: v1beta2}
            fieldPaths:
              - "${ARGUMENTS}.[name=^v$].value"`);
  expect(migrateTree(tree)).toEqual({ tree, left: [], notes: [] });
});

const drain = stringify([{ op: 'remove', path: '/spec/machineTemplate/nodeDrainTimeout' }]);
const target = targetOf(CONTROL_PLANE);

test.each([
  [
    'a target in a remote base',
    { resources: ['https://example.com/a'], patches: [{ target, patch: '[]' }] },
    'patches[0].target.version',
  ],
  [
    'a moved path in a remote base',
    { resources: ['https://example.com/a'], patches: [{ target: { kind: target.kind }, patch: drain }] },
    '',
  ],
  [
    'a target of any kind',
    { resources: ['../base', 'https://example.com/a'], patches: [{ target: { version: 'v1beta1' }, patch: '[]' }] },
    'patches[0].target.version',
  ],
  ['a patch file that is not given', { patches: [{ target, path: 'absent.yaml' }] }, 'patches[0]'],
  [
    'a replacement into a duration',
    {
      replacements: [
        { targets: [{ select: { kind: target.kind }, fieldPaths: ['spec.machineTemplate.nodeDrainTimeout'] }] },
      ],
    },
    'replacements[0].targets[0].fieldPaths[0]',
  ],
])('%s is left to the user', (_, settings, path) => {
  const old = overlay(settings);
  const { tree, left } = migrateTree(old);
  expect(tree['top/kustomization.yaml']).toBe(old['top/kustomization.yaml']);
  expect(placesOf(left)).toContain(`top/kustomization.yaml ${path}`.trim());
});

test('a configuration follows a moved field', () => {
  const fieldSpecs = ['spec/machineTemplate/infrastructureRef/name', 'spec/version'].map((path) => ({
    kind: target.kind,
    path,
  }));
  const files = { 'top/names.yaml': stringify({ nameReference: [{ kind: 'AcmeMachineTemplate', fieldSpecs }] }) };
  const { tree, left } = migrateTree(overlay({ configurations: ['names.yaml'] }, files));
  expect(left).toEqual([]);
  expect(tree['top/names.yaml']).toBe(files['top/names.yaml'].replace('machineTemplate/', 'machineTemplate/spec/'));
});

test('kustomizations that include each other come to an end', () => {
  const { tree } = migrateTree({ ...overlay({}), 'base/kustomization.yaml': 'resources: [objects.yaml, ../top]' });
  expect(valuesOf(tree['base/objects.yaml'])[0].apiVersion).toMatch(/v1beta2$/);
});

test('an object that only its file name shows to be a patch gets a note on its arguments', () => {
  const config = { apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta1', kind: 'KubeadmConfig', metadata: { name: 'a' } };
  const text = patchText(config, 'spec.clusterConfiguration.apiServer.extraArgs', { v: '2' });
  const { notes } = migrateTree({ 'patches/a.yaml': text, 'b.yaml': text });
  expect(notes.map(({ file }) => file)).toEqual(['patches/a.yaml']);
});
