import { readManifests } from 'cluster-api-ts/manifests';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { condition, machine, withConditions } from '../support/objects.js';
import { useCommand } from './command.js';

const folderWith = useCommand();
const readDump = (text) => readManifests([{ path: '-', text }])[0];
const listOf = (...items) => ({ apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } });
const asKubectlPrints = (value) =>
  stringify(value, { indentSeq: false, aliasDuplicateObjects: false, compat: 'yaml-1.1' });
const broken = machine('broken', withConditions(condition('Ready', 'False', 'NotReady', 'the disk is full')));

test('it draws what kubectl prints, and succeeds only if all is Current', () => {
  const { command } = folderWith({ 'good.yaml': asKubectlPrints(listOf(machine('good'))) });
  expect(command('tree good.yaml')).toEqual({
    status: 0,
    stdout: expect.stringContaining('good'),
    stderr: expect.stringContaining('1 of 1 Current'),
  });
  expect(command('tree good.yaml -', { input: JSON.stringify(broken) })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('the disk is full'),
  });
});

test('--json gives the tree without its objects', () => {
  const { roots, ok } = JSON.parse(folderWith().command('tree --json -', { input: JSON.stringify(broken) }).stdout);
  expect([ok, roots]).toMatchObject([false, [{ kind: 'Machine', name: 'broken', children: [] }]]);
  expect(roots[0]).not.toHaveProperty('object');
});

test.each([
  ['nothing', '', 'no objects'],
  ['an empty List', JSON.stringify(listOf()), 'no objects'],
  ["kubectl's table", 'NAME   PHASE\ndemo   Provisioned\n', 'not a Kubernetes object'],
  ['a healthy object and a broken text', `${asKubectlPrints(machine('a'))}---\nkind: [\n`, 'not valid YAML'],
])('it fails on %s', (_, input, cause) => {
  expect(folderWith().command('tree -', { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test('a large List is read an item at a time, with the same objects and lines', () => {
  const annotations = { script: `- not an item\nkind: List\n${'x'.repeat(100_000)}\n` };
  const items = Array.from({ length: 12 }, (_, index) => machine(`m-${index}`, { metadata: { annotations } }));
  const text = asKubectlPrints(listOf(...items));
  expect(readDump(text)).toEqual({ path: '-', objects: items, findings: [] });
  const { objects, findings } = readDump(text.replace('name: m-5', 'name: m-5\n    name: twice'));
  expect(objects).toHaveLength(11);
  expect(findings).toMatchObject([{ line: text.split('\n').indexOf('    name: m-5') + 2 }]);
});

test('the outputs of several runs can be joined', () => {
  const lists = [listOf(machine('a')), listOf(machine('b'))];
  for (const text of [
    lists.map((list) => JSON.stringify(list, null, 4)).join('\n'),
    lists.map(asKubectlPrints).join('---\n'),
  ]) {
    expect(readDump(text).objects).toEqual([machine('a'), machine('b')]);
  }
});
