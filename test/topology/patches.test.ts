import { describe, expect, test } from 'vitest';
import { RUNAWAYS } from '../templates/runaways.js';
import { BOOTSTRAP, CORE } from './providers.js';
import { objectOf, partOf, patch, render, template, variable } from './world.js';

const WEB = 'machineDeployment[web].bootstrap';
const OPERATION = 'spec.patches[0].definitions[0].jsonPatches[0]';
const variables = [
  variable('region', { type: 'string', default: 'north' }),
  variable('audit', { type: 'boolean' }),
  variable('hosts', { type: 'array', items: { type: 'string' }, default: ['one', 'two'] }),
];

const printing = (text, path = 'seen') => ({ path, valueFrom: { template: text } });
const onSite = (operations, options) => render({ variables, patches: [patch('site', operations, options)] });
const onJoin = (operations, options) =>
  render({
    variables,
    patches: [patch('join', operations, { match: { machineDeploymentClass: { names: ['general'] } }, ...options })],
  });
const siteSpec = (...args) => objectOf(onSite(...args), 'infrastructure').spec;
const patched = ({ parts }) => parts.filter(({ patches }) => patches.length).map(({ id }) => id);

test.each([
  [
    { path: 'tags/-', value: 'b' },
    { size: 'small', tags: ['a', 'b'] },
  ],
  [
    { path: 'tags/0', value: 'b' },
    { size: 'small', tags: ['b', 'a'] },
  ],
  [
    { path: 'a~1b~01', value: 1 },
    { size: 'small', tags: ['a'], 'a/b~1': 1 },
  ],
  [
    { op: 'replace', path: 'size', valueFrom: { variable: 'hosts[1]' } },
    { size: 'two', tags: ['a'] },
  ],
  [{ op: 'remove', path: 'size' }, { tags: ['a'] }],
  [
    { op: 'remove', path: '/spec/template/spec' },
    { size: 'small', tags: ['a'] },
  ],
])('%j', (operation, spec) => {
  expect(siteSpec(operation)).toEqual(spec);
});

test.each(['__proto__', 'constructor'])('%s is a key like any other', (key) => {
  expect(Object.entries(siteSpec({ path: key, value: { polluted: true } })).at(-1)).toEqual([key, { polluted: true }]);
  expect(onSite({ op: 'remove', path: key }).ok).toBe(false);
});

test.each([
  ['yes', true],
  ['0644', 420],
  ['2026-01-01', '2026-01-01'],
  ['"no"', 'no'],
  ['!!str 1', '1'],
  ['two\nlines', 'two lines'],
  ['y: 1\ny: 2', { true: 2 }],
  ['a: &a {b: 1}\nc: {<<: *a}', { a: { b: 1 }, c: { b: 1 } }],
  ['first\n---\nsecond', 'first'],
  ['{{ .audit }}', '<no value>'],
])('the output of %j is %j', (text, value) => {
  expect(siteSpec(printing(text)).seen).toEqual(value);
});

test.each([
  ['true', true],
  ['on', true],
  ['"true"', false],
  ['{{ .audit }}', false],
  ['{{ eq .region "north" }}', true],
])('enabledIf %s: %s', (enabledIf, isOn) => {
  expect(patched(onSite({ path: 'seen', value: 1 }, { enabledIf }))).toEqual(isOn ? ['infrastructure'] : []);
});

test.each([
  [{ controlPlane: true }, ['controlPlane.infrastructure']],
  [{ machineDeploymentClass: { names: ['general'] } }, ['machineDeployment[web].infrastructure']],
  [{ machineDeploymentClass: { names: ['gpu-*'] } }, ['machineDeployment[train].infrastructure']],
  [{ machineDeploymentClass: { names: ['*-large'] } }, ['machineDeployment[train].infrastructure']],
])('a selector with %j', (match, ids) => {
  expect(patched(render({ patches: [patch('node', { path: 'seen', value: 1 }, { match })] }))).toEqual(ids);
});

test('a part lists the patches that changed it, in order', () => {
  const patches = [
    ['b', 'large'],
    ['same', 'large'],
    ['a', 'huge'],
  ].map(([name, value]) => patch('site', { path: 'size', value }, { name }));
  expect(partOf(render({ patches }), 'infrastructure').patches).toEqual(['b', 'a']);
});

test('an override reaches its own group alone', () => {
  const overriding = (value) => ({ variables: { overrides: [{ name: 'region', value }] } });
  const rendering = render({
    variables,
    patches: [patch('node', { path: 'seen', valueFrom: { variable: 'region' } })],
    inCluster: { controlPlane: overriding('east'), deployment: overriding('west') },
  });
  const seen = patched(rendering).map((id) => objectOf(rendering, id).spec.template.spec.seen);
  expect(seen).toEqual(['east', 'west', 'north']);
});

test('a patch cannot change what the controller sets, but can set what it does not', () => {
  const operations = [
    { path: 'version', value: 'v1.20.0' },
    { path: 'replicas', value: 5 },
    { path: '/spec/template/metadata', value: { labels: { [`${CORE}/cluster-name`]: 'other', by: 'patch' } } },
  ];
  expect(objectOf(render({ patches: [patch('plane', operations)] }), 'controlPlane')).toMatchObject({
    metadata: { labels: { [`${CORE}/cluster-name`]: 'shop', [`topology.${CORE}/owned`]: '', by: 'patch' } },
    spec: { version: 'v1.33.1', replicas: 5 },
  });
});

describe('an issue names the patch, the operation and the template', () => {
  test.each([
    [{ path: 'ntp/enabled', value: true }, '', '/spec/template/spec/ntp does not exist'],
    [{ op: 'replace', path: 'format', value: 'ignition' }, '', '/spec/template/spec/format does not exist'],
    [{ path: 'preKubeadmCommands/first', value: 'x' }, '', 'is no index of its list'],
    [{ path: 'ntp', valueFrom: { variable: 'audit' } }, '.valueFrom', '"audit" has no value'],
    [printing('{{ .region.name }}', 'ntp'), '.valueFrom', 'line 1'],
    [printing('a: b: c', 'ntp'), '.valueFrom', 'not YAML'],
    [printing('.inf', 'ntp'), '.valueFrom', 'not YAML'],
    [printing('{{ if .audit }}{}{{ end }}', 'ntp'), '', 'spec.template.spec.ntp must not be null'],
    [{ path: 'ntp', value: ['x'] }, '', 'spec.template.spec.ntp must be an object'],
    [{ path: 'preKubeadmComands', value: ['x'] }, '', 'is an unknown field'],
  ])('%j', (operation, field, reason) => {
    const { ok, issues } = onJoin(operation);
    const source = { kind: 'ClusterClass', name: 'standard', namespace: 'demo' };
    expect({ ok, issues }).toMatchObject({
      ok: false,
      issues: [{ path: OPERATION + field, source, patch: 'site-rules', part: WEB }],
    });
    for (const words of ['"site-rules"', operation.path, 'KubeadmConfigTemplate "join"', reason])
      expect(issues[0].message).toContain(words);
  });

  test('of several that add to one list, the one at fault', () => {
    const { issues } = onJoin([3, 'fine'].map((value) => ({ path: 'preKubeadmCommands/0', value })));
    expect(issues).toMatchObject([{ path: OPERATION }]);
  });
});

describe('what cannot be known is unchecked', () => {
  const notesOf = ({ ok, unchecked }) => (ok ? unchecked.filter((note) => note.patch) : 'not ok');

  test("a parent that a provider's defaults may supply is taken to be there", () => {
    const rendering = onSite({ path: 'network/ranges/-', value: 'x' });
    expect(notesOf(rendering)).toMatchObject([{ path: OPERATION }]);
    expect(partOf(rendering, 'infrastructure')).toMatchObject({
      exact: true,
      object: { spec: { network: { ranges: ['x'] } } },
    });
  });

  test('a function that gives another result on each run', () => {
    const rendering = onSite(printing('{{ bcrypt .region }}'));
    expect(notesOf(rendering)).toMatchObject([{ path: `${OPERATION}.valueFrom` }]);
    expect(rendering.parts.filter(({ exact }) => !exact).map(({ id }) => id)).toEqual(['infrastructure']);
  });

  test('an extension, and a later patch that may depend on it', () => {
    const external = { name: 'outside', external: { generatePatchesExtension: 'generate.site' } };
    const rendering = render({
      patches: [external, patch('plane', { path: 'kubeadmConfigSpec/ntp/enabled', value: true })],
    });
    expect(notesOf(rendering).map((note) => note.patch)).toEqual(['outside', 'site-rules']);
    expect(rendering.parts.every((part) => part.exact === !part.template)).toBe(true);
  });

  test('the UID of a Cluster that has none yet', () => {
    expect(notesOf(onSite({ path: 'seen', valueFrom: { variable: 'builtin.cluster.uid' } }))).toMatchObject([
      { path: 'metadata.uid' },
    ]);
  });
});

test('an external patch that only validates stalls the controller', () => {
  const { issues } = render({
    patches: [{ name: 'outside', external: { validateTopologyExtension: 'validate.site' } }],
  });
  expect(issues).toMatchObject([{ path: 'spec.patches[0].external', patch: 'outside' }]);
});

describe('a template is patched as the API server serves it', () => {
  const old = (spec) => template(`${BOOTSTRAP}/v1beta1`, 'KubeadmConfigTemplate', 'join', spec);
  const withJoin = (join, path) => render({ templates: { join }, patches: [patch('join', { path, value: 'x' })] });

  test('v1beta1 has empty objects that nobody wrote', () => {
    const rendering = withJoin(
      old({ clusterConfiguration: { imageRepository: 'example.com' } }),
      'clusterConfiguration/dns/imageTag',
    );
    expect(objectOf(rendering, WEB)).toMatchObject({
      apiVersion: `${BOOTSTRAP}/v1beta1`,
      spec: { template: { spec: { clusterConfiguration: { dns: { imageTag: 'x' } } } } },
    });
  });

  test('an empty list is lost in storage', () => {
    expect(withJoin(old({ preKubeadmCommands: [] }), 'preKubeadmCommands/-').issues[0].message).toContain(
      'does not exist',
    );
  });
});

test.each([
  'set . "region" "south"',
  'unset . "region"',
  'mustMergeOverwrite . (dict "region" "south")',
  'merge . (dict "audit" 1)',
])('what one template does to the variables, the next does not see: %s', (call) => {
  const operations = [`{{ ${call} | len }}`, '{{ .region }} {{ .audit }}'].map((text) => printing(text));
  expect(siteSpec(operations).seen).toBe('north <no value>');
});

test.each(['endless recursion', 'a huge repeat', 'a huge until'])(
  '%s is an issue, in a value or a condition',
  (name) => {
    const message = expect.stringMatching(/line 1, column \d+: .*(more|longer) than \d+/);
    expect(onSite(printing(RUNAWAYS[name])).issues).toMatchObject([{ path: `${OPERATION}.valueFrom`, message }]);
    const { issues } = onSite({ path: 'seen', value: 1 }, { enabledIf: RUNAWAYS[name] });
    expect(issues).toMatchObject([{ path: 'spec.patches[0].enabledIf', message }]);
  },
);
