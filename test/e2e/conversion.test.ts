import { convert } from 'cluster-api-ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CRDS, KIND_VERSIONS, readCrds, validObjects } from '../support/arbitraries.js';
import { withoutEmpties } from '../support/assert.js';
import { merged, pool, referenceVersions } from '../support/objects.js';
import { hasShared, REFERENCE_CRDS } from '../support/shared.js';
import { collectionOf, inVersion, pathOf } from './client.js';
import { useCluster } from './cluster.js';

const OBJECTS_PER_VERSION = 6;

const contentOf = ({ spec, status, metadata }) => withoutEmpties({ spec, status, annotations: metadata.annotations });

/** One field of each kind's spec, which has the same place in both versions. */
const EDITS = {
  MachinePool: { failureDomains: ['edited'] },
  Machine: { providerID: 'edited' },
  DockerMachine: { customImage: 'edited' },
  DockerMachinePool: { providerID: 'edited' },
  DockerMachineTemplate: { template: { spec: { customImage: 'edited' } } },
  DockerMachinePoolTemplate: { template: { spec: { providerID: 'edited' } } },
};

/** Objects that the stored version can hold as they are, so that whatever differs later was lost on the way. */
function samples(kind, version) {
  return fc
    .sample(validObjects(kind, 'v1beta2'), OBJECTS_PER_VERSION)
    .map((object, index) => merged(object, { metadata: { name: `${version}-${index}` } }))
    .map((object) => convert(object, version, { referenceVersions }));
}

const SUITES = [['our CRDs', CRDS], ...(hasShared ? [["the reference's CRDs", readCrds(REFERENCE_CRDS)]] : [])];

describe.each(SUITES)('with %s', (_, crds) => {
  const cluster = useCluster(crds);

  test.each(KIND_VERSIONS)('a %s written as %s loses nothing through the other version', async (kind, version) => {
    const { api } = cluster;
    const other = version === 'v1beta1' ? 'v1beta2' : 'v1beta1';
    for (const object of samples(kind, version)) {
      const written = await api.create(object);
      if (crds === CRDS) expect(withoutEmpties(written.spec)).toEqual(withoutEmpties(object.spec));
      const expected = contentOf(merged(written, { spec: EDITS[kind] }));
      const expectNothingLost = async () => expect(contentOf(await api.get(object))).toEqual(expected);

      const read = await api.get(inVersion(object, other));
      const edited = await api.must('PUT', pathOf(read), merged(read, { spec: EDITS[kind] }));
      await expectNothingLost();

      if (read.status && !kind.endsWith('Template')) await api.must('PUT', `${pathOf(read)}/status`, edited);
      await expectNothingLost();

      const { apiVersion, metadata, spec } = edited;
      const labels = { applied: 'yes' };
      const applied = await api.apply({
        apiVersion,
        kind,
        metadata: { ...object.metadata, annotations: undefined, labels },
        spec,
      });
      expect(applied.metadata).toMatchObject({ labels, uid: metadata.uid });
      await expectNothingLost();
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
