import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { convert } from '../../src/conversion/index.js';
import { migrateTree, valuesOf } from '../support/manifest-text.js';

const OLD = 'controlplane.cluster.x-k8s.io/v1beta1';
const KIND = 'KubeadmControlPlaneTemplate';
const SPEC = '/spec/template/spec';
const CONFIG = `${SPEC}/kubeadmConfigSpec`;
const API_SERVER = `${CONFIG}/clusterConfiguration/apiServer`;

const TEMPLATE = {
  apiVersion: OLD,
  kind: KIND,
  metadata: { name: 'cp' },
  spec: {
    template: {
      spec: {
        machineTemplate: { nodeDrainTimeout: '1m' },
        kubeadmConfigSpec: {
          files: [],
          clusterConfiguration: { apiServer: { extraArgs: { m: 'x' } }, scheduler: { extraArgs: {} } },
          joinConfiguration: { nodeRegistration: {} },
        },
      },
    },
  },
};

const patchOf = (jsonPatches, enabledIf) => ({
  name: 'p',
  enabledIf,
  definitions: [{ selector: { apiVersion: OLD, kind: KIND, matchResources: { controlPlane: true } }, jsonPatches }],
});

const classOf = (patches) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta1',
  kind: 'ClusterClass',
  metadata: { name: 'a' },
  spec: {
    controlPlane: { ref: { apiVersion: OLD, kind: KIND, name: 'cp' } },
    infrastructure: {
      ref: { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta1', kind: 'DevClusterTemplate', name: 'a' },
    },
    patches,
  },
});

function migrateClass(patches, others = { 'template.yaml': stringify(TEMPLATE) }) {
  const result = migrateTree({
    'class.yaml': stringify(classOf(patches), { aliasDuplicateObjects: false }),
    ...others,
  });
  const [migrated] = valuesOf(result.tree['class.yaml']);
  return {
    ...result,
    migrated,
    operations: migrated.spec.patches.flatMap((patch) => patch.definitions?.[0].jsonPatches),
  };
}

const VARIABLES = { word: 'a: "b"', plain: 'c', file: { path: '/v' } };

/** As much of Go's templates as these tests use. */
const render = (template) =>
  parse(
    template.replace(/\{\{ \.(\w+)( \| \w+)? \}\}/g, (_, name, isQuoted) =>
      isQuoted ? JSON.stringify(VARIABLES[name]) : VARIABLES[name],
    ),
  );

/** What the topology controller makes of a template. Throws if an operation does not apply. */
function patched(template, patches, enabled) {
  const operations = patches
    .filter(({ enabledIf }) => !enabledIf || enabled.includes(enabledIf))
    .flatMap(({ definitions }) => definitions.filter(({ selector }) => selector.apiVersion === template.apiVersion))
    .flatMap(({ jsonPatches }) => jsonPatches)
    .map(({ valueFrom: from, ...rest }) =>
      from ? { ...rest, value: from.template ? render(from.template) : VARIABLES[from.variable] } : rest,
    );
  return jsonPatch.applyPatch(
    structuredClone(template),
    operations.map((one) => structuredClone(one)),
    true,
  ).newDocument;
}

const withSortedArguments = (object) =>
  JSON.parse(JSON.stringify(object), (key, value) =>
    /xtraArgs$/.test(key) ? value.toSorted((a, b) => a.name.localeCompare(b.name)) : value,
  );

const add = (path, value) => ({ op: 'add', path, value });
const addFrom = (path, valueFrom) => ({ op: 'add', path, valueFrom });

const operations = fc.constantFrom(
  add(`${API_SERVER}/extraArgs/a`, '1'),
  addFrom(`${API_SERVER}/extraArgs/z`, { variable: 'word' }),
  addFrom(`${API_SERVER}/extraArgs/b~1c`, { template: 'x-{{ .plain }}\n' }),
  add(`${API_SERVER}/extraArgs`, { y2: '1', x: '2' }),
  addFrom(`${API_SERVER}/extraArgs`, { template: 'q: {{ .plain }}\np: "{{ .plain }}"\n' }),
  add(`${API_SERVER}/timeoutForControlPlane`, '20m'),
  add(API_SERVER, { extraArgs: { k: 'v' }, timeoutForControlPlane: '1m' }),
  add(`${CONFIG}/clusterConfiguration/scheduler/extraArgs/v`, '4'),
  addFrom(`${CONFIG}/clusterConfiguration/scheduler/extraArgs/w`, { variable: 'word' }),
  addFrom(`${CONFIG}/clusterConfiguration/etcd`, { template: 'local:\n  imageTag: {{ .plain }}\n' }),
  addFrom(`${CONFIG}/joinConfiguration/nodeRegistration/name`, { variable: 'word' }),
  add(`${CONFIG}/joinConfiguration/nodeRegistration/kubeletExtraArgs`, { v: '2' }),
  add(`${CONFIG}/files`, []),
  add(`${CONFIG}/files/-`, { path: '/a', append: false }),
  addFrom(`${CONFIG}/files/0`, { variable: 'file' }),
  addFrom(`${CONFIG}/files/-`, { template: 'path: /t\ncontent: |\n  {{ .plain }}\n' }),
  add(`${SPEC}/machineTemplate/nodeDeletionTimeout`, '30s'),
  { op: 'replace', path: `${SPEC}/machineTemplate/nodeDrainTimeout`, value: '1h' },
  { op: 'remove', path: `${SPEC}/machineTemplate/nodeDrainTimeout` },
  add(`${SPEC}/rolloutBefore`, { certificatesExpiryDays: 30 }),
  add(`${SPEC}/remediationStrategy`, { retryPeriod: '2m' }),
);

const patchLists = fc.array(
  fc
    .tuple(fc.array(operations, { minLength: 1, maxLength: 2 }), fc.constantFrom(undefined, undefined, 'one', 'two'))
    .map((parts) => patchOf(...parts)),
  { minLength: 1, maxLength: 3 },
);

test('migrated patches on the migrated template give the conversion of the old patches on the old template', () => {
  const count = { moved: 0, left: 0 };
  fc.assert(
    fc.property(patchLists, (patches) => {
      const { tree, left, migrated } = migrateClass(patches);
      expect(migrateTree(tree).tree).toEqual(tree);
      expect(migrateTree(tree).left.length).toBe(left.length);
      count[left.length > 0 ? 'left' : 'moved']++;
      if (left.length > 0) {
        expect(migrated.spec.controlPlane.templateRef.apiVersion).toBe(OLD);
        expect(migrated.spec.patches).toEqual(patches);
        return;
      }
      for (const enabled of [[], ['one'], ['two'], ['one', 'two']]) {
        const wanted = attempt(() => convert(patched(TEMPLATE, patches, enabled), 'v1beta2'));
        if (!wanted) continue;
        const result = patched(valuesOf(tree['template.yaml'])[0], migrated.spec.patches, enabled);
        expect(withSortedArguments(result)).toEqual(withSortedArguments(wanted));
      }
    }),
  );
  expect(count.moved).toBeGreaterThan(2 * count.left);
});

/** Nothing if the old patches did not apply in the first place. */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof jsonPatch.JsonPatchError) return undefined;
    throw error;
  }
}

test('an argument is appended, through a template if it is a variable, with a note if the order changes', () => {
  const { operations, notes } = migrateClass([
    patchOf([
      addFrom(`${API_SERVER}/extraArgs/z`, { variable: 'my-list[0].id' }),
      add(`${API_SERVER}/extraArgs/a`, '1'),
    ]),
  ]);
  expect(operations).toEqual([
    addFrom(`${API_SERVER}/extraArgs/-`, { template: 'name: z\nvalue: {{ index . "my-list" 0 "id" | quote }}\n' }),
    add(`${API_SERVER}/extraArgs/-`, { name: 'a', value: '1' }),
  ]);
  expect(notes).toEqual([
    expect.objectContaining({
      path: 'spec.patches[0].definitions[0].jsonPatches[1].path',
      message: expect.stringContaining('rollout'),
    }),
  ]);
});

test('an empty list stays only if a later operation is sure to fill it', () => {
  const [empty, append] = [add(`${CONFIG}/files`, []), add(`${CONFIG}/files/-`, { path: '/a' })];
  expect(migrateClass([patchOf([empty, append])]).operations).toEqual([empty, append]);
  expect(migrateClass([patchOf([append, empty])]).operations.at(-1)).toEqual({ op: 'remove', path: empty.path });
});

test('a Go template for a part that did not change stays, even without the template object', () => {
  const given = [
    addFrom(`${CONFIG}/files`, { template: '{{ range .files }}\n- {{ toJson . }}\n{{ end }}' }),
    addFrom(`${CONFIG}/clusterConfiguration/etcd`, {
      template: '{{- if .tag }}\nlocal:\n  imageTag: {{ .tag }}\n{{- end }}',
    }),
  ];
  const { operations, left, migrated } = migrateClass([patchOf(given)], {});
  expect({ operations, left }).toEqual({ operations: given, left: [] });
  expect(migrated.spec.patches[0].definitions[0].selector.apiVersion).toMatch(/v1beta2$/);
});

test.each([
  [
    'a duration from a variable',
    [patchOf([addFrom(`${API_SERVER}/timeoutForControlPlane`, { variable: 'a' })])],
    'computed',
  ],
  [
    'arguments from a loop',
    [patchOf([addFrom(`${API_SERVER}/extraArgs`, { template: '{{ range .a }}\n{{ . }}: x\n{{ end }}' })])],
    'which lines',
  ],
  ['a map inside a template', [patchOf([addFrom(API_SERVER, { template: 'extraArgs: {{ toJson .a }}' })])], 'computed'],
  ['an argument that the template has', [patchOf([add(`${API_SERVER}/extraArgs/m`, 'y')])], 'one item'],
  [
    'a list that may not exist',
    ['one', 'two'].map((when) => patchOf([add(`${CONFIG}/files/-`, { path: when })], when)),
    'enabled',
  ],
  ['a template that is not given', [patchOf([add(`${API_SERVER}/extraArgs/a`, '1')])], 'not known', {}],
  ['a field that is gone', [patchOf([add(`${CONFIG}/useExperimentalRetryJoin`, true)])], 'remove this definition'],
])('with %s, that kind stays in v1beta1 and the rest moves', (_, patches, cause, others = undefined) => {
  const { migrated, left } = migrateClass(patches, others);
  expect(left).toEqual([expect.objectContaining({ level: 'manual', message: expect.stringContaining(cause) })]);
  expect(migrated.spec.patches).toEqual(patches);
  expect(migrated.spec.controlPlane.templateRef.apiVersion).toBe(OLD);
  expect([migrated, migrated.spec.infrastructure.templateRef].map(({ apiVersion }) => apiVersion.slice(-7))).toEqual([
    'v1beta2',
    'v1beta2',
  ]);
});

test('an extension keeps every template in v1beta1', () => {
  const { left, migrated } = migrateClass([{ name: 'p', external: { generateExtension: 'a' } }]);
  expect(left.map(({ path }) => path)).toEqual(['spec.patches[0].external']);
  expect(left[0].message).toMatch(/for \w+Template, \w+Template in v1beta1/);
  expect(migrated.spec.controlPlane.templateRef.apiVersion).toBe(OLD);
});

test('the variable that is gone is reported until it is replaced', () => {
  const { tree, left } = migrateClass([
    patchOf([add(`${SPEC}/x`, 1)], '{{ eq .builtin.cluster.network.ipFamily "IPv6" }}'),
  ]);
  expect([...left, ...migrateTree(tree).left].map(({ path }) => path)).toEqual([
    'spec.patches[0].enabledIf',
    'spec.patches[0].enabledIf',
  ]);
});

test("a namesake in another folder is not the class's template", () => {
  const others = { 'template.yaml': stringify(TEMPLATE), 'other/template.yaml': stringify({ ...TEMPLATE, spec: {} }) };
  expect(migrateClass([patchOf([add(`${API_SERVER}/extraArgs/z`, '1')])], others).left).toEqual([]);
});
