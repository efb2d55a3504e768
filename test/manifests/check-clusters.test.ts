// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests have variables in this form
import { checkManifests, compareManifests, renderManifests } from 'cluster-api-ts/manifests';
import { describe, expect, test } from 'vitest';
import {
  controlPlane,
  deployment,
  healthCheck,
  host,
  join,
  named,
  patch,
  printing,
  referenceTo,
  setting,
  shop,
  standard,
  templates,
  web,
  withPatches,
} from '../changes/objects.js';
import { yamlOf } from '../cli/command.js';
import { down, inTemplate, merged, pool } from '../support/objects.js';

const filesOf = (byPath) =>
  Object.entries(byPath).map(([path, objects]) => ({
    path,
    text: typeof objects === 'string' ? objects : yamlOf(...objects),
  }));
const linesOf = (files) =>
  files
    .flatMap(({ findings }) => findings)
    .map(({ level, object, path, message }) => `${level} ${object} ${path}: ${message}`);
const checkTree = (byPath) => linesOf(checkManifests(filesOf(byPath)));
const check = (...objects) => checkTree({ 'a.yaml': objects });
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

const library = [standard(), ...templates];
const BROKEN = { path: '/spec/template/spec/files/-', value: { path: '/a' } };
const even = controlPlane({ spec: { replicas: 2 } });
const plain = merged(shop(), { spec: { topology: undefined, controlPlaneRef: referenceTo(controlPlane()) } });
const template = (topology = {}) =>
  shop({ version: '${VERSION}', controlPlane: { replicas: '${COUNT}' }, ...topology }, named('${NAME}'));

describe('check admits', () => {
  test('each whole object, in either version', () => {
    expect(check(controlPlane(), deployment(), healthCheck(), host(), join())).toEqual([]);
    for (const object of [even, down(even)]) expect(check(object)).toEqual(like(/^error .* spec.replicas: .*odd/));
  });

  test("a Cluster against its class's variables", () => {
    expect(check(shop(), ...library)).toEqual([]);
    expect(check(shop(setting({ region: 'west' })), ...library)).toEqual(like(/^error Cluster.*variables\[0\].value/));
  });

  test.each([
    ['${COUNT}', []],
    ['${COUNT:=3}', []],
    ['${COUNT:=2}', [/odd/]],
    ['"{{ count }}"', []],
  ])('a variable by its default alone: %s', (text, faults) => {
    expect(checkTree({ 'a.yaml': yamlOf(even).replace('replicas: 2', () => `replicas: ${text}`) })).toEqual(
      like(...faults),
    );
  });

  test("a class's own Go templates as they are", () => {
    expect(check(withPatches(patch(printing('{{ nope }}')))).at(-1)).toMatch(/^error .*valueFrom.template: .*nope/);
  });

  test('a base with a note, if an overlay patches its kind', () => {
    const tree = (kind) => ({
      'base/a.yaml': [even],
      'base/kustomization.yaml': [{ resources: ['a.yaml'] }],
      'prod/kustomization.yaml': [{ resources: ['../base'], patches: [{ path: 'size.yaml', target: { kind } }] }],
    });
    expect(checkTree(tree('KubeadmControlPlane'))).toEqual(like(/^note .*odd.*kustomize/));
    expect(checkTree(tree('MachineDeployment'))).toEqual(like(/^error .*odd/));
  });

  test('a whole object even in a file that is named like a patch', () => {
    expect(checkTree({ 'bad-patch.yaml': [even] })).toEqual(like(/^error .*odd/));
  });
});

describe('check renders', () => {
  test('each Cluster, and gives a fault of their class once, at its patch', () => {
    const files = {
      'clusters.yaml': [shop(), shop({}, named('bank'))],
      'class.yaml': [withPatches(patch(BROKEN)), ...templates],
    };
    expect(checkTree(files)).toEqual(
      like(/^error ClusterClass\/standard spec.patches\[0\].*Cluster "shop".*site-rules.*1 more/),
    );
  });

  test('with the nearest class of the name, and says when it cannot tell', () => {
    const classes = { 'good/class.yaml': library, 'bad/class.yaml': [withPatches(patch(BROKEN)), ...templates] };
    const about = (path) => checkTree({ ...classes, [path]: [shop()] }).filter((line) => line.includes('shop'));
    expect(about('good/shop.yaml')).toEqual([]);
    expect(about('bad/shop.yaml')).toEqual(like(/^error/));
    expect(about('shop.yaml')).toEqual(like(/^note .*several forms/));
  });

  test('a Cluster with variables, and reports only what no value would mend', () => {
    const errorsOf = (...objects) => check(...objects, ...templates).filter((line) => line.startsWith('error'));
    const unfilled = template(setting({ region: '${REGION}', audit: '${AUDIT}', owner: '${OWNER}' }));
    expect(check(unfilled, ...library)).toEqual(like(/^note .*made-up values/));
    expect(errorsOf(unfilled, withPatches(patch(BROKEN)))).toHaveLength(1);
    expect(errorsOf(unfilled, withPatches(patch(BROKEN, { enabledIf: '{{ .audit }}' })))).toEqual([]);
    expect(errorsOf(unfilled, withPatches(patch(printing('"{{ (semver .owner).Major }}"'))))).toEqual([]);
  });

  test('nothing without a class or without a Cluster, and says so', () => {
    expect(check(shop())).toEqual(like(/^note .*not rendered.*"standard" is not among/));
    expect(check(...library)).toEqual(like(/^note .*spec.patches: were not run/));
  });
});

describe('check has a note for', () => {
  const limit = (value) => healthCheck({ spec: { remediation: { triggerIf: { unhealthyLessThanOrEqualTo: value } } } });
  const selecting = (matchLabels) =>
    healthCheck({ spec: { selector: { matchLabels: { group: undefined, ...matchLabels } } } });
  const workers = pool({
    metadata: { namespace: 'demo' },
    spec: { clusterName: 'shop', template: { spec: { clusterName: 'shop' } } },
  });

  test.each([
    [[deployment(), host(named('hosts'))], /infrastructureRef.name: .*did you mean "hosts"/],
    [[deployment(), join(named('elsewhere'))], /configRef.name: .*others of its kind/],
    [[deployment(), host({ metadata: { namespace: 'other' } })], /another namespace/],
    [[plain, controlPlane(named('mains'))], /controlPlaneRef.name: .*did you mean "mains"/],
    [
      [deployment(inTemplate({ infrastructureRef: { kind: 'AWSHost' } })), host({ kind: 'AwsHost' })],
      /Ref.kind: .*case/,
    ],
    [[merged(plain, named('shops')), deployment()], /spec.clusterName: .*did you mean "shops"/],
    [[plain, controlPlane(), deployment(inTemplate({ version: 'v1.34.0' }))], /version: is ahead of .*"v1.33.1"/],
    [[deployment(), deployment({ spec: { replicas: 7 } })], /metadata.name: also names a different object on line 4;/],
    [[down(deployment()), deployment({ spec: { replicas: 7 } })], /metadata.name: also names/],
    [[deployment(), selecting({ group: 'b' })], /selector: selects none/],
    [[workers, selecting({ 'cluster.x-k8s.io/pool-name': 'workers' })], /selects only a MachinePool/],
    [[deployment(), limit('40%')], /unhealthyLessThanOrEqualTo: .*2 Machines.*down to 0/],
    [[deployment(), down(limit('40%'))], /spec.maxUnhealthy: .*down to 0/],
    [[shop(web({ healthCheck: { remediation: limit('40%').spec.remediation } })), ...library], /"web".*down to 0/],
  ])('what is admitted and cannot work (%#)', (objects, pattern) => {
    expect(check(...objects)).toEqual(like(new RegExp(`^note .*${pattern.source}`)));
  });

  test.each([
    [[deployment()]],
    [[healthCheck()]],
    [[deployment(), down(deployment())]],
    [[deployment(), deployment({ metadata: { namespace: 'other' }, spec: { replicas: 7 } })]],
    [[merged(plain, named('warehouse')), deployment()]],
    [[plain, controlPlane(), deployment(inTemplate({ version: 'v1.33.9' }))]],
    [[plain, controlPlane({ spec: { version: 'v1.34.0' } }), deployment()]],
    [[deployment(), limit('50%')]],
    [[deployment({ spec: { replicas: '${COUNT}' } }), limit('40%')]],
    [[deployment(), selecting({ 'cluster.x-k8s.io/deployment-name': 'workers' })]],
    [[deployment(), selecting({ 'cluster.x-k8s.io/control-plane': '' })]],
    [[deployment(), selecting({ group: '${GROUP}' })]],
  ])('nothing that may work (%#)', (objects) => expect(check(...objects)).toEqual([]));

  test('no namesake in another file', () => {
    expect(checkTree({ 'a.yaml': [deployment()], 'b.yaml': [deployment({ spec: { replicas: 7 } })] })).toEqual([]);
  });
});

describe('renderManifests', () => {
  const render = (objects, options) => renderManifests(filesOf({ 'a.yaml': objects }), options);
  const find = ({ clusters }, kind) => clusters[0].objects.find((object) => object.kind === kind);

  test('gives the objects of each Cluster, or of the one that is asked for', () => {
    const objects = [shop(), shop(setting({ region: 'south' }), named('bank')), ...library];
    expect(render(objects).clusters.map(({ name }) => name)).toEqual(['shop', 'bank']);
    const { spec } = find(render(objects, { cluster: 'demo/bank' }), 'KubeadmConfigTemplate');
    expect(spec.template.spec.preKubeadmCommands).toEqual(['first', 'region south']);
  });

  test('keeps a variable that is text, and says what stands in for another', () => {
    const result = render([template(), ...library]);
    expect(find(result, 'KubeadmControlPlane')).toMatchObject({
      metadata: { name: '${NAME}-xxxxx' },
      spec: { version: '${VERSION}', replicas: 3 },
    });
    expect(linesOf(result.files)[0]).toMatch(/^note /);
    expect(linesOf(result.files)).toContainEqual(expect.stringMatching(/replicas: is \$\{COUNT\}.*3 stands in/));
  });

  test.each([
    ['a missing template', [shop(), standard(), ...templates.slice(1)], /"site" is not among/],
    ['a patch that fails', [shop(), withPatches(patch(BROKEN)), ...templates], /site-rules/],
    ['a mistyped field', [shop({ Variables: [] }), ...library], /Variables: is an unknown field/],
    ['a mistyped kind', [merged(shop(), { kind: 'cluster' }), ...library], /did you mean "Cluster"/],
  ])('gives an error and no objects for %s', (_, objects, pattern) => {
    const { clusters, files } = render(objects);
    expect([clusters, linesOf(files)]).toEqual([[], like(new RegExp(`^error .*${pattern.source}`))]);
  });
});

describe('compareManifests', () => {
  const compare = (before, after) => compareManifests(filesOf(before), filesOf(after));
  const upgraded = deployment(inTemplate({ version: 'v1.34.0' }));

  test('places a change at its line, whichever file the object was in', () => {
    const line =
      yamlOf(join(), upgraded)
        .split('\n')
        .findIndex((one) => one.includes('v1.34.0')) + 1;
    expect(
      compare({ 'a.yaml': [deployment()], 'b.yaml': [join()] }, { 'c.yaml': [join(), upgraded] }).changes,
    ).toMatchObject([{ effect: 'rollout', file: 'c.yaml', line }]);
  });

  test('reads CRLF and a byte-order mark as no change', () => {
    const text = yamlOf(join(inTemplate({ preKubeadmCommands: ['two\nlines\n'] })));
    expect(compare({ a: text }, { a: `\ufeff${text.replaceAll('\n', '\r\n')}` }).changes).toEqual([]);
  });

  test('has an error for a field in other letter case', () => {
    const typo = deployment({ metadata: { namespace: undefined, Namespace: 'demo' } });
    expect(linesOf(compare({ a: [deployment()] }, { a: [typo] }).after)).toEqual(like(/^error .*Namespace: .*unknown/));
  });

  test('says that a Cluster still uses a control plane that is gone', () => {
    const { changes } = compare({ a: [plain, controlPlane()] }, { a: [plain] });
    expect(changes).toMatchObject([{ reasons: [{ message: expect.stringMatching(/still used by .*Cluster\/shop/) }] }]);
  });

  test('says once that kustomize was not run', () => {
    const tree = { 'kustomization.yaml': [{ resources: ['a.yaml'] }], 'a.yaml': [deployment()] };
    const { before, after } = compare(tree, tree);
    expect([linesOf(before), linesOf(after)]).toEqual([[], like(/^note .*not run/)]);
  });

  test('calls a changed kustomize patch unknown', () => {
    const tree = (replicas) => ({
      'kustomization.yaml': [{ resources: ['a.yaml'], patches: [{ path: 'size.yaml' }] }],
      'a.yaml': [deployment()],
      'size.yaml': [{ ...deployment(), spec: { replicas } }],
    });
    expect(compare(tree(1), tree(1)).changes).toEqual([]);
    expect(compare(tree(1), tree(2)).changes).toMatchObject([{ effect: 'unknown', file: 'size.yaml' }]);
  });

  test.each([['kind: [\n'], [''], [yamlOf(merged(deployment(), { kind: 'Machinedeployment' }))]])(
    'takes nothing for deleted when the new side cannot be read (%#)',
    (text) => {
      const { changes, after } = compare({ a: [deployment()] }, { a: text });
      expect([changes[0].effect, linesOf(after)]).toEqual(['unknown', like(/^error/)]);
    },
  );
});

test('a misspelled field gets one error, and none for what is then missing', () => {
  const object = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Cluster', metadata: { name: 'a' } };
  const [{ findings }] = checkManifests(filesOf({ 'a.yaml': [{ ...object, spec: { paused: false, topolgy: {} } }] }));
  expect(findings).toMatchObject([{ level: 'error', message: expect.stringContaining('did you mean "topology"') }]);
});

test('a file that a kustomization lists is missed, unless the kustomization is given alone', () => {
  const resources = ['./a.yaml', 'moved.yaml', '../b.yaml', 'https://example.com/c.yaml', 'folder'];
  const kustomization = { 'base/kustomization.yaml': [{ resources }] };
  expect(checkTree({ ...kustomization, 'base/a.yaml': [join()] })).toEqual(
    like(/^note .*resources\[1\]: "moved.yaml"/),
  );
  expect(checkTree(kustomization)).toEqual([]);
});

test.each([
  [{ kind: 'Kind' }, 'Kind: .*"kind"'],
  [{ apiVersion: 'apiversion' }, 'apiversion: .*"apiVersion"'],
  [{ apiVersion: 'ApiVersion', kind: 'Kind' }, 'ApiVersion: .*"apiVersion"'],
])('a key in other letter case is named: %j', (spellings, pattern) => {
  const respelled = (object) =>
    Object.fromEntries(Object.entries(object).map(([key, one]) => [spellings[key] ?? key, one]));
  for (const object of [deployment(), host({ kind: 'AcmeMachineTemplate' })]) {
    expect(check(respelled(object))).toEqual(like(new RegExp(`^error .*${pattern}`)));
  }
  expect(check(respelled({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } }))).toEqual([]);
});
