import { requireObject, requireOneOf, requireString } from '../json/require.js';
import { setIn } from '../json/update.js';
import type { Cluster } from '../kinds/cluster/v1beta2.js';
import type { Machine } from '../kinds/machine/v1beta2.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { ObjectMeta } from '../kube/metadata.js';
import { Label } from '../kube/names.js';
import { metadataOf, specOf } from '../kube/object.js';
import { setOwner } from '../kube/owners.js';
import { splitApiVersion } from '../kube/versions.js';
import { asStored } from './builders.js';

const SPEC_PATHS = {
  Cluster: ['spec'],
  Machine: ['spec'],
  MachinePool: ['spec', 'template', 'spec'],
} as const;

/**
 * Links a Cluster, Machine or MachinePool with a provider's object, as Cluster API's controllers do. The owner refers to
 * the object and controls it. The object gets the cluster-name label, and by default the owner's name and namespace.
 *
 * @throws {ClusterApiError} If `owner` is of another kind or has no uid, or `infra` lacks its `apiVersion` or `kind`.
 * @example
 * const { apiVersion, kind } = AcmeMachine;
 * const [machine, acmeMachine] = withInfra(buildMachine(), { apiVersion, kind, spec: { image: 'ubuntu' } });
 */
export function withInfra<
  Owner extends Cluster | Machine | MachinePool,
  Infra extends { apiVersion: string; kind: string; metadata?: ObjectMeta },
>(owner: Owner, infra: Infra): [Owner, Infra & { metadata: ObjectMeta }] {
  const ownerKind = requireOneOf(
    ['Cluster', 'Machine', 'MachinePool'],
    requireObject(owner, 'owner').kind,
    'owner.kind',
  );
  const { group } = splitApiVersion(requireString(requireObject(infra, 'infra').apiVersion, 'infra.apiVersion'));
  const kind = requireString(infra.kind, 'infra.kind');
  const ownerName = requireString(metadataOf(owner).name, 'owner.metadata.name');
  const clusterName = requireString(specOf(owner).clusterName ?? ownerName, 'owner.spec.clusterName');

  const labels = { [Label.ClusterName]: clusterName, ...infra.metadata?.labels };
  const metadata = { name: ownerName, namespace: owner.metadata.namespace, ...infra.metadata, labels };
  const reference = { apiGroup: group, kind, name: metadata.name };
  return [
    setIn(owner, [...SPEC_PATHS[ownerKind], 'infrastructureRef'], reference),
    setOwner(asStored({ ...infra, metadata }), owner, { controller: true }),
  ];
}
