import { expect, test } from 'vitest';
import { migrateChart, objectOf, sidesOf } from './chart.js';

const HELPERS = { 'templates/_helpers.tpl': '{{- define "demo.name" }}demo{{ end }}\n' };

test.each([
  [
    'an action stays as a value, and a comment with its field',
    'Cluster',
    `
   topology:
-    # Chosen by the platform team.
-    class: {{ .Values.class | quote }} # no default
+    classRef:
+      # Chosen by the platform team.
+      name: {{ .Values.class | quote }} # no default
     version: v{{ .Values.version }}`,
  ],
  [
    'a reference keeps its group, wherever its version comes from',
    'Cluster',
    `
   controlPlaneRef:
-    apiVersion: "{{ .Values.group }}/{{ .Values.version }}"
+    apiGroup: "{{ .Values.group }}"
     kind: Plane
     name: a
-  infrastructureRef: { apiVersion: {{ .Values.api }}, kind: Cloud, name: a, namespace: b }
+  infrastructureRef: { apiGroup: {{ .Values.api | splitList "/" | first }}, kind: Cloud, name: a }`,
  ],
  [
    'a new parent is printed once, and only if it has a member',
    'Machine',
    `
   clusterName: a
-  {{- if .Values.patient }}
-  nodeDrainTimeout: 1h
-  {{- end }}
+  {{- if or .Values.patient (and .Values.volumes .Values.volumes.wait) }}
+  deletion:
+    {{- if .Values.patient }}
+    nodeDrainTimeoutSeconds: 3600
+    {{- end }}
+    {{- with .Values.volumes }}
+    {{- if .wait }}
+    nodeVolumeDetachTimeoutSeconds: 300
+    {{- end }}
+    {{- end }}
+  {{- end }}
   version: v1.33.1
-  {{- with .Values.volumes }}
-  {{- if .wait }}
-  nodeVolumeDetachTimeout: 5m
-  {{- end }}
-  {{- end }}`,
  ],
  [
    'a field leaves a block that others stay in',
    'MachinePool',
    `
   {{- if .Values.small }}
   replicas: 1
-  {{- else }}
-  minReadySeconds: 30
   {{- end }}
   template:
     spec:
       clusterName: a
+      {{- if not .Values.small }}
+      minReadySeconds: 30
+      {{- end }}`,
  ],
  [
    'nindent follows a field to its new depth',
    'KubeadmControlPlane',
    `
   machineTemplate:
-    {{- with .Values.gates }}
-    readinessGates: {{- toYaml . | nindent 6 }}
-    {{- end }}
+    {{- with .Values.gates }}
+    spec:
+      readinessGates: {{- toYaml . | nindent 8 }}
+    {{- end }}
     metadata:
       labels: {a: b}`,
  ],
  [
    'an empty list and a false from the values are kept out',
    'Cluster',
    `
+  {{- if .Values.paused }}
   paused: {{ .Values.paused }}
+  {{- end }}
+  {{- if .Values.gates }}
   availabilityGates: {{ toYaml .Values.gates | nindent 4 }}
+  {{- end }}
   controlPlaneEndpoint: {host: a, port: 1}`,
  ],
  [
    'a duration from the values is turned into seconds',
    'Machine',
    `
   clusterName: a
-  nodeDrainTimeout: {{ .Values.drain | default "10m" | quote }}
-  nodeDeletionTimeout: {{ if .Values.slow }}1m{{ else }}10s{{ end }}
+  deletion:
+    nodeDrainTimeoutSeconds: {{ include "demo.seconds" (.Values.drain | default "10m") }}
+    {{- if .Values.slow }}
+    nodeDeletionTimeoutSeconds: 60
+    {{- else }}
+    nodeDeletionTimeoutSeconds: 10
+    {{- end }}`,
  ],
  [
    'arguments are sorted by name, with their blocks',
    'KubeadmConfig',
    `
   joinConfiguration:
     nodeRegistration:
       kubeletExtraArgs:
-        v: "2"
         {{- with .Values.labels }}
-        node-labels: {{ . }}
+        - name: node-labels
+          value: {{ . }}
         {{- end }}
+        - name: v
+          value: "2"`,
  ],
  [
    'arguments from toYaml become a range',
    'KubeadmConfig',
    `
   joinConfiguration:
     nodeRegistration:
       name: node
-      kubeletExtraArgs: {{- toYaml .Values.args | nindent 8 }}
+      kubeletExtraArgs:
+        {{- range $name, $value := .Values.args }}
+        - name: {{ quote $name }}
+          value: {{ toJson $value }}
+        {{- end }}`,
  ],
  [
    'fixed arguments and those of a loop are sorted when the template runs',
    'KubeadmConfig',
    `
   joinConfiguration:
     nodeRegistration:
       kubeletExtraArgs:
-        v: "2"
+        {{- $argumentsByName := dict }}
+        {{- $_ := set $argumentsByName "v" \`"2"\` }}
         {{- range $key, $text := .Values.args }}
-        {{ $key }}: {{ quote $text }}
+        {{- $_ := set $argumentsByName (toString $key) (quote $text) }}
         {{- end }}
+        {{- range $name, $value := $argumentsByName }}
+        - name: {{ quote $name }}
+          value: {{ $value }}
+        {{- end }}`,
  ],
  [
    'a list from the values whose items change is written out',
    'MachineHealthCheck',
    `
   clusterName: a
   {{- with .Values.conditions }}
-  unhealthyConditions:
-    {{- toYaml . | nindent 4 }}
+  checks:
+    unhealthyNodeConditions:
+      {{- range . }}
+      - type: {{ toJson .type }}
+        status: {{ toJson .status }}
+        timeoutSeconds: {{ include "demo.seconds" .timeout }}
+      {{- end }}
   {{- end }}`,
  ],
])('%s', (_, kind, diff) => {
  const [before, after] = sidesOf(diff);
  const { text, left } = migrateChart({ ...HELPERS, 'templates/a.yaml': objectOf(kind, before) });
  expect(left).toEqual([]);
  expect(text).toBe(objectOf(kind, after, 'v1beta2'));
});

const DRAINED = objectOf('Machine', '\n  clusterName: a\n  nodeDrainTimeout: {{ .Values.drain }}');

test('the named template for seconds is added once, under a name that is free', () => {
  const taken = '{{- define "demo.seconds" }}60{{ end }}';
  const { files } = migrateChart({ 'templates/_helpers.tpl': taken, 'templates/a.yaml': DRAINED });
  const again = migrateChart({ ...files, 'templates/b.yaml': DRAINED }).files;
  expect(again['templates/b.yaml']).toContain('include "demo.seconds2" .Values.drain');
  expect(again['templates/_helpers.tpl'].match(/define "[\w.]+"/g)).toEqual([
    'define "demo.seconds"',
    'define "demo.seconds2"',
  ]);
});

test('CRLF and a byte-order mark give the same result, and stay', () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  expect(migrateChart(saved(DRAINED)).text).toBe(saved(migrateChart(DRAINED).text));
});

test('a value that values.yaml sets gets no guard, and one that it leaves out does', () => {
  const text = objectOf(
    'KubeadmConfig',
    '\n  joinConfiguration:\n    nodeRegistration:\n      kubeletExtraArgs:\n        a: {{ .Values.a }}\n        b: {{ .Values.b }}',
  );
  const { files } = migrateChart({ 'values.yaml': 'a: x # stays\n', 'templates/a.yaml': text });
  expect(files['templates/a.yaml'].match(/\{\{- if .*/g)).toEqual(['{{- if .Values.b }}']);
  expect(files['values.yaml']).toBe('a: x # stays\n');
});

test('a false in values.yaml that would roll Machines is kept out, and one in other values is warned of', () => {
  const text = objectOf('KubeadmConfig', '\n  format: ignition\n  files: {{ toYaml .Values.files | nindent 4 }}');
  const withFiles = (files) => migrateChart({ 'values.yaml': `files: ${files}`, 'templates/a.yaml': text });
  expect(withFiles('[{path: /a, append: false}]').text).toContain('{{- with .append }}');
  expect(withFiles('[]').notes).toMatchObject([{ line: 7, message: expect.stringContaining('append: false') }]);
});

test('the items of a list, and objects in the branches of one document, are migrated', () => {
  const [one, other] = ['a', 'b'].map((name) => objectOf('Cluster', `\n  topology: {class: ${name}, version: v1}`));
  const item = `- ${one.trimEnd().replaceAll('\n', '\n  ')}`;
  const { text, left } = migrateChart(
    `{{- if .Values.a }}\n${one}{{- else }}\n${other}{{- end }}\n---\nkind: List\nitems:\n${item}\n`,
  );
  expect(left).toEqual([]);
  expect(text.match(/classRef: \{name: \w\}/g)).toHaveLength(3);
});

test('30 independent branches are proved without their combinations', () => {
  const blocks = Array.from(
    { length: 30 },
    (_, index) => `\n        {{- if .Values.a${index} }}\n        a${index}: x\n        {{- end }}`,
  );
  const { text, left } = migrateChart(
    objectOf(
      'KubeadmConfig',
      `\n  joinConfiguration:\n    nodeRegistration:\n      kubeletExtraArgs:${blocks.join('')}`,
    ),
  );
  expect(left).toEqual([]);
  expect(text.match(/- name: a\d+/g)).toHaveLength(30);
});

test.each([
  ['{{ .Values.text | quote }}', '.Values.text'],
  ['{{ .Values.flag | quote }}', 'not (has .Values.flag (list nil ""))'],
  ['"{{ .Values.absent }}"', 'not (has .Values.absent (list nil ""))'],
  [`'{{ ne .Values.text "" }}'`, undefined],
])('the text %s is still printed if it is false or 0', (value, condition) => {
  const { text, left } = migrateChart({
    'values.yaml': 'note: "one\ntwo"\ntext: ""\nflag: true\n',
    'templates/a.yaml': objectOf('KubeadmConfig', `\n  files:\n  - path: /a\n    content: ${value}`),
  });
  expect(left).toEqual([]);
  expect(/\{\{- if (.*) \}\}/.exec(text)?.[1]).toBe(condition);
});
