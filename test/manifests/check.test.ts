// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests have variables in this form
import { admit } from 'cluster-api-ts/admission';
import { checkManifests } from 'cluster-api-ts/manifests';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { anyValidObject } from '../support/arbitraries.js';
import { thrownBy } from '../support/assert.js';
import { BOOTSTRAP, CLUSTER, INFRA, inTemplate, oldPool, pool } from '../support/objects.js';

const yamlOf = (value) => (typeof value === 'string' ? value : stringify(value, { compat: 'yaml-1.1' }));
const findingsOf = (value, path = 'a.yaml') => checkManifests([{ path, text: yamlOf(value) }])[0].findings;
const brief = (findings) => findings.map(({ level, path }) => `${level} ${path}`.trim());
const faultsOf = (value, path) => brief(findingsOf(value, path));

test('it has an error where admit has an issue, in YAML or JSON', () => {
  fc.assert(
    fc.property(anyValidObject, fc.constantFrom(yamlOf, JSON.stringify), (object, print) => {
      const errors = findingsOf(print(object)).filter(({ level }) => level === 'error');
      expect(new Set(errors.map(({ path }) => path))).toEqual(new Set(admit(object).issues.map(({ path }) => path)));
    }),
  );
});

test('a finding has its line, object and field, in the order of the lines', () => {
  const text = `# pools\n---\n${yamlOf(pool({ spec: { clusterName: 7, replcas: 3 } }))}`;
  const lineOf = (part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;
  const common = { level: 'error', object: 'MachinePool/workers' };
  expect(checkManifests([{ path: 'a.yaml', text }])).toEqual([
    {
      path: 'a.yaml',
      findings: [
        { ...common, line: lineOf(': 7'), path: 'spec.clusterName', message: 'must be a string, got 7' },
        { ...common, line: lineOf('replcas'), path: 'spec.replcas', message: expect.stringContaining('"replicas"') },
      ],
    },
  ]);
});

test.each([
  ['no name', { metadata: { name: undefined } }, 'error metadata.name'],
  ['no metadata', { metadata: undefined }, 'error metadata.name'],
  ['a name with capitals', { metadata: { name: 'Workers' } }, 'error metadata.name'],
  ['a namespace with a dot', { metadata: { namespace: 'a.b' } }, 'error metadata.namespace'],
  ['a label with a space', { metadata: { labels: { a: 'b c' } } }, 'error metadata.labels'],
  ['a label that is a number', { metadata: { labels: { a: 1 } } }, 'error metadata.labels.a'],
  ['a bad annotation key', { metadata: { annotations: { 'a/b/c': '' } } }, 'error metadata.annotations'],
  ['a bad finalizer', { metadata: { finalizers: ['a b'] } }, 'error metadata.finalizers[0]'],
  ['a negative size', { spec: { replicas: -1 } }, 'error spec.replicas'],
  ['a value that JSON lacks', { spec: { replicas: Number.NaN } }, 'error spec.replicas'],
  ['an invalid status', { status: {} }, 'note status'],
  ['an unknown field in the status', { status: { replicas: 1, x: 1 } }, 'error status.x'],
  ['a version that is gone', { apiVersion: `${CLUSTER}/v1alpha4` }, 'error apiVersion'],
  ['a group that is gone', { apiVersion: `exp.${CLUSTER}/v1alpha3` }, 'error apiVersion'],
  ['a mistyped version', { apiVersion: `${CLUSTER}/v1beat2` }, 'error apiVersion'],
  ['a mistyped group', { apiVersion: 'cluster.k8s.io/v1beta2' }, 'error apiVersion'],
  ['another of our groups', { apiVersion: `${INFRA}/v1beta2` }, 'error apiVersion'],
  ['no apiVersion', { apiVersion: undefined }, 'error apiVersion'],
  ['a mistyped kind', { kind: 'Machinepool' }, 'error kind'],
  ['a mistyped kind in a shared group', { apiVersion: `${BOOTSTRAP}/v1beta2`, kind: 'KubeamdConfig' }, 'error kind'],
  ['an apiVersion that cannot be made text', { apiVersion: { toString: 1 } }, 'error apiVersion'],
  ['no kind', { kind: undefined }, 'error kind'],
  ['a variable for the version', { apiVersion: `${CLUSTER}/\${V}` }, 'note apiVersion'],
])('finds %s', (_, changes, fault) => {
  expect(faultsOf(pool(changes))).toEqual([fault]);
});

test('finds a duration that the server could not convert, and says the form that a version wants', () => {
  expect(faultsOf(oldPool(inTemplate({ nodeDrainTimeout: '1d' })))).toEqual([
    'error spec.template.spec.nodeDrainTimeout',
  ]);
  const spec = { clusterConfiguration: { apiServer: { extraArgs: { v: '2' } } } };
  const config = { apiVersion: `${BOOTSTRAP}/v1beta2`, kind: 'KubeadmConfig', metadata: { name: 'a' }, spec };
  expect(findingsOf(config)[0].message).toBe(
    'must be a list, got an object; in v1beta2 it is a list of { name, value }',
  );
});

test.each([
  ['a generated name', pool({ metadata: { name: undefined, generateName: 'workers-' } })],
  ["a provider's kind", { apiVersion: `${INFRA}/v1beta1`, kind: 'DOCluster', spec: { any: 1 } }],
  ["a provider's kind that looks like one of another group", { apiVersion: `${INFRA}/v1alpha1`, kind: 'VCluster' }],
  ["another project's Cluster", { apiVersion: 'postgresql.cnpg.io/v1', kind: 'Cluster', metadata: {} }],
  ["a chart's values", { kind: 'Cluster', replicas: 1 }],
  ['a JSON Patch', [{ op: 'remove', path: '/spec' }]],
  ['an empty file', ''],
  ['variables in metadata', pool({ metadata: { name: '${NAME}-0', labels: { '${KEY}': 'a', b: '${VALUE:=c}' } } })],
  [
    'a variable for a number, a list and an object',
    pool({ spec: { replicas: '${N}', failureDomains: '${L}', template: '${T}' } }),
  ],
  ['a variable for a duration', oldPool(inTemplate({ nodeDrainTimeout: '${TIMEOUT}' }))],
])('has nothing against %s', (_, value) => {
  expect(findingsOf(value)).toEqual([]);
});

test('a variable excuses only its own field, and an escaped one nothing', () => {
  const changes = { metadata: { name: '${NAME}' }, spec: { replicas: '$${N}', replcas: '${N}' } };
  expect(faultsOf(pool(changes))).toEqual(['error spec.replicas', 'error spec.replcas']);
});

test('a broken document or a Helm template does not hide the others', () => {
  const helm = `apiVersion: ${CLUSTER}/v1beta2\nkind: Cluster\nmetadata:\n  name: {{ .Values.name }}\n`;
  const list = { apiVersion: 'v1', kind: 'List', items: [pool(), pool({ x: 1, metadata: { name: 'other' } })] };
  const findings = findingsOf(['kind: [\n', helm, `${yamlOf(pool())}spec: {}\n`, yamlOf(list)].join('---\n'));
  expect(findings.map(({ level, message }) => `${level}: ${message}`)).toEqual(
    [/^error: not valid YAML/, /^note: a Helm template/, /^error: duplicate key "spec"/, /^error: is an unknown/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  );
});

const patch = pool({
  spec: { $patch: 'merge', clusterName: undefined, replcas: 1, template: { metadata: { labels: null } } },
});

test.each([{ patches: [{ path: '../common/size.yaml' }] }, { patchesStrategicMerge: ['./../common/size.yaml'] }])(
  'a kustomize patch may be incomplete, but not wrong (%#)',
  (kustomization) => {
    const files = [
      { path: 'prod/kustomization.yaml', text: yamlOf(kustomization) },
      { path: 'common/size.yaml', text: yamlOf(patch) },
      { path: 'prod/size.yaml', text: yamlOf(patch) },
    ];
    const [, named, other] = checkManifests(files).map(({ findings }) => brief(findings));
    expect(named).toEqual(['error spec.replcas']);
    expect(other).toEqual(expect.arrayContaining(['error spec.clusterName', 'error spec.$patch']));
  },
);

test('what a file that is only named like a patch lacks is a note', () => {
  const partial = pool({ spec: { clusterName: undefined } });
  expect(['patches/a.yaml', 'size-patch.yaml', 'dispatch.yaml'].flatMap((path) => faultsOf(partial, path))).toEqual([
    'note spec.clusterName',
    'note spec.clusterName',
    'error spec.clusterName',
  ]);
});

test('names a wrong argument', () => {
  expect(thrownBy(() => checkManifests([{ path: 'a.yaml' }])).path).toBe('files[0].text');
});
