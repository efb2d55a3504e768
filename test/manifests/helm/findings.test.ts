import { expect, test } from 'vitest';
import { migrateChart, objectOf } from './chart.js';

const CLUSTER = objectOf('Cluster', '\n  topology:\n    class: {{ .Values.class }}\n    version: v1');
const withVersion = (code) => CLUSTER.replace('cluster.x-k8s.io/v1beta1', code);

test.each([
  ['a version from a value', withVersion('{{ .Values.old }}'), 1, 'write its apiVersion and kind out'],
  [
    'a version from a value with no default',
    withVersion('cluster.x-k8s.io/{{ .Values.other }}'),
    1,
    'depends on the values',
  ],
  [
    'a version from what the server has',
    withVersion('cluster.x-k8s.io/{{ if .Capabilities.APIVersions.Has "a" }}v1beta2{{ else }}v1beta1{{ end }}'),
    1,
    'depends on the values',
  ],
  ['a kind from a value', CLUSTER.replace('kind: Cluster', 'kind: {{ .Values.kind }}'), 2, 'the kind depends'],
  ['a kind in other letters', CLUSTER.replace('kind: Cluster', 'kind: cluster'), 1, 'write kind: Cluster'],
  ['a version in other letters', CLUSTER.replace('v1beta1', 'V1Beta1'), 1, 'just these letters'],
  ['a key in other letters', CLUSTER.replace('apiVersion', 'apiversion'), 1, 'not migrated'],
  ['a version that is gone', CLUSTER.replace('v1beta1', 'v1alpha4'), 1, 'no longer served'],
  ['a block with no end', `${CLUSTER}{{- if .Values.a }}\n`, 9, 'not a valid template'],
  [
    'an object in a string',
    `kind: ConfigMap\nmetadata: {}\ndata:\n  a: |\n    ${CLUSTER.replaceAll('\n', '\n    ')}`,
    5,
    'not migrated',
  ],
  [
    'a patch of Flux',
    'kind: Kustomization\nspec:\n  patches:\n  - target: {kind: Cluster}\n    patch: |\n      - {op: add, path: /spec/topology/class, value: {{ .Values.a }} }',
    6,
    'v1beta',
  ],
  ['a lookup', '{{ $found := lookup "cluster.x-k8s.io/v1beta1" "Cluster" "a" "b" }}', 1, 'not migrated'],
  ['v1beta2 with an old field', CLUSTER.replace('v1beta1', 'v1beta2'), 7, 'half migrated'],
  [
    'v1beta1 with a new field',
    objectOf('Cluster', '\n  topology:\n    classRef: {name: {{ .Values.a }} }'),
    7,
    'half migrated',
  ],
  [
    'a whole spec from the values',
    objectOf('KubeadmConfig', ' {{ toYaml .Values.spec | nindent 2 }}'),
    5,
    'kubeletExtraArgs becomes a list of { name, value }',
  ],
  ['a key from the values', objectOf('Machine', '\n  {{ .Values.key }}: 1m'), 6, 'which field this line gives'],
  [
    'a malformed duration',
    objectOf('Machine', '\n  clusterName: {{ .Values.a }}\n  nodeDrainTimeout: soon'),
    7,
    'a duration such as',
  ],
  [
    'a field that would pass a change to its variable',
    objectOf(
      'Machine',
      '\n  {{- $a := 1 }}\n  nodeDrainTimeout: {{ $a }}s\n  {{- $a = 2 }}\n  nodeDeletionTimeout: {{ $a }}s',
    ),
    9,
    'another value',
  ],
  [
    'a field that would come under another dot',
    objectOf(
      'MachinePool',
      '\n  minReadySeconds: {{ .seconds | default 1 }}\n  {{- with .pool }}\n  template:\n    spec: {clusterName: a}\n  {{- end }}',
    ),
    6,
    'another value',
  ],
  [
    'an indentation that is computed',
    objectOf(
      'KubeadmControlPlane',
      '\n  machineTemplate:\n    readinessGates:\n      {{- toYaml .Values.a | nindent (add 2 4 | int) }}',
    ),
    8,
    'its indentation is computed',
  ],
])('%s stays, with a finding', (_, text, line, message) => {
  const result = migrateChart({ 'values.yaml': 'old: cluster.x-k8s.io/v1beta1\n', 'templates/a.yaml': text });
  expect(result).toMatchObject({ isUnchanged: true, left: [{ line, message: expect.stringContaining(message) }] });
});

test.each([
  ["another project's Cluster", withVersion('{{ .Values.api }}')],
  ['a comment', `{{/*\n${CLUSTER.replace(/\{\{.*/, '')}*/}}`],
  [
    "a provider's object",
    'apiVersion: infrastructure.cluster.x-k8s.io/v1beta1\nkind: {{ .Values.cloud }}Cluster\nspec: {}\n',
  ],
])('%s gets no finding', (_, text) => {
  const result = migrateChart({ 'values.yaml': 'api: postgresql.cnpg.io/v1\ncloud: AWS\n', 'templates/a.yaml': text });
  expect(result).toMatchObject({ isUnchanged: true, left: [], notes: [] });
});

test('an object that stays does not hold back the others in its file', () => {
  const stuck = objectOf('Machine', '\n  {{ .Values.key }}: 1m');
  const { text, left } = migrateChart(`${stuck}---\n${CLUSTER}`);
  expect(text).toBe(`${stuck}---\n${migrateChart(CLUSTER).text}`);
  expect(left).toMatchObject([{ object: 'Machine/one' }]);
});

test('a template with no action is migrated as a plain file if it has to be', () => {
  const json =
    '{"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "spec": {"topology": {"class": "a", "version": "v1"}}}';
  expect(migrateChart(json)).toMatchObject({ text: expect.stringContaining('"classRef"'), left: [] });
});
