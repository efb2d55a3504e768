// What the given objects show of an upgrade that is still under way. They can never show that none is.
import { isEqual } from '../../json/equal.js';
import { valueAt } from '../../json/path.js';
import { fieldsOf, isEmpty, isText, itemsOf, textOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { Label } from '../../kube/names.js';
import { metadataOf, nameOf, specOf, statusOf } from '../../kube/object.js';
import { selects } from '../../kube/selectors.js';
import { isLaterVersion, readVersion, type SemanticVersion } from '../../kube/semver.js';
import { type Decoded, mayShareNamespace, type Store } from '../admission.js';
import type { MachineDeployment } from '../machine-deployment/v1beta2.js';
import type { MachinePool } from '../machine-pool/v1beta2.js';
import type { Cluster } from './v1beta2.js';

const TOPOLOGY_OWNED = 'topology.cluster.x-k8s.io/owned';

function isVersion(text: unknown, version: SemanticVersion): boolean {
  return isEqual(readVersion(textOf(text) ?? ''), version);
}

function controlPlaneObstacle(cluster: Decoded<Cluster>, version: SemanticVersion, store: Store): string | undefined {
  const { apiGroup = '', kind = '', name } = cluster.spec?.controlPlaneRef ?? {};
  const controlPlane = store.findAny(apiGroup, kind, { name, namespace: cluster.metadata?.namespace });
  if (!controlPlane) return undefined;
  const wanted = specOf(controlPlane).version;
  if (!isVersion(wanted, version)) return `the control plane still asks for ${quote(wanted)}`;
  const status = statusOf(controlPlane);
  // A manifest has no status, which says nothing of the cluster.
  if (isEmpty(status)) return undefined;
  const counted = itemsOf(status.versions).map((count) => fieldsOf(count).version);
  const running = (counted.length ? counted : [status.version]).filter(isText);
  if (running.length === 0) return 'the control plane is being provisioned';
  const behind = running.find((text) => isLaterVersion(version, readVersion(text) ?? version));
  return behind && `the control plane still runs ${quote(behind)}`;
}

function versionsOfDeployment({ metadata, spec }: Decoded<MachineDeployment>, store: Store): unknown[] {
  return store
    .list('Machine')
    .filter((machine) => mayShareNamespace(machine.metadata?.namespace, metadata?.namespace))
    .filter((machine) => selects(spec?.selector, machine.metadata?.labels))
    .flatMap((machine) => [machine.spec?.version, machine.status?.nodeInfo?.kubeletVersion]);
}

function versionsOfPool({ status }: Decoded<MachinePool>, store: Store): unknown[] {
  const nodes = status?.nodeRefs?.map(({ name }) => store.findAny('', 'Node', { name })) ?? [];
  return nodes.map((node) => valueAt(node, ['status', 'nodeInfo', 'kubeletVersion']));
}

/** Why the Cluster has not yet reached `version` everywhere, each as the end of a sentence. */
export function* unfinishedUpgrades(
  cluster: Decoded<Cluster>,
  version: SemanticVersion,
  store: Store,
): Iterable<string> {
  const obstacle = controlPlaneObstacle(cluster, version, store);
  if (obstacle) yield obstacle;
  const owned = { matchLabels: { [Label.ClusterName]: nameOf(cluster), [TOPOLOGY_OWNED]: '' } };
  const isOwned = (group: unknown): boolean =>
    selects(owned, metadataOf(group).labels) &&
    mayShareNamespace(metadataOf(group).namespace, cluster.metadata?.namespace);
  const groups = [
    ...store
      .list('MachineDeployment')
      .filter(isOwned)
      .map((group) => ({ group, running: versionsOfDeployment(group, store) })),
    ...store
      .list('MachinePool')
      .filter(isOwned)
      .map((group) => ({ group, running: versionsOfPool(group, store) })),
  ];
  for (const { group, running } of groups) {
    const wanted = group.spec?.template?.spec?.version;
    const behind = isVersion(wanted, version) ? running.filter((text) => isText(text) && text !== wanted) : [wanted];
    if (behind.length === 0) continue;
    yield `the ${group.kind} ${quote(nameOf(group))} has not finished an upgrade, and has ${quote(behind[0])}`;
  }
}
