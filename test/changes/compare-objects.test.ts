// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests have variables in this form
import { compareObjects } from 'cluster-api-ts/changes';
import { describe, expect, test } from 'vitest';
import { thrownBy } from '../support/assert.js';
import { down, INFRA, inTemplate, merged, pool } from '../support/objects.js';
import { controlPlane, deployment, host, join, named } from './objects.js';

const changeOf = (before, after) => compareObjects([before], [after])[0];
const effectOf = (object, changes) => changeOf(object, merged(object, changes))?.effect;
const LATER = '2027-01-01T00:00:00Z';

test.each([
  ['rollout', inTemplate({ version: 'v1.34.0' })],
  ['rollout', inTemplate({ bootstrap: { configRef: { name: 'other' } } })],
  ['rollout', inTemplate({ bootstrap: { configRef: undefined, dataSecretName: 'join' } })],
  ['rollout', inTemplate({ infrastructureRef: { kind: 'AcmeMachineTemplate' } })],
  ['rollout', inTemplate({ failureDomain: 'b' })],
  ['rollout', { spec: { rollout: { after: LATER } } }],
  ['in-place', { spec: { replicas: 9 } }],
  ['in-place', { spec: { template: { metadata: { labels: { b: '' }, annotations: { c: 'd' } } } } }],
  ['in-place', inTemplate({ minReadySeconds: 0 })],
  ['in-place', inTemplate({ readinessGates: [{ conditionType: 'Warm' }] })],
  ['in-place', inTemplate({ deletion: { nodeDrainTimeoutSeconds: 60 } })],
  ['in-place', inTemplate({ taints: [{ key: 'a', effect: 'NoSchedule', propagation: 'Always' }] })],
  ['refused', { spec: { clusterName: 'other', ...inTemplate({ version: 'v1.34.0' }).spec } }],
  ['refused', inTemplate({ readinessGates: [] })],
  ['unknown', inTemplate({ verison: 'v1.34.0' })],
  [undefined, inTemplate({ version: '1.33.1' })],
  [undefined, { spec: { rollout: { strategy: { type: 'RollingUpdate' } } } }],
  [undefined, { status: { replicas: 5 }, metadata: { resourceVersion: '7' } }],
])('a MachineDeployment: %s for %j', (effect, changes) => {
  expect(effectOf(deployment(), changes)).toBe(effect);
});

describe('a KubeadmControlPlane', () => {
  const config = (kubeadmConfigSpec) => ({ spec: { kubeadmConfigSpec } });
  const verbose = { nodeRegistration: { kubeletExtraArgs: [{ name: 'v', value: '2' }] } };

  test.each([
    ['rollout', { spec: { version: 'v1.34.0' } }],
    ['rollout', { spec: { machineTemplate: { spec: { infrastructureRef: { name: 'other' } } } } }],
    ['rollout', { spec: { rollout: { after: LATER } } }],
    ['rollout', config({ preKubeadmCommands: ['first', 'second'] })],
    ['rollout', config({ joinConfiguration: verbose })],
    ['rollout', config({ clusterConfiguration: { apiServer: { certSANs: ['a.example.com'] } } })],
    ['unknown', { spec: { rollout: { before: { certificatesExpiryDays: 30 } } } }],
    ['in-place', { spec: { replicas: 5 } }],
    ['in-place', { spec: { machineTemplate: { metadata: { labels: { a: 'b' } } } } }],
    ['in-place', config({ clusterConfiguration: { dns: { imageRepository: 'example.com/dns' } } })],
    ['in-place', config({ joinConfiguration: { discovery: { tlsBootstrapToken: 'abc' } } })],
    ['in-place', config({ format: 'cloud-config' })],
    ['in-place', config({ clusterConfiguration: { featureGates: { ControlPlaneKubeletLocalMode: true } } })],
    // The first Machine was set up just as one that joins would be.
    ['in-place', config({ initConfiguration: verbose })],
    ['refused', { spec: { replicas: 2 } }],
    ['refused', { spec: { version: 'v1.35.0' } }],
  ])('%s for %j', (effect, changes) => {
    expect(effectOf(controlPlane(), changes)).toBe(effect);
  });

  test('rolls for a setting of the first Machine that joining ones do not share', () => {
    const stored = controlPlane(config({ initConfiguration: verbose }));
    expect(effectOf(stored, config({ initConfiguration: { nodeRegistration: { name: 'a' } } }))).toBe('rollout');
  });

  test('rolls for arguments in another order, and for false in place of unset', () => {
    const args = [
      { name: 'v', value: '2' },
      { name: 'a', value: '1' },
    ];
    const withArgs = (extraArgs) => controlPlane(config({ clusterConfiguration: { apiServer: { extraArgs } } }));
    expect(changeOf(withArgs(args), withArgs(args.toReversed())).reasons).toEqual([
      { path: 'spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs', message: 'changes its order' },
    ]);
    const withFile = (more) => controlPlane(config({ files: [{ path: '/a', content: 'b', ...more }] }));
    expect(changeOf(withFile(), withFile({ append: false })).effect).toBe('rollout');
  });

  test('takes an empty list of environment variables for none', () => {
    const old = down(controlPlane());
    const emptied = merged(old, config({ clusterConfiguration: { apiServer: { extraEnvs: [] } } }));
    expect(changeOf(emptied, old)?.effect ?? 'in-place').toBe('in-place');
  });
});

test.each([
  ['rollout', inTemplate({ version: 'v1.35.0' })],
  ['rollout', inTemplate({ bootstrap: { dataSecretName: 'other' } })],
  ['unknown', inTemplate({ infrastructureRef: { name: 'other' } })],
  ['unknown', { spec: { failureDomains: ['a'] } }],
  ['in-place', { spec: { replicas: 9 } }],
  ['in-place', inTemplate({ deletion: { nodeDrainTimeoutSeconds: 60 } })],
])('a MachinePool: %s for %j', (effect, changes) => {
  expect(effectOf(pool(), changes)).toBe(effect);
});

test('an edit of a template outside a class rolls nothing, and says why', () => {
  const acme = host({ apiVersion: `${INFRA}/v1alpha1`, kind: 'AcmeMachineTemplate' });
  const image = inTemplate({ backend: { docker: { customImage: 'node:2' } } });
  const edited = [host(image), merged(acme, image), join(inTemplate({ preKubeadmCommands: ['other'] }))];
  expect(compareObjects([deployment(), join(), host(), acme], [deployment(), ...edited])).toMatchObject([
    { kind: 'DevMachineTemplate', effect: 'refused' },
    { kind: 'AcmeMachineTemplate', effect: 'unknown' },
    { kind: 'KubeadmConfigTemplate', effect: 'in-place', reasons: [{ message: expect.stringContaining('future') }] },
  ]);
});

test('the result is worst first, with the changes that have each effect', () => {
  const moved = deployment({ spec: { replicas: 3, ...inTemplate({ infrastructureRef: { name: 'new' } }).spec } });
  const common = { kind: 'DevMachineTemplate', namespace: 'demo' };
  expect(compareObjects([host(), deployment()], [host(named('new')), moved])).toEqual([
    {
      kind: 'MachineDeployment',
      name: 'workers',
      namespace: 'demo',
      effect: 'rollout',
      reasons: [{ path: 'spec.template.spec.infrastructureRef.name', message: 'changes from "host" to "new"' }],
    },
    { ...common, name: 'host', effect: 'deleted', reasons: [{ path: '', message: 'is gone' }] },
    { ...common, name: 'new', effect: 'created', reasons: [{ path: '', message: 'is new' }] },
  ]);
});

test('objects are paired across versions, but not across namespaces', () => {
  const all = [deployment(), controlPlane(), join(), pool()];
  expect(compareObjects(all.map(down), all.toReversed())).toEqual([]);
  expect(changeOf(down(deployment()), deployment(inTemplate({ version: 'v1.34.0' }))).effect).toBe('rollout');
  const moved = compareObjects([join()], [join({ metadata: { namespace: 'other' } })]);
  expect(moved.map(({ effect }) => effect)).toEqual(['deleted', 'created']);
});

test('a fault that the stored object has too refuses nothing, even across versions', () => {
  const faulty = join(inTemplate({ users: [{ name: 'a', sshAuthorizedKeys: [''] }] }));
  expect(changeOf(down(faulty), faulty)).toBeUndefined();
  expect(changeOf(down(faulty), merged(faulty, { metadata: { labels: { a: 'b' } } })).effect).toBe('in-place');
});

test('a new object is admitted, and a mistyped field of it is named', () => {
  expect(compareObjects([], [controlPlane({ spec: { replicas: 2 } })])).toMatchObject([{ effect: 'refused' }]);
  const [{ effect, reasons }] = compareObjects([], [deployment({ spec: { replcas: 2 } })]);
  expect([effect, reasons.at(-1).path]).toEqual(['created', 'spec.replcas']);
});

test('an object that is given twice on a side is unknown, unless nothing changes', () => {
  const twice = [deployment(), deployment({ spec: { replicas: 3 } })];
  expect(compareObjects(twice, twice)).toEqual([]);
  expect(compareObjects([deployment()], twice)).toMatchObject([{ effect: 'unknown' }]);
});

test('a variable is refused by no rule, and rolls if it changes', () => {
  const template = deployment({ spec: { replicas: '${COUNT}', ...inTemplate({ version: '${OLD}' }).spec } });
  expect(effectOf(template, { metadata: { labels: { a: 'b' } } })).toBe('in-place');
  expect(effectOf(template, inTemplate({ version: '${NEW}' }))).toBe('rollout');
});

test("a Secret's values are never shown", () => {
  const secret = (password) => ({ apiVersion: 'v1', kind: 'Secret', ...named('a'), stringData: { password } });
  expect(changeOf(secret('old'), secret('new')).reasons).toEqual([{ path: 'stringData.password', message: 'changes' }]);
});

test('a stored value that cannot be made text is no crash', () => {
  expect(changeOf(controlPlane({ spec: { version: { toString: 1 } } }), controlPlane()).effect).toMatch(
    /rollout|refused|unknown/,
  );
});

test('names a wrong argument', () => {
  expect(thrownBy(() => compareObjects([], [join(), 7])).path).toBe('after[1]');
  expect(thrownBy(() => compareObjects(join(), [])).path).toBe('before');
});
