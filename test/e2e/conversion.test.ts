import { convert } from 'cluster-api-ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONVERTIBLE } from '../conversion/kinds.js';
import { CRDS, placesIn, readCrds, replacedAt, validObjects } from '../support/arbitraries.js';
import { merged, pool, referenceVersions } from '../support/objects.js';
import { hasShared, REFERENCE_CRDS } from '../support/shared.js';
import { collectionOf, inVersion, pathOf } from './client.js';
import { useCluster } from './cluster.js';

const OBJECTS_PER_VERSION = 4;

const valueAt = (object, path) => path.reduce((value, key) => value[key], object);

/** v1beta1 may have no place for an empty `deprecated` or `conditions`, which mean the same as none. */
function contentOf({ spec, status: { deprecated, conditions = [], ...status } = {}, metadata }) {
  return { spec, status, conditions, deprecated: { ...deprecated?.v1beta1 }, annotations: metadata.annotations };
}

/** A text in the spec that no rule uses to find an item. Editing such a key makes another item, by design. */
function editablePlaceIn(object) {
  const isKey = (path) =>
    path.some((key) => /^(name|namespace|kind|path|hostPath|failureDomains)$|xtraArgs$/.test(key));
  const isText = (path) => ['a', 'web', 'two words', 'false', '0'].includes(valueAt(object, path));
  return placesIn(object.spec, ['spec']).find((path) => isText(path) && !isKey(path));
}

/** v1beta1 gives a control plane a default strategy, so one without would gain it on the way. */
function withStrategy(object) {
  const spec = { rollout: { strategy: { type: 'RollingUpdate' } } };
  if (object.kind === 'KubeadmControlPlane') return merged(object, { spec });
  return object.kind === 'KubeadmControlPlaneTemplate' ? merged(object, { spec: { template: { spec } } }) : object;
}

/** Objects that the stored version can hold as they are, so that whatever differs later was lost on the way. */
function samples(kind, version) {
  return fc
    .sample(validObjects(kind, 'v1beta2').filter(editablePlaceIn), OBJECTS_PER_VERSION)
    .map((object, index) => merged(withStrategy(object), { metadata: { name: `${version}-${index}` } }));
}

const referenceCrds = () => [REFERENCE_CRDS, REFERENCE_CRDS.replace(/crds$/, 'more-crds')].flatMap(readCrds);
const SUITES = [['our CRDs', CRDS], ...(hasShared ? [["the reference's CRDs", referenceCrds()]] : [])];
const CASES = CONVERTIBLE.flatMap((kind) => [
  [kind, 'v1beta1', 'v1beta2'],
  [kind, 'v1beta2', 'v1beta1'],
]);

describe.each(SUITES)('with %s', (_, crds) => {
  const cluster = useCluster(crds);

  test.each(CASES)('a %s written as %s loses nothing when edited and applied as %s', async (kind, version, other) => {
    const { api } = cluster;
    for (const sample of samples(kind, version)) {
      await api.create(convert(sample, version, { referenceVersions }));
      const written = await api.get(sample);
      // The server may add defaults.
      if (crds === CRDS) expect(written.spec).toMatchObject(sample.spec);

      const read = await api.get(inVersion(sample, other));
      const place = editablePlaceIn(read);
      const edited = await api.must('PUT', pathOf(read), replacedAt(read, place, 'edited'));
      const expectOnlyTheEdit = async () => {
        const text = JSON.stringify(contentOf(await api.get(sample)));
        expect(text).toContain('"edited"');
        expect(JSON.parse(text.replace('"edited"', JSON.stringify(valueAt(read, place))))).toEqual(contentOf(written));
      };
      await expectOnlyTheEdit();

      if (read.status && !kind.endsWith('Template')) await api.must('PUT', `${pathOf(read)}/status`, edited);
      await expectOnlyTheEdit();

      const { apiVersion, metadata, spec } = edited;
      const labels = { applied: 'yes' };
      const applied = await api.apply({
        apiVersion,
        kind,
        metadata: { ...sample.metadata, annotations: undefined, labels },
        spec,
      });
      expect(applied.metadata).toMatchObject({ labels, uid: metadata.uid });
      await expectOnlyTheEdit();
    }
  });

  const azureID = (index) => `/virtualMachines/${index}`.padStart(187, 'azure:///subscriptions/0/resourceGroups/g');

  test.each([
    ['short', 10_000, (index) => `aws:///a/i-${index}`, false],
    ['azure', 4000, azureID, true],
  ])('a pool of %s IDs, %i of them, can be read, listed and watched as v1beta1', async (name, count, idOf, hasRefs) => {
    const { api } = cluster;
    const providerIDList = Array.from({ length: count }, (_, index) => idOf(index));
    const refTo = (_, index) => ({
      apiVersion: 'v1',
      kind: 'Node',
      name: `aks-${index}`,
      uid: String(index).padStart(36, '0'),
    });
    // The flag makes the pool carry an annotation.
    const status = {
      initialization: { infrastructureProvisioned: false },
      ...(hasRefs && { nodeRefs: providerIDList.map(refTo) }),
    };
    const old = inVersion(await api.create(pool({ metadata: { name }, spec: { providerIDList }, status })), 'v1beta1');
    const sizesOf = (one) => [one.apiVersion, one.spec.providerIDList.length, one.status.nodeRefs?.length];
    const sizes = [old.apiVersion, count, hasRefs ? count : undefined];
    expect(sizesOf(await api.get(old))).toEqual(sizes);

    const selection = `${collectionOf(old)}?fieldSelector=metadata.name=${name}`;
    const list = await api.must('GET', selection);
    expect(list.items.map(sizesOf)).toEqual([sizes]);

    await api.merge(old, { spec: { replicas: 7 } });
    const events = api.watch(`${selection}&watch=true&resourceVersion=${list.metadata.resourceVersion}`);
    const { type, object } = (await events.next()).value;
    await events.return();
    expect([type, object.spec.replicas, sizesOf(object)]).toEqual(['MODIFIED', 7, sizes]);
  });
});
