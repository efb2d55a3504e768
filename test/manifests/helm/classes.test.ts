import { expect, test } from 'vitest';
import { migrateChart, objectOf } from './chart.js';

const BOOTSTRAP = 'bootstrap.cluster.x-k8s.io';
const ARGUMENTS = '/spec/template/spec/joinConfiguration/nodeRegistration/kubeletExtraArgs';
const provider = (kind) => `{apiVersion: acme.example/v1, kind: ${kind}, name: a}`;

const classWith = (operation) =>
  objectOf(
    'ClusterClass',
    `
  infrastructure:
    ref: ${provider('CloudTemplate')}
  controlPlane:
    ref: ${provider('PlaneTemplate')}
  workers:
    machineDeployments:
    - class: worker
      template:
        bootstrap:
          ref:
            apiVersion: ${BOOTSTRAP}/v1beta1
            kind: KubeadmConfigTemplate
            name: {{ .Release.Name }}-worker
        infrastructure:
          ref: ${provider('MachineTemplate')}
  patches:
  - name: argument
    definitions:
    - selector:
        apiVersion: ${BOOTSTRAP}/v1beta1
        kind: KubeadmConfigTemplate
        matchResources: {machineDeploymentClass: {names: [worker]}}
      jsonPatches:
      # Names the cluster.
      - op: add
        path: ${ARGUMENTS}/v
        ${operation}`,
  );

const templateWith = (args) =>
  objectOf(
    'KubeadmConfigTemplate',
    `
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            ${args}`,
  ).replace('name: one', 'name: {{ .Release.Name }}-worker');

const migrateClass = (operation, args = 'cloud-provider: external') =>
  migrateChart({ 'templates/a.yaml': classWith(operation), 'templates/b.yaml': templateWith(args) });

test("a class's references, selectors and patches move, and its own templates stay hidden from Helm", () => {
  const { text, left } = migrateClass('valueFrom:\n          template: {{ `"{{ .builtin.cluster.name }}-a"` }}');
  expect(left).toEqual([]);
  expect(text).not.toContain(`${BOOTSTRAP}/v1beta1`);
  expect(text).toContain(`# Names the cluster.\n      - op: add\n        path: ${ARGUMENTS}/`);
  expect(text).toMatch(/\{\{ `\{\{ .*builtin\.cluster\.name.*\}\}` \}\}/);
});

test.each([
  ['a patch has a value of the chart', ['value: {{ .Values.level | quote }}']],
  ['the values decide which arguments the template has', ['value: "2"', '{{- toYaml .Values.args | nindent 12 }}']],
])('they stay in v1beta1, with a finding, if %s', (_, args) => {
  const { text, left } = migrateClass(...args);
  expect(text.match(/bootstrap\.cluster\.x-k8s\.io\/v1beta1/g)).toHaveLength(2);
  expect(text).toContain(`${ARGUMENTS}/v\n`);
  expect(left).toMatchObject([{ file: 'a.yaml', message: expect.stringContaining('keeps its references') }]);
});
