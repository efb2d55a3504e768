import { ClusterApiError } from '../json/errors.js';
import { fieldsOf, isText, ownValue } from '../json/read.js';
import { quote } from '../json/text.js';

/**
 * The version to name in a v1beta1 reference, which v1beta2 does not record. Either a record keyed by `Kind.group`
 * or by group, or a function. `referenceVersionsFromCrds` makes one from a cluster's CRDs.
 *
 * @example
 * { 'bootstrap.cluster.x-k8s.io': 'v1beta2', 'AWSMachinePool.infrastructure.cluster.x-k8s.io': 'v1beta2' }
 */
export type ReferenceVersions =
  Readonly<Record<string, string | undefined>> | ((reference: { group: string; kind: string }) => string | undefined);

export function versionOfReference(group: string, kind: string, versions: ReferenceVersions | undefined): string {
  const version =
    typeof versions === 'function'
      ? versions({ group, kind })
      : (ownValue(fieldsOf(versions), `${kind}.${group}`) ?? ownValue(fieldsOf(versions), group));
  if (isText(version) && !version.includes('/')) return version;
  const rule = `needs a version such as "v1beta2" for ${quote(`${kind}.${group}`)} from the option referenceVersions`;
  throw new ClusterApiError('Required', '', `${rule}, got ${quote(version)}`);
}
