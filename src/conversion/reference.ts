import { ClusterApiError } from '../json/errors.js';
import { fieldsOf, isFields, isText, ownValue, textOf, unlessEmpty } from '../json/read.js';
import { refuse } from '../json/require.js';
import { quote } from '../json/text.js';
import { dropUndefinedInPlace } from '../json/update.js';
import { splitApiVersion } from '../kube/versions.js';

/**
 * The version to name in a v1beta1 reference, which v1beta2 does not record. Either a record keyed by `Kind.group`
 * or by group, or a function. `referenceVersionsFromCrds` makes one from a cluster's CRDs.
 *
 * @example
 * { 'bootstrap.cluster.x-k8s.io': 'v1beta2', 'AWSMachinePool.infrastructure.cluster.x-k8s.io': 'v1beta2' }
 */
export type ReferenceVersions =
  Readonly<Record<string, string | undefined>> | ((reference: { group: string; kind: string }) => string | undefined);

/** What references need on the way down. */
export interface ReferenceContext {
  namespace: string | undefined;
  referenceVersions: ReferenceVersions | undefined;
}

export function referenceUp(reference: unknown, path: string): unknown {
  if (!isFields(reference)) return reference ?? undefined;
  const { group, version } = splitApiVersion(reference.apiVersion);
  if (version.includes('/')) refuse('Invalid', `${path}.apiVersion`, 'group/version', reference.apiVersion);
  return unlessEmpty(
    dropUndefinedInPlace({ apiGroup: textOf(group), kind: textOf(reference.kind), name: textOf(reference.name) }),
  );
}

function versionOf(group: string, kind: string, versions: ReferenceVersions | undefined, path: string): string {
  const version =
    typeof versions === 'function'
      ? versions({ group, kind })
      : (ownValue(fieldsOf(versions), `${kind}.${group}`) ?? ownValue(fieldsOf(versions), group));
  if (isText(version) && !version.includes('/')) return version;
  const rule = `needs a version such as "v1beta2" for ${quote(`${kind}.${group}`)} from the option referenceVersions`;
  throw new ClusterApiError('Required', path, `${rule}, got ${quote(version)}`);
}

export function referenceDown(reference: unknown, path: string, context: ReferenceContext): unknown {
  if (!isFields(reference)) return reference ?? undefined;
  const [group, kind, name] = [textOf(reference.apiGroup), textOf(reference.kind), textOf(reference.name)];
  return dropUndefinedInPlace({
    apiVersion: group && `${group}/${versionOf(group, kind ?? '', context.referenceVersions, path)}`,
    kind,
    name,
    namespace: (group ?? kind ?? name) && context.namespace,
  });
}
