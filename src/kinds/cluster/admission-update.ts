import { isEqual } from '../../json/equal.js';
import { formatPath } from '../../json/errors.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, unchecked, type Verdict, warning } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { annotationOf } from '../../kube/object.js';
import { compareReleases, readVersion, skipsMinor } from '../../kube/semver.js';
import { type Decoded, mayShareNamespace, type Store } from '../admission.js';
import { compatibilityVerdicts } from '../cluster-class/admission-templates.js';
import { classKeyOf, classOf } from './admission-class.js';
import { CLASS_NAME, VERSION } from './admission-parts.js';
import { unfinishedUpgrades } from './admission-upgrade.js';
import type { Cluster } from './v1beta2.js';

const SKIP_CLASS_CHECK = 'unsafe.topology.cluster.x-k8s.io/disable-update-class-name-check';
const SKIP_VERSION_CHECK = 'unsafe.topology.cluster.x-k8s.io/disable-update-version-check';
const PENDING_HOOKS = 'runtime.cluster.x-k8s.io/pending-hooks';

function awaitsUpgradeHook(cluster: Decoded<Cluster>): boolean {
  return (annotationOf(cluster, PENDING_HOOKS) ?? '').split(',').some((hook) => hook.trim() === 'AfterClusterUpgrade');
}

function* versionChangeVerdicts(cluster: Decoded<Cluster>, old: Decoded<Cluster>, store: Store): Iterable<Verdict> {
  if (annotationOf(cluster, SKIP_VERSION_CHECK) !== undefined) {
    return yield warning(VERSION, `may change in any way, because of the annotation ${SKIP_VERSION_CHECK}`);
  }
  const [oldVersion = '', version = ''] = [old, cluster].map(({ spec }) => spec?.topology?.version);
  const [from, to] = [readVersion(oldVersion), readVersion(version)];
  if (!from || !to || isEqual(from, to)) return;
  const change = `from ${quote(oldVersion)} to ${quote(version)}`;
  if (compareReleases(to, from) < 0) return yield invalid(VERSION, `cannot go down, ${change}`);
  if (skipsMinor(from, to)) {
    const spec = classOf(cluster, store)?.spec;
    const rule = `can skip a minor version, ${change}, only if the class has kubernetesVersions or an upgrade extension`;
    if (!spec) yield unchecked(VERSION, rule);
    else if (isEmpty(spec.kubernetesVersions) && !spec.upgrade?.external?.generateUpgradePlanExtension) {
      return yield invalid(VERSION, rule);
    }
  }
  const obstacles = awaitsUpgradeHook(cluster)
    ? ['the hook AfterClusterUpgrade is pending']
    : [...unfinishedUpgrades(old, from, store)];
  for (const obstacle of obstacles) yield invalid(VERSION, `cannot change while ${obstacle}`);
  if (obstacles.length === 0) yield unchecked(VERSION, `can change only once all Machines run ${quote(oldVersion)}`);
}

function classChangeVerdicts(cluster: Decoded<Cluster>, old: Decoded<Cluster>, store: Store): Verdict[] {
  const [oldKey, key] = [classKeyOf(old), classKeyOf(cluster)];
  if (oldKey.name === key.name && mayShareNamespace(oldKey.namespace, key.namespace)) return [];
  const [oldClass, clusterClass] = [classOf(old, store), classOf(cluster, store)];
  if (!oldClass || !clusterClass) {
    return [
      unchecked(CLASS_NAME, `can change from ${quote(oldKey.name)} only if both classes exist and are compatible`),
    ];
  }
  return [...compatibilityVerdicts(clusterClass, oldClass)].map(({ at, message }) =>
    forbidden(CLASS_NAME, `names a class that does not fit ${quote(oldKey.name)}: its ${formatPath(at)} ${message}`),
  );
}

/** The rules for an update that leaves a Cluster with a topology. */
export function topologyUpdateVerdicts(cluster: Decoded<Cluster>, old: Decoded<Cluster>, store: Store): Verdict[] {
  if (classKeyOf(old).name) {
    return [...versionChangeVerdicts(cluster, old, store), ...classChangeVerdicts(cluster, old, store)];
  }
  if (annotationOf(cluster, SKIP_CLASS_CHECK) !== undefined) return [];
  return [forbidden(CLASS_NAME, 'cannot be set on a Cluster that was created without a class')];
}
