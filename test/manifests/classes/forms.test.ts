// Classes that a plain conversion would roll or stall, and the form that each gets instead.
import { describe, expect, test } from 'vitest';
import { commentsOf } from '../../support/manifest-text.js';
import {
  API_SERVER,
  add,
  CONFIG,
  classWith,
  clusterWith,
  effectOn,
  fromTemplate,
  fromVariable,
  KUBELET,
  migrate,
  patch,
  remove,
  textOf,
} from './fixture.js';

const CLUSTERS = [
  clusterWith(),
  clusterWith({
    one: true,
    two: true,
    maybe: 'x',
    commands: ['ls'],
    flags: { b: '1', a: 'no' },
    files: [{ path: '/a', append: false }],
  }),
];

function migrated(patches, config) {
  const objects = classWith(patches, config);
  const result = migrate(objects);
  expect(result.left).toEqual([]);
  for (const cluster of CLUSTERS) expect(effectOn(cluster, objects, result.migrated)).toEqual([]);
  return result;
}

const item = (name, value) => ({ name, value });

describe('an argument', () => {
  test('goes to the end or the start, in the order that keeps the list sorted', () => {
    const { operations, notes } = migrated([patch(['a', 'z', 'b', 'w'].map((name) => add(`${KUBELET}/${name}`, '1')))]);
    expect(operations).toEqual([
      add(`${KUBELET}/-`, item('w', '1')),
      add(`${KUBELET}/-`, item('z', '1')),
      add(`${KUBELET}/0`, item('b', '1')),
      add(`${KUBELET}/0`, item('a', '1')),
    ]);
    expect(notes).toEqual([]);
  });

  test('between two others, in place of one, or removed, makes one operation set the whole list', () => {
    const given = [add(`${KUBELET}/node-labels`, 'a=b'), add(`${KUBELET}/v`, '4'), remove(`${KUBELET}/max-pods`)];
    const { operations, notes } = migrated([patch(given)]);
    expect(operations).toEqual([add(KUBELET, [item('node-labels', 'a=b'), item('v', '4')])]);
    expect(notes.map(({ message }) => message)).toEqual([expect.stringContaining('Keep it in step with the template')]);
  });

  test('of an earlier patch is repeated in the whole list, under the condition of that patch', () => {
    const { operations } = migrated([
      patch([add(`${KUBELET}/v`, '{{ level }}')], { enabledIf: '{{ if .one }}{{ ne .maybe "" }}{{ end }}' }),
      patch([fromVariable(`${KUBELET}/node-labels`, 'word')]),
    ]);
    expect(operations[1].valueFrom.template.split('\n')).toEqual([
      '- name: max-pods',
      '  value: "110"',
      '- name: node-labels',
      '  value: {{ .word | quote }}',
      '{{- if and .one (ne .maybe "") }}',
      '- name: v',
      '  value: "{{ "{{" }} level }}"',
      '{{- else }}',
      '- name: v',
      '  value: "2"',
      '{{- end }}',
      '',
    ]);
  });

  test.each([
    ['nothing', '{{ .maybe }}', 'name: z\nvalue: !!str {{ .maybe }}\n'],
    ['several lines', 'zone={{ .word }},\nteam=a\n', 'name: z\nvalue: zone={{ .word }},\n  team=a\n'],
    ['a block', '|\n  a\n  {{ .word }}\n', 'name: z\nvalue: |\n    a\n    {{ .word }}\n'],
    ['a block with no line end', '|\n  a\n  b{{ .word }}', 'name: z\nvalue: |-\n    a\n    b{{ .word }}\n'],
    ['after a trim mark', '{{- .word -}}\n', 'name: z\nvalue: !!str {{ .word }}\n'],
  ])('whose template prints %s keeps its value', (_, template, wanted) => {
    const { operations, left } = migrate(classWith([patch([fromTemplate(`${KUBELET}/z`, template)])]));
    expect({ operations, left }).toEqual({ operations: [fromTemplate(`${KUBELET}/-`, wanted)], left: [] });
  });

  test('keeps the comments of an operation that moves or is merged', () => {
    const objects = classWith([
      patch(['z', 'w'].map((name) => add(`${KUBELET}/${name}`, name))),
      patch(['n', 'o'].map((name) => add(`${KUBELET}/${name}`, name))),
    ]);
    const print = () => textOf(objects).replace(/value: "?([zwno])"?$/gm, '$& # about $1');
    const { text, left } = migrate(objects, {}, print);
    expect([left, commentsOf(text)]).toEqual([[], ['# about n', '# about o', '# about w', '# about z']]);
  });
});

describe('a map of arguments', () => {
  const [path, without] = [`${API_SERVER}/extraArgs`, { clusterConfiguration: { imageRepository: 'a' } }];

  test('from a variable becomes a range, which is skipped if the map is empty', () => {
    const { operations, patches } = migrated([patch([fromVariable(path, 'flags')])], without);
    expect(patches[0].enabledIf).toBe('{{ if .flags }}true{{ end }}');
    expect(operations).toEqual([
      add(API_SERVER, {}),
      fromTemplate(
        path,
        '{{- range $name, $value := .flags }}\n- name: {{ quote $name }}\n  value: {{ quote $value }}\n{{- end }}\n',
      ),
    ]);
  });

  test('with branches is sorted, block by block', () => {
    const template = 'extraArgs:\n  z: fixed\n  {{- if .one }}\n  b: x{{ .word }}\n  {{- end }}\ncertSANs: [a]\n';
    expect(migrated([patch([fromTemplate(API_SERVER, template)])], without).operations[0].valueFrom.template).toBe(
      'extraArgs:\n  {{- if .one }}\n  - name: b\n    value: x{{ .word }}\n  {{- end }}\n  - name: z\n    value: fixed\ncertSANs: [a]\n',
    );
  });
});

describe('a zero that conversion drops', () => {
  test.each([
    ['path: /a\nappend: false\n', 'path: /a\n'],
    ['path: /a\nappend: {{ .two }}\n', 'path: /a\n{{- if .two }}\nappend: {{ .two }}\n{{- end }}\n'],
  ])('is left out of the template %j', (template, wanted) => {
    const { operations } = migrated([patch([fromTemplate('files/-', template)])], { files: [{ path: '/t' }] });
    expect(operations).toEqual([fromTemplate('files/-', wanted)]);
  });

  test('is taken out of the value of a variable, and an empty list skips the patch in every kind', () => {
    const { patches, operations, notes } = migrated([
      patch([fromVariable('files', 'files')], { enabledIf: '{{ .one }}', targets: ['plane', 'join'] }),
    ]);
    expect(patches[0].enabledIf).toBe('{{ if .files }}{{ .one }}{{ end }}');
    expect(operations.map(({ valueFrom }) => valueFrom.template)).toEqual(
      Array(2).fill(expect.stringContaining('unset . "append"')),
    );
    expect(notes).toHaveLength(3);
  });

  test('is found in a patch that runs only for some mixture of variables', () => {
    const given = patch([fromVariable('files/0', 'file')], { enabledIf: '{{ if .one }}{{ not .two }}{{ end }}' });
    const objects = classWith([given], { files: [{ path: '/t' }] });
    const { migrated: after, left } = migrate(objects);
    const cluster = clusterWith({ one: true, file: { path: '/a', append: false } });
    expect([left, effectOn(cluster, objects, after)]).toEqual([[], []]);
  });

  test('may be all that a definition sets, which then goes', () => {
    const { definitions } = patch([add('files', [])], { targets: ['join', 'plane'] });
    const later = patch([add('files/-', { path: '/a' })], { targets: ['plane'] });
    const { patches } = migrated([{ definitions }, later]);
    expect(patches[0].definitions.map(({ selector }) => selector.kind)).toEqual(['KubeadmControlPlaneTemplate']);
  });
});

test('an empty list stays only if a later operation is sure to fill it', () => {
  const [empty, append] = [add('files', []), add('files/-', { path: '/a' })];
  expect(migrated([patch([empty, append])]).operations).toEqual([empty, append]);
  const config = { ...CONFIG, files: [{ path: '/t' }] };
  expect(migrated([patch([append, empty])], config).operations).toEqual([append, remove('files')]);
});

test('a variable stays one below parents that only v1beta1 has', () => {
  const given = fromVariable('clusterConfiguration/dns/imageTag', 'word');
  const { operations } = migrated([patch([given])], { clusterConfiguration: { imageRepository: 'a' } });
  expect(operations).toEqual([add('clusterConfiguration/dns', {}), given]);
});

test('labels from the class and from a patch stay together', () => {
  const given = [add('/spec/template/metadata/labels/team', 'a')];
  expect(migrated([patch(given, { targets: ['plane'] })]).operations).toEqual(given);
  migrated([patch([add('/spec/template/metadata/labels', { team: 'a' })], { targets: ['plane', 'join'] })]);
});

test('a patch that conversion does not touch stays as it is', () => {
  const given = [
    fromTemplate('files', '{{ range .commands }}\n- path: /{{ . }}\n{{ end }}\n- path: /last\n'),
    fromTemplate(
      'preKubeadmCommands',
      '- {{ if eq .word "west" }}a{{ else if gt (len .word) 99 }}b{{ else }}c{{ end }}',
    ),
  ];
  expect(migrated([patch(given)]).operations).toEqual(given);
});
