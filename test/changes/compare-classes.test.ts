// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests have variables in this form
import { compareObjects } from 'cluster-api-ts/changes';
import { describe, expect, test } from 'vitest';
import { down, inTemplate, merged } from '../support/objects.js';
import {
  holderOf,
  host,
  join,
  named,
  patch,
  plane,
  printing,
  setting,
  shop,
  standard,
  templates,
  variable,
  web,
  withPatches,
  workerClass,
} from './objects.js';

const idOf = ({ kind, metadata }) => `${kind}/${metadata.name}`;
const applied = (objects, edits) => [...new Map([...objects, ...edits].map((one) => [idOf(one), one])).values()];
const changesOf = (stored, ...edits) => compareObjects(stored, applied(stored, edits));
const effectsOf = (stored, ...edits) =>
  Object.fromEntries(changesOf(stored, ...edits).map(({ kind, effect }) => [kind, effect]));

const library = [standard(), ...templates];
const world = [shop(), ...library];
const withWorker = (changes) => standard({ spec: { workers: { machineDeployments: [workerClass(changes)] } } });
const region = standard().spec.patches[0];
const audit = (operation) => patch(operation, { name: 'audit', enabledIf: '{{ .audit }}' });
const BROKEN = { path: '/spec/template/spec/files/-', value: { path: '/a' } };

test.each([
  ['rollout', { version: 'v1.34.0' }],
  ['rollout', setting({ region: 'south' })],
  ['rollout', web({ failureDomain: 'b' })],
  ['rollout', web({ variables: { overrides: setting({ region: 'south' }).variables } })],
  ['in-place', setting({ owner: 'nobody reads this' })],
  ['in-place', web({ replicas: 5 })],
  ['in-place', web({ metadata: { labels: { a: 'b' } } })],
  ['in-place', { controlPlane: { replicas: 5, deletion: { nodeDrainTimeoutSeconds: 9 } } }],
  ['refused', { version: 'v1.32.0' }],
  ['refused', setting({ region: 'west' })],
  ['refused', { controlPlane: { replicas: 2 } }],
  [undefined, setting({ region: 'north' })],
])('a topology: %s for %j', (effect, topology) => {
  expect(effectsOf(world, shop(topology)).Cluster).toBe(effect);
});

test('a reason names the part of the topology, the object and the field', () => {
  expect(changesOf(world, shop(setting({ region: 'south' })))[0].reasons).toEqual([
    {
      path: 'spec.topology.workers.machineDeployments[0]',
      message: expect.stringMatching(/KubeadmConfigTemplate of web, .*preKubeadmCommands\[1\] .*"region south"/),
    },
  ]);
});

test('without its class, a version still rolls and a variable is unknown', () => {
  expect(effectsOf([shop()], shop({ version: 'v1.34.0' }))).toEqual({ Cluster: 'rollout' });
  expect(changesOf([shop()], shop(setting({ region: 'south' })))).toMatchObject([{ effect: 'unknown' }]);
});

describe('a template of a class', () => {
  const mounts = (more) =>
    inTemplate({ backend: { docker: { extraMounts: [{ hostPath: '/a', containerPath: '/a', ...more }] } } });
  const pointedAt = (template) => [template, withWorker({ infrastructure: holderOf(template) })];

  test('rolls its Clusters when it is edited, but not for its metadata', () => {
    expect(effectsOf(world, join(inTemplate({ ntp: { enabled: false } })))).toEqual({
      Cluster: 'rollout',
      KubeadmConfigTemplate: 'rollout',
    });
    expect(effectsOf(world, join({ metadata: { labels: { a: 'b' } } })).KubeadmConfigTemplate).toBe('in-place');
  });

  test('rolls nothing for a new name, but does for a false that Go would take for unset', () => {
    const stored = applied(world, [host(mounts())]);
    expect(effectsOf(stored, ...pointedAt(merged(host(mounts()), named('next')))).Cluster).toBe('in-place');
    expect(effectsOf(stored, ...pointedAt(merged(host(mounts({ readOnly: false })), named('next')))).Cluster).toBe(
      'rollout',
    );
  });

  test("is judged by the control plane's own rules, if it is the control plane's", () => {
    const effectOf = (kubeadmConfigSpec) => {
      const next = plane({ ...named('next'), ...inTemplate({ kubeadmConfigSpec }) });
      return effectsOf(world, next, standard({ spec: { controlPlane: holderOf(next) } })).Cluster;
    };
    expect(effectOf({ preKubeadmCommands: ['other'] })).toBe('rollout');
    expect(effectOf({ clusterConfiguration: { dns: { imageRepository: 'example.com/dns' } } })).toBe('in-place');
  });
});

describe('a class with a Cluster', () => {
  test.each([
    ['a patch that prints something else', withPatches(patch(printing('zone {{ .region }}'))), 'rollout'],
    ['a patch that is off', withPatches(region, audit({ value: 'audit' })), undefined],
    ['a patch that fails', withPatches(patch(BROKEN)), 'refused'],
    ['an external patch', withPatches(region, { name: 'x', external: { generatePatchesExtension: 'x' } }), 'unknown'],
    ['a timeout', withWorker({ deletion: { nodeDrainTimeoutSeconds: 9 } }), 'in-place'],
  ])('leaves the effect of %s to the Cluster', (_, edited, effect) => {
    expect(effectsOf(world, edited)).toEqual({ ClusterClass: 'in-place', Cluster: effect });
  });

  test('is refused if it drops a worker class in use, or is deleted', () => {
    expect(effectsOf(world, standard({ spec: { workers: undefined, patches: undefined } })).ClusterClass).toBe(
      'refused',
    );
    expect(compareObjects(world, [shop(), ...templates])[0]).toMatchObject({ kind: 'ClusterClass', effect: 'refused' });
  });

  test('is not blamed for a patch that failed before', () => {
    const stalled = applied(world, [withPatches(patch(BROKEN))]);
    expect(effectsOf(stalled, withPatches(patch({ ...BROKEN, op: 'add', path: '/spec/a/b' }))).Cluster).toBe('unknown');
  });

  test('refuses a new Cluster whose topology would stall', () => {
    const stored = [withPatches(audit(BROKEN)), ...templates];
    expect(effectsOf(stored, shop())).toEqual({ Cluster: 'created' });
    expect(effectsOf(stored, shop(setting({ audit: true })))).toEqual({ Cluster: 'refused' });
  });
});

describe('a class without a Cluster', () => {
  const variables = (...more) => standard({ spec: { variables: [...standard().spec.variables, ...more] } });

  test.each([
    ['a patch for one setting', withPatches(region, audit({ value: 'audit' })), 'rollout'],
    [
      'a patch that is only written otherwise',
      withPatches(patch(printing('{{ printf "region %s" .region }}'))),
      'in-place',
    ],
    ['a new variable', variables(variable('disk', { type: 'integer' })), 'in-place'],
    ['a new variable that is required', variables(variable('disk', { type: 'integer' }, true)), 'unknown'],
    ['a patch that fails for one setting', withPatches(region, audit(BROKEN)), 'unknown'],
    ['a patch that always fails', withPatches(patch(BROKEN)), 'refused'],
    ['a template that is not given', withWorker({ bootstrap: holderOf(join(named('other'))) }), 'unknown'],
  ])('is tried on made-up ones: %s', (_, edited, effect) => {
    expect(effectsOf(library, edited)).toEqual({ ClusterClass: effect });
  });

  test('is tried even if no made-up value fits a pattern', () => {
    const strict = variables(variable('net', { type: 'string', pattern: '^net[0-9]$' }, true));
    const edited = merged(strict, { spec: { patches: [patch(printing('{{ .net }}'))] } });
    expect(effectsOf([strict, ...templates], edited)).toEqual({ ClusterClass: 'rollout' });
  });

  test('names the worker class that would roll', () => {
    expect(changesOf(library, withPatches(region, audit({ value: 'audit' })))[0].reasons).toEqual([
      {
        path: 'spec.workers.machineDeployments[0]',
        message: expect.stringContaining('KubeadmConfigTemplate of general'),
      },
    ]);
  });
});

test.each([[world], [library]])('a class that moves to v1beta2 with its patches is no change (%#)', (objects) => {
  const old = JSON.parse(JSON.stringify(objects.map(down)).replaceAll('/v1beta2', '/v1beta1'));
  expect(compareObjects(old, objects)).toEqual([]);
});

describe('with variables', () => {
  const template = (topology = {}) =>
    shop(
      { version: '${VERSION}', controlPlane: { replicas: '${COUNT}' }, ...setting({ audit: '${AUDIT}' }), ...topology },
      named('${NAME}'),
    );
  const stored = [template(), ...library];

  test.each([
    ['rollout', withPatches(patch(printing('zone {{ .region }}')))],
    ['unknown', withPatches(region, audit({ value: 'audit' }))],
    ['unknown', withPatches(region, audit(BROKEN))],
    ['refused', withPatches(patch(BROKEN))],
    ['in-place', template(web({ replicas: '${WORKERS}' }))],
    ['unknown', template(setting({ audit: '${OTHER}' }))],
  ])('an effect is certain only if no value could change it: %s (%#)', (effect, edited) => {
    expect(effectsOf(stored, edited).Cluster).toBe(effect);
  });
});

test('a worker with a new name rolls, where one that only comes or goes does not', () => {
  const workers = (...names) =>
    shop({ workers: { machineDeployments: names.map((name) => ({ class: 'general', name })) } });
  const effectOf = (before, after) => effectsOf([before, ...library], after).Cluster;
  expect(effectOf(workers('a', 'b'), workers('a', 'c'))).toBe('rollout');
  expect(effectOf(workers('a', 'b'), workers('a'))).toBe('in-place');
  expect(effectOf(workers('a'), workers('a', 'b'))).toBe('in-place');
});

test("an edit of a provider's template in a class says that it may be refused", () => {
  const acme = (size) => host({ kind: 'AcmeMachineTemplate', ...inTemplate({ size }) });
  const [change] = changesOf([withWorker({ infrastructure: holderOf(acme(1)) }), acme(1), ...templates], acme(2));
  expect([change.effect, change.reasons.at(-1).message]).toEqual(['rollout', expect.stringContaining('refuse')]);
});

describe('deletedWorkers', () => {
  const listed = (names) => names?.map((name) => ({ class: 'general', name }));
  const having = (deployments, pools, more = {}) =>
    shop({ workers: { machineDeployments: listed(deployments), machinePools: listed(pools) }, ...more });
  const both = having(['a', 'b']);

  test.each([
    ['one that goes', [both, ...library], [having(['a']), ...library], ['b']],
    ['the last ones', [both, ...library], [shop({ workers: undefined }), ...library], ['a', 'b']],
    ['beside a rollout', [both, ...library], [having(['b'], undefined, { version: 'v1.33.2' }), ...library], ['a']],
    ['without the class', [both], [having(['a'])], ['b']],
    ['from v1beta1', [down(both)], [having(['a'])], ['b']],
    ['a deployment that becomes a pool', [both], [having(['a'], ['b'])], ['b']],
    ['a pool', [having(['a'], ['p'])], [having(['a'])], ['p']],
    ['in one of two copies', [both, both], [both, having(['a'])], ['b']],
    ['none for a new worker', [having(['a'])], [both], undefined],
    ['none for a Cluster that goes', [both], [], undefined],
  ])('%s', (_, before, after, names) => {
    expect(compareObjects(before, after).map(({ deletedWorkers }) => deletedWorkers)).toEqual([names]);
  });
});
