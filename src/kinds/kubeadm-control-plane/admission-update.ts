import { type Path, valueAt } from '../../json/path.js';
import { isEmpty, isText } from '../../json/read.js';
import { forbidden, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { annotationOf } from '../../kube/object.js';
import { compareReleases, readVersion, type SemanticVersion, skipsMinor } from '../../kube/semver.js';
import type { Decoded } from '../admission.js';
import { versionOfTag } from './admission-kubeadm.js';
import type { KubeadmControlPlane } from './v1beta2.js';

type ControlPlane = Decoded<KubeadmControlPlane>;

const CONFIG: Path = ['spec', 'kubeadmConfigSpec'];
const CLUSTER: Path = [...CONFIG, 'clusterConfiguration'];
const EXTERNAL_ETCD: Path = [...CLUSTER, 'etcd', 'external'];
const DNS_TAG: Path = [...CLUSTER, 'dns', 'imageTag'];

/** Every other field may change. */
const IMMUTABLE: readonly Path[] = [
  [...CLUSTER, 'controlPlaneEndpoint'],
  [...CLUSTER, 'certificatesDir'],
  [...CLUSTER, 'caCertificateValidityPeriodDays'],
];

/** These may be added and edited, but not removed as a whole. A parent comes before its children. */
const LASTING: readonly Path[] = [CONFIG, CLUSTER, [...CONFIG, 'initConfiguration'], [...CONFIG, 'joinConfiguration']];

const SKIP_COREDNS = 'controlplane.cluster.x-k8s.io/skip-coredns';

/** The releases whose Corefile Cluster API can migrate: the patches of each minor version of CoreDNS 1. */
const COREDNS_PATCHES: Readonly<Record<number, readonly number[]>> = {
  1: [3, 4],
  2: [0, 1, 2, 3, 4, 5, 6],
  3: [0, 1],
  4: [0],
  5: [0, 1, 2],
  6: [0, 1, 2, 3, 4, 5, 6, 7, 9],
  7: [0, 1],
  8: [0, 3, 4, 5, 6, 7],
  9: [0, 1, 2, 3, 4],
  10: [0, 1],
  11: [0, 1, 3, 4],
  12: [0, 1, 2, 3, 4],
  13: [0, 1, 2],
  14: [0, 1, 2, 3],
};

/** Each patch release of Cluster API may add later ones. */
const LAST_LISTED_COREDNS: SemanticVersion = { numbers: ['1', '14', '3'], prerelease: [], build: [] };

function isListed({ numbers: [major, minor, patch] }: SemanticVersion): boolean {
  return major === '1' && COREDNS_PATCHES[Number(minor)]?.includes(Number(patch)) === true;
}

function coreDnsVerdicts(object: ControlPlane, old: ControlPlane): Verdict[] {
  const [oldTag, tag] = [valueAt(old, DNS_TAG), valueAt(object, DNS_TAG)];
  if (!isText(oldTag) || !isText(tag)) return [];
  const [from, to] = [versionOfTag(oldTag), versionOfTag(tag)];
  if (!to) return [];
  const change = `cannot go from ${quote(oldTag)} to ${quote(tag)}`;
  if (!from) return [forbidden(DNS_TAG, `${change}, since the first is no version`)];
  const order = compareReleases(to, from);
  if (order === 0 || annotationOf(object, SKIP_COREDNS) !== undefined) return [];
  if (order < 0) return [forbidden(DNS_TAG, `${change}, since CoreDNS cannot be downgraded`)];
  const unlisted = [from, to].find((version) => !isListed(version));
  if (!unlisted) return [];
  const migration = `a migration for CoreDNS ${unlisted.numbers.join('.')}`;
  return compareReleases(unlisted, LAST_LISTED_COREDNS) > 0
    ? [unchecked(DNS_TAG, `is allowed only if the installed Cluster API has ${migration}`)]
    : [forbidden(DNS_TAG, `${change}, since Cluster API lacks ${migration}`)];
}

function structureVerdicts(object: ControlPlane, old: ControlPlane): Verdict[] {
  const removed = LASTING.filter((at) => !isEmpty(valueAt(old, at)) && isEmpty(valueAt(object, at)));
  const outermost = removed[0] === CONFIG ? [CONFIG] : removed;
  const removals = outermost.map((at) => forbidden(at, 'cannot be removed as a whole; keep at least one field in it'));
  if (removed.includes(CLUSTER)) return removals;
  const changes = IMMUTABLE.flatMap((at) => {
    const [before, after] = [valueAt(old, at), valueAt(object, at)];
    return before === after ? [] : forbidden(at, `cannot change from ${quote(before)}, got ${quote(after)}`);
  });
  return [...removals, ...changes];
}

export function* updateVerdicts(object: ControlPlane, old: ControlPlane): Iterable<Verdict> {
  yield* structureVerdicts(object, old);
  if (isEmpty(valueAt(old, EXTERNAL_ETCD)) !== isEmpty(valueAt(object, EXTERNAL_ETCD))) {
    yield forbidden(EXTERNAL_ETCD, 'cannot be added or removed: etcd cannot move between local and external');
  }
  const [oldVersion = '', version = ''] = [old.spec?.version, object.spec?.version];
  const [from, to] = [readVersion(oldVersion), readVersion(version)];
  if (from && to && skipsMinor(from, to)) {
    yield forbidden(['spec', 'version'], `cannot skip a minor version, from ${quote(oldVersion)} to ${quote(version)}`);
  }
  yield* coreDnsVerdicts(object, old);
}
