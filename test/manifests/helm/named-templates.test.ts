import { expect, test } from 'vitest';
import { migrateChart, objectOf } from './chart.js';

const define = (name, text) => `{{- define "${name}" -}}\n${text.trimEnd()}\n{{- end }}\n`;
const JOIN = 'joinConfiguration:\n  nodeRegistration:\n    kubeletExtraArgs:\n      v: "2"';
const CONFIG = objectOf('KubeadmConfig', '\n  {{- include "spec" . | nindent 2 }}');
const chartOf = (helpers, text, others = {}) => ({
  'templates/_helpers.tpl': helpers,
  'templates/a.yaml': text,
  ...others,
});
const holding = (message) => expect.stringContaining(message);

test('a named template is migrated if all its uses agree', () => {
  const { files, left } = migrateChart(chartOf(define('spec', JOIN), `${CONFIG}---\n${CONFIG}`));
  expect(left).toEqual([]);
  expect(files['templates/_helpers.tpl']).toBe(define('spec', JOIN.replace('v: "2"', '- name: v\n        value: "2"')));
});

test('it stays, with every object that prints it, if anything else reads it', () => {
  const other = { 'templates/b.yaml': 'kind: ConfigMap\ndata:\n  spec: {{ include "spec" . | quote }}\n' };
  const { isUnchanged, left } = migrateChart(chartOf(define('spec', JOIN), CONFIG, other));
  expect(isUnchanged).toBe(true);
  expect(left).toMatchObject([{ file: 'a.yaml', line: 6, message: holding('also read at chart/templates/b.yaml:3') }]);
});

test('a small one that others read is converted where it is printed', () => {
  const helpers = define('args', 'v: "2"') + define('sum', '{{ include "args" . | sha256sum }}');
  const spec = `\n  ${JOIN.replaceAll('\n', '\n  ').replace('v: "2"', '{{- include "args" . | nindent 8 }}')}`;
  const { files, text, left } = migrateChart(chartOf(helpers, objectOf('KubeadmConfig', spec)));
  expect([left, files['templates/_helpers.tpl']]).toEqual([[], helpers]);
  expect(text).toContain('range $name, $value := include "args" . | fromYaml');
});

test.each([
  ['directly', '{{ include "spec" . | sha256sum | trunc 8 }}'],
  ['through a variable', '{{ $text := include "spec" . }}{{ sha1sum $text }}'],
  ['by a helper', '{{ include "hash" (dict "data" (include "spec" .)) }}'],
])('a spec that is hashed %s is said to roll, and moves only if that is allowed', (_, code) => {
  const helpers = define('spec', JOIN) + define('suffix', code) + define('hash', '{{ sha256sum .data }}');
  const chart = chartOf(helpers, CONFIG.replace('name: one', 'name: one-{{ include "suffix" . }}'));
  expect(migrateChart(chart)).toMatchObject({ isUnchanged: true, left: [{ message: holding('its Machines roll') }] });
  const allowed = migrateChart(chart, { allowRollout: true });
  expect(allowed).toMatchObject({ isUnchanged: false, left: [], notes: [{ message: holding('its Machines roll') }] });
});

const CLUSTER = objectOf('Cluster', '\n  topology: {class: a, version: v1}');

test('a whole object in a named template is migrated if it is only printed', () => {
  const used = (code) => migrateChart(chartOf(define('cluster', CLUSTER), `{{ ${code} }}\n`));
  expect(used('include "cluster" .').files['templates/_helpers.tpl']).toContain('classRef');
  expect(used('include "cluster" . | fromYaml | merge .Values.extra | toYaml')).toMatchObject({
    isUnchanged: true,
    left: [{ file: '_helpers.tpl', line: 2 }],
  });
});

test('a file that is hashed stays', () => {
  const hash = 'name: {{ include (print $.Template.BasePath "/b.yaml") . | sha256sum }}\n';
  const result = migrateChart({ 'templates/a.yaml': hash, 'templates/b.yaml': CLUSTER });
  expect(result).toMatchObject({ isUnchanged: true, left: [{ file: 'b.yaml', message: holding('hashed') }] });
});

test('a library is migrated only with a chart that uses it', () => {
  const library = {
    'charts/lib/Chart.yaml': 'name: lib\ntype: library\n',
    'charts/lib/templates/_a.tpl': define('cluster', CLUSTER),
  };
  expect(migrateChart(library)).toMatchObject({ isUnchanged: true, left: [{ message: holding('library chart') }] });
  expect(migrateChart({ ...library, 'templates/a.yaml': '{{ include "cluster" . }}' })).toMatchObject({
    isUnchanged: false,
    left: [],
  });
});

const VERSION = define('version', 'cluster.x-k8s.io/v1beta1');
const VERSIONED = CLUSTER.replace('cluster.x-k8s.io/v1beta1', '{{ include "version" . }}');

test('a named template for the apiVersion moves with its objects', () => {
  const { files, text } = migrateChart(chartOf(VERSION, VERSIONED));
  expect(files['templates/_helpers.tpl']).toBe(VERSION.replace('v1beta1', 'v1beta2'));
  expect(text).toMatch(/^apiVersion: \{\{ include "version" \. \}\}\n.*classRef/s);
});

test('it stays if one of them has to, and the others get their version written out', () => {
  const stuck = VERSIONED.replace('{class: a, version: v1}', '{{ .Values.topology }}');
  const { files, text, left } = migrateChart(chartOf(VERSION, VERSIONED, { 'templates/b.yaml': stuck }));
  expect([files['templates/_helpers.tpl'], files['templates/b.yaml']]).toEqual([VERSION, stuck]);
  expect(text).toMatch(/^apiVersion: cluster.x-k8s.io\/v1beta2\n/);
  expect(left).toMatchObject([{ file: 'b.yaml', line: 6 }]);
});

test('named templates that print each other without end, or ever more often, are given up', () => {
  const twice = (name) => `{{ include "${name}" . | nindent 0 }}\n`.repeat(2);
  const doubling = Array.from({ length: 40 }, (_, index) =>
    define(index ? `t${index}` : 'spec', twice(`t${index + 1}`)),
  );
  for (const helpers of [define('spec', twice('spec')), doubling.join('') + define('t40', 'format: ignition')]) {
    expect(migrateChart(chartOf(helpers, CONFIG))).toMatchObject({ isUnchanged: true, left: [{ level: 'manual' }] });
  }
});
