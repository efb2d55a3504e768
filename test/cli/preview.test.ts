import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { controlPlane, deployment, join, shop, standard, templates } from '../changes/objects.js';
import { inTemplate } from '../support/objects.js';
import { useCommand, yamlOf } from './command.js';

const folderWith = useCommand();

test('render prints YAML that kubectl reads the same, and fails if there is nothing to render', () => {
  const commands = ['no', '0644'];
  const others = templates.filter(({ kind }) => kind !== join().kind);
  const { command } = folderWith({
    'a.yaml': yamlOf(shop(), standard(), join(inTemplate({ bootCommands: commands })), ...others),
  });
  const { status, stdout } = command('render .');
  const objects = parseAllDocuments(stdout, { version: '1.1' }).map((document) => document.toJS());
  expect([status, objects[0].kind]).toEqual([0, 'Cluster']);
  expect(objects.find(({ kind }) => kind === join().kind).spec.template.spec.bootCommands).toEqual(commands);
  expect(command('render --cluster bank .')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('"bank"'),
  });
});

test('compare prints what rolls and why, and fails on that only if asked', () => {
  const input = yamlOf(deployment());
  const { command } = folderWith({ 'a.yaml': yamlOf(deployment(inTemplate({ version: 'v1.34.0' }))) });
  expect(command('compare - a.yaml', { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^rollout +MachineDeployment demo\/workers +a\.yaml:\d+\n +spec.*version: .*"v1.34.0"\n$/,
    ),
  });
  const { status, stdout } = command('compare --no-rollout --json - a.yaml', { input });
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, changes: [{ effect: 'rollout' }] }]);
});

test('--format github annotates the line, and no name can end the annotation', () => {
  const { command } = folderWith({ 'a,b.yaml': yamlOf(controlPlane({ spec: { replicas: 2 } })) });
  const line = /^::error file=a%2Cb\.yaml,line=7,title=KubeadmControlPlane[^:,]*::.*odd.*\n$/;
  const expected = { status: 1, stdout: expect.stringMatching(line) };
  expect(command('check --format github .')).toMatchObject(expected);
  expect(command('compare --format github - .', { input: yamlOf(controlPlane()) })).toMatchObject(expected);
});

test('compare fails on a deletion only if asked, and annotates a path of the pull request', () => {
  const kept = yamlOf(join());
  const { command } = folderWith({ 'old/a.yaml': kept, 'old/eu/b.yaml': yamlOf(deployment()), 'new/a.yaml': kept });
  const annotation = (level) => new RegExp(`^::${level} file=new/eu/b.yaml,line=1,.*with any Machines.*\n$`);
  expect(command('compare --no-rollout --format github old new')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(annotation('warning')),
  });
  expect(command('compare --no-delete --format github old new')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(annotation('error')),
  });
});

test('compare --no-delete fails if a topology loses a worker', () => {
  const filesOf = (cluster) => yamlOf(cluster, standard(), ...templates);
  const { command } = folderWith({ 'old.yaml': filesOf(shop()), 'new.yaml': filesOf(shop({ workers: undefined })) });
  const stdout = expect.stringMatching(/^in-place +Cluster .*\n +deletes the worker web, with its Machines\n/);
  expect(command('compare --no-rollout old.yaml new.yaml')).toMatchObject({ status: 0, stdout });
  expect(command('compare --no-delete old.yaml new.yaml')).toMatchObject({ status: 1, stdout });
  expect(command('compare --no-delete new.yaml old.yaml').status).toBe(0);
});
