import { convert, defaultMachinePool, handleMutatingReview, handleValidatingReview } from 'cluster-api-ts';
import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { describe, expect, test } from 'vitest';
import { validObjects } from '../support/arbitraries.js';
import {
  admissionReview,
  docker,
  down,
  INFRA,
  inTemplate,
  machine,
  merged,
  oldPool,
  pool,
} from '../support/objects.js';

function mutated(object) {
  const { patch = btoa('[]') } = handleMutatingReview(admissionReview(object)).response;
  return jsonPatch.applyPatch(structuredClone(object), JSON.parse(Buffer.from(patch, 'base64').toString()), true)
    .newDocument;
}

const verdictOn = (object, more) => handleValidatingReview(admissionReview(object, more)).response;

describe.each([
  ['v1beta1', oldPool],
  ['v1beta2', pool],
])('%s', (version, make) => {
  test('the patch gives what defaultMachinePool does, and a second review has none', () => {
    fc.assert(
      fc.property(validObjects('MachinePool', version), (object) => {
        const result = mutated(object);
        expect(convert(result, 'v1beta2')).toEqual(defaultMachinePool(convert(object, 'v1beta2')).value);
        expect(handleMutatingReview(admissionReview(result)).response).toEqual({ uid: 'u-1', allowed: true });
      }),
    );
  });

  test('a refusal has a cause for each issue', () => {
    expect(verdictOn(make(inTemplate({ version: 'v1', clusterName: 'other' })))).toMatchObject({
      uid: 'u-1',
      allowed: false,
      status: {
        code: 422,
        reason: 'Invalid',
        details: { name: 'workers', causes: [{ field: 'spec.clusterName' }, { field: 'spec.template.spec.version' }] },
      },
    });
    expect(verdictOn(make()).allowed).toBe(true);
  });
});

const refusedFields = (object, more) => verdictOn(object, more).status?.details.causes.map(({ field }) => field) ?? [];

describe.each([
  ['v1beta1', (changes) => down(machine('a', changes)), { nodeDeletionTimeout: '10s' }],
  ['v1beta2', (changes) => machine('a', changes), { deletion: { nodeDeletionTimeoutSeconds: 10 } }],
])('in %s', (version, make, timeout) => {
  const unbooted = { spec: { bootstrap: { dataSecretName: undefined } } };
  const tainted = (key) => ({ spec: { taints: [{ key, effect: 'NoSchedule', propagation: 'Always' }] } });
  const labelled = (key) => ({ metadata: { labels: { [`cluster.x-k8s.io/${key}`]: '' } } });
  const inVersion = (kind, changes) => docker(kind, { apiVersion: `${INFRA}/${version}`, ...changes });

  test('a Machine gets its defaults, and keeps a timeout of 0', () => {
    const labels = { 'cluster.x-k8s.io/cluster-name': 'demo' };
    const sent = make({ spec: { version: '1.34.1' } });
    expect(mutated(sent)).toEqual(merged(sent, { metadata: { labels }, spec: { version: 'v1.34.1', ...timeout } }));
    const complete = make({ metadata: { labels }, spec: { deletion: { nodeDeletionTimeoutSeconds: 0 } } });
    expect(mutated(complete)).toEqual(complete);
  });

  test.each([
    ['no change', {}, []],
    ['another cluster', { spec: { clusterName: 'other' } }, ['spec.clusterName']],
    ['half a version', { spec: { version: 'v1.34' } }, ['spec.version']],
    ['no bootstrap', unbooted, ['spec.bootstrap']],
    ["no bootstrap, and a pool's label", { ...unbooted, ...labelled('pool-name') }, []],
    [
      'no bootstrap, and a pool as owner',
      { ...unbooted, metadata: { ownerReferences: [{ kind: 'MachinePool' }] } },
      [],
    ],
    ['its own taint', tainted('example.com/gpu'), []],
    ['the out-of-service taint', tainted('node.kubernetes.io/out-of-service'), []],
    ["Kubernetes' taint", tainted('node.kubernetes.io/unreachable'), ['spec.taints[0].key']],
    ["Cluster API's taint", tainted('node.cluster.x-k8s.io/uninitialized'), ['spec.taints[0].key']],
    ['an overlong taint', tainted('a'.repeat(64)), ['spec.taints[0].key']],
    ["a control plane's taint", tainted('node-role.kubernetes.io/control-plane'), ['spec.taints[0].key']],
    [
      'that taint in a control plane',
      { ...tainted('node-role.kubernetes.io/control-plane'), ...labelled('control-plane') },
      [],
    ],
  ])('a Machine with %s', (_, changes, fields) => {
    expect(refusedFields(make(changes), { oldObject: make() })).toEqual(fields);
  });

  test.each([
    ['a', 'a', []],
    ['', undefined, []],
    ['a', 'b', ['spec.customImage']],
    ['a', undefined, ['spec.customImage']],
    [undefined, 'a', ['spec.customImage']],
  ])("a DockerMachine's image goes from %j to %j", (from, to, fields) => {
    const [oldObject, object] = [from, to].map((customImage) => inVersion('DockerMachine', { spec: { customImage } }));
    expect([refusedFields(object), refusedFields(object, { oldObject })]).toEqual([[], fields]);
  });

  test.each(['labels', 'annotations'])("a DockerMachineTemplate's %s must be valid", (map) => {
    const object = inVersion('DockerMachineTemplate', { spec: { template: { metadata: { [map]: { 'a b': 'c' } } } } });
    for (const more of [{}, { oldObject: object }]) {
      expect(refusedFields(object, more)).toEqual([`spec.template.metadata.${map}`]);
    }
  });
});

test('a mutation is a JSON Patch', () => {
  expect(handleMutatingReview(admissionReview(pool())).response.patchType).toBe('JSONPatch');
});

test('a duration that could never be converted is refused at the door', () => {
  const { causes } = verdictOn(oldPool(inTemplate({ nodeDrainTimeout: '1d' }))).status.details;
  expect(causes).toMatchObject([{ field: 'spec.template.spec.nodeDrainTimeout' }]);
});

test.each([handleMutatingReview, handleValidatingReview])(
  '%o allows deletes and other kinds, and explains a bad body',
  (handle) => {
    for (const body of [
      admissionReview(null, { operation: 'DELETE' }),
      admissionReview({ apiVersion: 'v1', kind: 'Secret' }),
    ]) {
      expect(handle(body).response).toEqual({ uid: 'u-1', allowed: true });
    }
    expect(handle('{}').response).toMatchObject({
      allowed: false,
      status: { code: 400, message: expect.stringContaining('must be an object') },
    });
  },
);

describe('a DockerMachineTemplate', () => {
  const oldObject = docker('DockerMachineTemplate', inTemplate({ customImage: 'a', bootstrapTimeout: '3m' }));
  const changed = merged(oldObject, inTemplate({ customImage: 'b' }));
  const annotated = merged(changed, { metadata: { annotations: { 'topology.cluster.x-k8s.io/dry-run': '' } } });

  test.each([
    ['a new image', changed, false, false],
    ['a dry run alone', changed, true, false],
    ['the annotation alone', annotated, false, false],
    ["the topology controller's dry run", annotated, true, true],
    ['another spelling', merged(oldObject, inTemplate({ bootstrapTimeout: '3m0s', bootstrapped: false })), false, true],
  ])('with %s', (_, object, dryRun, allowed) => {
    expect(verdictOn(object, { oldObject, dryRun }).allowed).toBe(allowed);
  });
});
