import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { CLUSTER, inTemplate, oldPool, pool } from '../support/objects.js';
import { run, START, scratchFolder } from '../support/run.js';

const folder = scratchFolder();
const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' }, stringData: { flag: 'yes', mode: '0644' } };
const yamlOf = (...objects) => objects.map((object) => stringify(object, { compat: 'yaml-1.1' })).join('---\n');
const clean = yamlOf(oldPool(), secret);

function start(files, options) {
  for (const [name, content] of Object.entries(files))
    if (content !== undefined) writeFileSync(join(folder, name), content);
  const env = { ...process.env, INIT_CWD: folder };
  const result = run(process.execPath, [...START, ...Object.keys(files)], { env, ...options });
  const documents = () => parseAllDocuments(result.stdout, { version: '1.1' }).map((document) => document.toJS());
  return { ...result, documents };
}

test('a file gives the same result however it was saved', () => {
  const list = { apiVersion: 'v1', kind: 'List', items: [oldPool(), secret] };
  const files = {
    'clean.yaml': clean,
    'windows.yaml': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
    'mac.yaml': `# note\n${clean}`.replaceAll('\n', '\r'),
    'helm.yaml': `---\n# Source: empty.yaml\n---\n${clean}---\n`,
    'kubectl.yaml': yamlOf(list),
    'kubectl.json': `\ufeff${JSON.stringify(list, null, '\t')}`,
    '-': undefined,
  };
  const { status, documents } = start(files, { input: clean });
  expect(documents()).toEqual(Object.keys(files).flatMap(() => [pool(), secret]));
  expect(status).toBe(0);
});

test('a broken object gives its file, name and field, and the others still come out', () => {
  const { status, stderr, documents } = start({
    'a.yaml': yamlOf(secret, oldPool({ spec: { replicas: '3' } }), oldPool(inTemplate({ nodeDrainTimeout: '1d' }))),
    'old.yaml': yamlOf(oldPool({ apiVersion: `${CLUSTER}/v1alpha3` })),
    'typo.yaml': yamlOf(oldPool({ kind: 'Machinepool' })),
    'syntax.yaml': 'kind: [',
    'utf16.yaml': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'huge.yaml': Buffer.alloc(33 * 2 ** 20, ' '),
    'missing.yaml': undefined,
    'good.yaml': yamlOf(oldPool()),
  });
  expect([status, documents()]).toEqual([1, [secret, pool()]]);
  expect(stderr.split('\n').filter((line) => line.includes('error:'))).toEqual(
    [
      /^a\.yaml:9: MachinePool default\/workers: error: spec\.replicas: must be/,
      /^a\.yaml:\d+: .* spec\.template\.spec\.nodeDrainTimeout: must be a duration/,
      /^old\.yaml:1: .* apiVersion: .*v1beta1 and v1beta2/,
      /^typo\.yaml:1: .* kind: /,
      /^syntax\.yaml:1: .*not valid YAML/,
      /^utf16\.yaml: .*not UTF-8/,
      /^huge\.yaml: .*larger than 32 MiB/,
      /^missing\.yaml: .*no such file/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('conditions and counters go to standard error', () => {
  const { stderr } = start({ 'sample.yaml': readFileSync('docs/examples/sample.yaml') });
  expect(stderr).toContain('desiredReplicas=2 replicas=2 readyReplicas=1');
  expect(stderr).toContain('legacy condition Ready=False Info WaitingForReplicasReady');
});

test('with no file, it follows a pool through its life', () => {
  const { status, stdout } = start({});
  const verdicts = Array.from(stdout.matchAll(/^== .*: (\w+)$/gm), ([, verdict]) => verdict);
  expect(verdicts.join(' ')).toBe('InProgress Current Current InProgress Failed Current Paused Terminating');
  expect([status, stdout]).toEqual([0, expect.stringContaining('kubeadm join timed out')]);
});

test('what passes through keeps its values, and what is converted its comments', () => {
  const other = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: c }\ndata:\n  path: .\n  mode: 0o644\n';
  const list = '{ "kind": "List", "items": [{ "apiVersion": "a/v1", "kind": "A", "size": 12345678901234567891 }] }';
  const { status, stdout } = start({ 'a.yaml': `${other}---\n# workers\n${yamlOf(oldPool())}`, 'b.json': list });
  for (const kept of [other, '# workers\n', 'size: 12345678901234567891\n']) expect(stdout).toContain(kept);
  expect(status).toBe(0);
});

test.each([
  ['an unknown field', yamlOf(oldPool({ spec: { replcas: 3 } })), 'error: spec.replcas'],
  ['a Helm template', yamlOf(oldPool()).replace('name: workers', 'name: {{ .Values.name }}'), 'manual: '],
  ['a variable that is needed', yamlOf(oldPool(inTemplate({ nodeDrainTimeout: `\${TIMEOUT}` }))), 'manual: '],
])('it does not succeed on %s', (_, text, cause) => {
  expect(start({ 'a.yaml': text })).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test('an unknown field that the migration drops is a note, and the object comes out', () => {
  const { status, stderr, documents } = start({
    'a.yaml': yamlOf(oldPool({ spec: { template: { metadata: { name: 'a' } } } })),
  });
  expect([status, documents()]).toEqual([0, [pool()]]);
  expect(stderr).toContain('note: spec.template.metadata.name: dropped');
});
