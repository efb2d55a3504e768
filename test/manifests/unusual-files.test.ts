// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the variables of envsubst
import { expect, test } from 'vitest';
import { checkManifests, migrateManifests } from '../../src/manifests/index.js';
import { migrate, migrateTree, valuesOf } from '../support/manifest-text.js';

const object = (kind, spec, apiVersion = 'cluster.x-k8s.io/v1beta1') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a}\nspec:\n  ${spec.replaceAll('\n', '\n  ')}\n`;
const config = (spec, version = 'v1beta1') => object('KubeadmConfig', spec, `bootstrap.cluster.x-k8s.io/${version}`);
const cluster = (apiVersion, spec = 'topology: {class: a, version: v1.33.0}') => object('Cluster', spec, apiVersion);
const NEW = 'cluster.x-k8s.io/v1beta2';
const SOPS = 'sops:\n  mac: ENC[AES256_GCM,data:bWFj]\n';
const leftIn = ({ findings }) => findings.filter(({ level }) => level !== 'note');

test.each([
  [
    'empty strings',
    'format: ""\nfiles: [{path: /a, content: ""}]\nverbosity: 0',
    { files: [{ path: '/a' }], verbosity: 0 },
  ],
  [
    'a parent of empty strings',
    'joinConfiguration: {nodeRegistration: {criSocket: ""}}\nverbosity: 1',
    { verbosity: 1 },
  ],
  ['a null', 'clusterConfiguration: null\nverbosity: 1', { verbosity: 1 }],
  [
    'a Go template in a command',
    "preKubeadmCommands:\n- ps --format '{{$.Id}}'",
    { preKubeadmCommands: ["ps --format '{{$.Id}}'"] },
  ],
  ['a late merge key on a field that stays', 'verbosity: 1\n<<: {verbosity: 2}', { verbosity: 1 }],
])('an object with %s becomes a valid one', (_, spec, wanted) => {
  const result = migrate(config(spec));
  expect(leftIn(result)).toEqual([]);
  expect(valuesOf(result.text)[0]).toMatchObject({ apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta2' });
  expect(valuesOf(result.text)[0].spec).toEqual(wanted);
  expect(checkManifests([result])[0].findings).toEqual([]);
});

test.each([
  ['an empty item', config('mounts: [[]]'), 'spec.mounts[0]', 'must not be empty'],
  ['SOPS', cluster() + SOPS, '', 'its MAC covers'],
  ['SOPS in another document', `${cluster()}---\nkind: Secret\n${SOPS}`, '', 'its MAC covers'],
  ['SOPS in JSON', JSON.stringify(valuesOf(cluster() + SOPS)[0]), '', 'its MAC covers'],
  ['an encrypted kind', object('ENC[a]', 'topology:\n  class: ENC[b]', 'ENC[c]') + SOPS, 'kind', 'fit a Cluster'],
  ['ytt', config('verbosity: #@ data.values.v'), '', 'ytt'],
  ['a late merge key', cluster(undefined, 'topology: {class: a, <<: {class: b}}'), 'spec.topology.class', 'merge key'],
  ['only a new version', cluster(NEW), 'spec.topology.class', 'use spec.topology.classRef.name'],
  [
    'an old map',
    config('clusterConfiguration: {scheduler: {extraArgs: {v: "1"}}}', 'v1beta2'),
    'spec.clusterConfiguration.scheduler.extraArgs',
    'a list',
  ],
  [
    'a new name at the old depth',
    object('MachineHealthCheck', 'nodeStartupTimeoutSeconds: 1', NEW),
    'spec.nodeStartupTimeoutSeconds',
    'at spec.checks.nodeStartupTimeoutSeconds',
  ],
  [
    'a new field',
    cluster(undefined, 'topology: {class: a, classRef: {name: b}}'),
    'spec.topology.classRef',
    'half migrated',
  ],
  ['a version with a default', cluster('cluster.x-k8s.io/${V:=v1beta1}'), 'apiVersion', 'filled in later'],
  ['a version with no braces', cluster('cluster.x-k8s.io/$V'), 'apiVersion', 'filled in later'],
  ['a variable for the apiVersion', cluster('${API}'), 'apiVersion', 'filled in later'],
  ['a new default and old fields', cluster('cluster.x-k8s.io/${V:=v1beta2}'), 'apiVersion', 'filled in later'],
  ['a kind in lower case', object('machinepool', 'replicas: 1'), 'kind', 'write kind: MachinePool'],
  ['a version in upper case', cluster('cluster.x-k8s.io/V1beta1'), 'apiVersion', 'letter case'],
  ['a key in upper case', cluster().replace('kind', 'Kind'), 'Kind', 'write kind: Cluster'],
])('an object with %s stays, with a finding', (_, text, path, message) => {
  const result = migrate(text);
  expect(result.text).toBe(text);
  expect(result.findings).toEqual(leftIn(result));
  expect(result.findings).toMatchObject([{ path, message: expect.stringContaining(message) }]);
});

test.each([
  cluster('cluster.x-k8s.io/${V}', 'topology: {classRef: {name: a}}'),
  cluster('${API}', 'instances: 3'),
  cluster(NEW, 'pausd: true'),
  `apiVersion: ENC[a]\nkind: ENC[b]\nstringData:\n  a: ENC[c]\n${SOPS}`,
])('what has nothing in v1beta1 gets no finding (%#)', (text) => {
  expect(migrate(text)).toMatchObject({ text, findings: [] });
});

test('an encrypted patch holds back its base', () => {
  const old = {
    'kustomization.yaml': 'resources: [a.yaml]\npatches: [{path: b.yaml}]',
    'a.yaml': cluster(),
    'b.yaml': cluster(undefined, 'paused: true') + SOPS,
  };
  expect(migrateTree(old)).toMatchObject({ tree: old, left: [{ file: 'a.yaml' }, { file: 'b.yaml' }] });
});

test.each([
  ['YAML', `# a\n${cluster()}`, [2]],
  ['Jinja', 'kind: Cluster\n{% if a %}\napiVersion: cluster.x-k8s.io/{{ version }}\n{% endif %}', [3]],
  ['Terraform', 'manifest = {\n  apiVersion = "cluster.x-k8s.io/v1beta1"\n  kind = "Cluster"\n}', [2]],
  ["a provider's kind", object('AcmeCluster', 'a: 1', 'infrastructure.cluster.x-k8s.io/v1beta1'), []],
  ['v1beta2', cluster(NEW), []],
])("another tool's file with %s is only reported", (_, text, lines) => {
  const [result] = migrateManifests([{ path: 'a.tpl', text }], { reportOnly: ['a.tpl'] });
  expect(result.text).toBe(text);
  expect(leftIn(result).map(({ line }) => line)).toEqual(lines);
});

test('such a file is migrated if a kustomization lists it', () => {
  const files = [
    { path: 'a.tpl', text: cluster() },
    { path: 'kustomization.yaml', text: 'resources: [a.tpl]' },
  ];
  expect(migrateManifests(files, { reportOnly: ['a.tpl'] })[0]).toMatchObject({
    text: expect.stringContaining(NEW),
    findings: [],
  });
});

test('a key that becomes a value keeps each of its quotes', () => {
  const { text } = migrate(config("clusterConfiguration:\n  scheduler:\n    extraArgs:\n      'a''b''c': x"));
  expect(text).toContain("- name: 'a''b''c'");
});

test('a block of text that is rewritten keeps the line ends of its file', () => {
  const kustomization = (path) =>
    ['resources: [a.yaml]', 'patches:', '- target: {kind: Cluster}', '  patch: |', '    - op: replace']
      .concat(`      path: /spec/topology/${path}`, '      value: b', '')
      .join('\r\n');
  const { tree } = migrateTree({ 'a.yaml': cluster(), 'kustomization.yaml': kustomization('class') });
  expect(tree['kustomization.yaml']).toBe(kustomization('classRef/name'));
});

test('an object that an overlay deletes is not migrated if that would bring it back', () => {
  const annotation = 'cluster.x-k8s.io/conversion-data';
  const patch = `{target: {annotationSelector: ${annotation}}, patch: '{$patch: delete, kind: Any, metadata: {name: any}}'}`;
  const given = {
    'a.yaml': cluster().replace('{name: a}', `{name: a, annotations: {${annotation}: '{}'}}`),
    'kustomization.yaml': `resources: [a.yaml]\npatches: [${patch}]\n`,
  };
  const { tree, left } = migrateTree(given);
  expect(tree).toEqual(given);
  expect(left.find(({ file }) => file === 'a.yaml').message).toContain('would also build Cluster/a');
});
