// What cannot be proved stays in v1beta1, kind by kind, with a finding that names the cause.
import { expect, test } from 'vitest';
import { convert } from '../../../src/conversion/index.js';
import { migrateTree } from '../../support/manifest-text.js';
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

const versionsIn = ({ spec }) =>
  [spec.workers.machineDeployments[0].bootstrap, spec.controlPlane].map(({ templateRef }) =>
    templateRef.apiVersion.slice(-7),
  );

const MIXED_ARGUMENTS = fromTemplate(
  KUBELET,
  'm: fixed\n{{- range $k, $v := .flags }}\n{{ $k }}: {{ quote $v }}\n{{- end }}\n',
);
const onlyIf = (enabledIf, ...operations) => patch(operations, { enabledIf });

test.each([
  ['a duration from a variable', [patch([fromVariable(`${API_SERVER}/timeoutForControlPlane`, 'word')])], 'computed'],
  ['arguments in no sure order', [patch([MIXED_ARGUMENTS])], 'kubeletExtraArgs changes its order'],
  ['a map inside a template', [patch([fromTemplate(API_SERVER, 'extraArgs: {{ toJson .flags }}')])], 'would stall'],
  ['an argument named by a variable', [patch([add(`${KUBELET}/\${NAME}`, '1')])], 'can only be appended'],
  [
    'a list that may not exist',
    ['one', 'two'].map((name) => onlyIf(`{{ .${name} }}`, add('files/-', { path: name }))),
    'enabled',
  ],
  [
    'a condition that cannot be repeated',
    [onlyIf('{{ $on := .one }}{{ $on }}', add(`${KUBELET}/a`, '1')), patch([add(`${KUBELET}/v`, '1')])],
    'cannot reach v',
  ],
  [
    'an empty list beside another operation',
    [patch([fromVariable('bootCommands', 'commands'), add('verbosity', 2)])],
    'patch of its own',
  ],
  ['a variable that may hold anything', [patch([fromVariable('files', 'anything')])], 'does not say what it may hold'],
  [
    'a branch that no Cluster takes',
    [patch([fromTemplate('files', '- path: /a\n{{- if gt (len .word) 99 }}\n  append: false\n{{- end }}')])],
    'could not be proved',
  ],
  [
    'a patch that no Cluster enables',
    [onlyIf('{{ gt (len .word) 99 }}', fromVariable('files', 'files'))],
    'could not be proved',
  ],
  ['a field that is gone', [patch([add('useExperimentalRetryJoin', true)])], 'would set nothing'],
  ['the removal of the last field', [patch([remove('joinConfiguration')])], 'it would remove spec'],
  ['the removal of /spec', [patch([remove('/spec')])], 'it would remove spec'],
  ['a template that is left with no spec', [patch([add('verbosity', 2)])], 'refuses a patch that adds /spec', {}],
])('with %s, that kind stays and the rest moves', (_, patches, cause, config = CONFIG) => {
  const objects = classWith(patches, config);
  const { migrated, left, text } = migrate(objects);
  expect(left).toEqual([expect.objectContaining({ level: 'manual', message: expect.stringContaining(cause) })]);
  expect(left[0].path).toMatch(/^spec\.patches\[\d\]/);
  expect(migrated[0].spec.patches).toEqual(objects[0].spec.patches);
  expect(versionsIn(migrated[0])).toEqual(['v1beta1', 'v1beta2']);
  expect(migrate(migrated, {}, () => text)).toMatchObject({ text, left: [{ message: left[0].message }] });
});

test('allowRollout accepts a difference with a note, and never a stall', () => {
  const objects = classWith([patch([MIXED_ARGUMENTS])]);
  const { migrated, left, notes } = migrate(objects, { allowRollout: true });
  expect([left, notes.map(({ message }) => message)]).toEqual([[], [expect.stringContaining('can replace Machines')]]);
  expect(effectOn(clusterWith({ flags: { a: '1' } }), objects, migrated)).toMatchObject([{ effect: 'rollout' }]);

  const stalling = classWith([patch([fromVariable('bootCommands', 'commands'), add('verbosity', 2)])]);
  const held = migrate(stalling, { allowRollout: true });
  expect([held.left.length, held.patches]).toEqual([1, stalling[0].spec.patches]);
});

test('a Cluster among the files is rendered too, and named', () => {
  const objects = classWith([patch([fromTemplate(`${KUBELET}/z`, 'a {{ .word }}')])]);
  expect(migrate(objects).left).toEqual([]);
  const { left } = migrate([...objects, clusterWith({ word: 'two\nlines' })]);
  expect(left.map(({ message }) => message)).toEqual([expect.stringContaining('would stall')]);
  expect(left[0].message).toContain('the Cluster "prod"');
});

test('a false that only a template in v1beta2 can hold would reach the Machines', () => {
  const [clusterClass, join, ...others] = classWith([]);
  const spec = { template: { spec: { files: [{ path: '/a', append: false }] } } };
  const { left } = migrate([clusterClass, { ...convert(join, 'v1beta2'), spec }, ...others]);
  expect(left).toMatchObject([
    { message: expect.stringContaining('spec.template.spec.files[0].append is set to false') },
  ]);
});

test('a patched template has to be among the files, and a namesake in another folder is not it', () => {
  const [clusterClass, join, ...others] = classWith([patch([add(`${KUBELET}/z`, '1')])]);
  expect(migrate([clusterClass, ...others]).left).toMatchObject([{ message: expect.stringContaining('its file too') }]);
  const tree = {
    'class.yaml': textOf([clusterClass]),
    'join.yaml': textOf([join]),
    'other/join.yaml': textOf([{ ...join, spec: {} }]),
  };
  expect(migrateTree(tree).left).toEqual([]);
});

test.each(['generateExtension', 'validateExtension'])('a %s keeps every template in v1beta1', (field) => {
  const { left, migrated } = migrate(classWith([{ external: { [field]: 'a' } }]));
  expect(left.map(({ path }) => path)).toEqual(['spec.patches[0].external']);
  expect(left[0].message).toMatch(/for (\w+Template, ){3}\w+Template in v1beta1/);
  expect(versionsIn(migrated[0])).toEqual(['v1beta1', 'v1beta1']);
});

test('the variable that is gone is reported until it is replaced', () => {
  const { migrated, left } = migrate(
    classWith([onlyIf('{{ eq .builtin.cluster.network.ipFamily "IPv6" }}', add('verbosity', 1))]),
  );
  expect([...left, ...migrate(migrated).left].map(({ path }) => path)).toEqual(
    Array(2).fill('spec.patches[0].enabledIf'),
  );
});
