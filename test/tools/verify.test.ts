// `migrate --verify` with the real kustomize and helm.
import { readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deployment, join, shop, standard, templates } from '../changes/objects.js';
import { useCommand, yamlOf } from '../cli/command.js';
import { down, inTemplate } from '../support/objects.js';
import { run } from '../support/run.js';

const folderWith = useCommand();
const oldText = (...objects) => yamlOf(...objects.map(down)).replaceAll('/v1beta2', '/v1beta1');
const withArgument = (name) =>
  oldText(join(inTemplate({ joinConfiguration: { nodeRegistration: { kubeletExtraArgs: [{ name, value: '2' }] } } })));

const OVERLAY = {
  'base/a.yaml': withArgument('v'),
  'base/kustomization.yaml': yamlOf({ resources: ['a.yaml'] }),
  'prod/kustomization.yaml': yamlOf({ resources: ['../base'], patches: [{ path: 'pods.yaml' }] }),
  'prod/pods.yaml': withArgument('max-pods'),
};

const CHART = {
  'chart/Chart.yaml': yamlOf({ apiVersion: 'v2', name: 'shop', version: '1.0.0' }),
  'chart/values.yaml': 'embed: false\n',
  'chart/files/workers.yaml': oldText(deployment()),
  'chart/templates/workers.yaml': '{{ .Files.Get "files/workers.yaml" }}\n',
  'chart/templates/secret.yaml':
    'apiVersion: v1\nkind: Secret\nmetadata: { name: a }\nstringData:\n  key: x{{ randAlpha 9 }}\n',
};

/** Its value changes with the text of a migrated file, which only a build can show. */
const DIGEST = `{{ if .Values.embed }}
apiVersion: v1
kind: ConfigMap
metadata: { name: digest }
data:
  sum: x{{ .Files.Get "files/workers.yaml" | sha256sum }}
{{ end }}
`;

function verified({ command }, more = '', options = {}) {
  const { status, stdout } = command(`migrate --verify --write --json ${more} .`, options);
  const { changed, findings } = JSON.parse(stdout);
  return { status, changed, errors: findings.filter(({ level }) => level === 'error').map(({ message }) => message) };
}

/** An environment in which only these programs are installed. */
function pathWith(...programs) {
  const { cwd, at } = folderWith();
  for (const name of programs) symlinkSync(run('sh', ['-c', `command -v ${name}`]).stdout.trim(), at(name));
  return { env: { ...process.env, PATH: cwd, TMPDIR: folderWith().cwd } };
}

test.each(['kustomize', 'kubectl'])('it writes an overlay that %s builds the same, and leaves no copy', (tool) => {
  const options = pathWith(tool);
  expect(verified(folderWith(OVERLAY), '', options)).toEqual({
    status: 0,
    changed: ['base/a.yaml', 'prod/pods.yaml'],
    errors: [],
  });
  expect(readdirSync(options.env.TMPDIR)).toEqual([]);
});

test.each([[[shop()]], [[]]])('it takes a migrated class for the same (%#)', (clusters) => {
  const files = {
    'a.yaml': oldText(...clusters, standard(), ...templates),
    'kustomization.yaml': yamlOf({ resources: ['a.yaml'] }),
  };
  expect(verified(folderWith(files))).toEqual({ status: 0, changed: ['a.yaml'], errors: [] });
});

test('it runs no build that the migration cannot reach', () => {
  const folder = folderWith({ ...OVERLAY, 'addon/kustomization.yaml': yamlOf({ sortOptions: { order: 'none' } }) });
  expect(folder.command('migrate --verify .')).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('addon'),
  });
});

test('it writes nothing without the tool', () => {
  const folder = folderWith(OVERLAY);
  expect(verified(folder, '', pathWith())).toEqual({
    status: 1,
    changed: [],
    errors: [expect.stringContaining('kustomize or kubectl')],
  });
  expect(folder.read('base/a.yaml')).toBe(OVERLAY['base/a.yaml']);
});

test('it writes nothing if a changed file is in no build that works', () => {
  const files = {
    'a.yaml': withArgument('v'),
    'kustomization.yaml': yamlOf({ resources: ['a.yaml'], sortOptions: { order: 'none' } }),
  };
  expect(verified(folderWith(files))).toMatchObject({ changed: [], errors: [expect.stringContaining('even before')] });
});

test('it builds a chart with each values file, and overlooks a random Secret', () => {
  const files = { ...CHART, 'chart/templates/digest.yaml': DIGEST, 'prod.yaml': 'embed: true\n' };
  expect(verified(folderWith(files))).toMatchObject({ changed: ['chart/files/workers.yaml'], errors: [] });
  const folder = folderWith(files);
  expect(verified(folder, '-f prod.yaml')).toEqual({
    status: 1,
    changed: [],
    errors: [expect.stringMatching(/^helm template -f prod.yaml would build something else/)],
  });
  expect(folder.read('chart/files/workers.yaml')).toBe(files['chart/files/workers.yaml']);
  expect(verified(folder, '-f missing.yaml').errors).toEqual(['there is no such values file']);
});

test('it names a fault of the old output once, with its line', () => {
  const files = {
    ...CHART,
    'chart/templates/a.yaml': 'apiVersion: cluster.x-k8s.io/v1beta2\nkind: Clustr\nspec: {}\n',
  };
  expect(verified(folderWith(files)).errors).toEqual([
    expect.stringMatching(/even before the migration, at line \d+ of its output: "Clustr"/),
  ]);
});
