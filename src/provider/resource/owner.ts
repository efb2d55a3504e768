import { asCluster, asMachine } from '../../instances/read.js';
import { isAbsent, isFields } from '../../json/read.js';
import { requireObject } from '../../json/require.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { KINDS } from '../../kinds/table.js';
import type { Lookup } from '../../kube/lookup.js';
import { nameOf, type ObjectLike } from '../../kube/object.js';
import { findOwner } from '../../kube/owners.js';
import { splitApiVersion } from '../../kube/versions.js';
import type { Subject } from './subject.js';

type OwnerKind = 'Machine' | 'Cluster';

export function ownerLookupOf(given: unknown, kind: OwnerKind, path: string): Lookup {
  if (isAbsent(given)) return undefined;
  if (given === 'unreadable') return given;
  const owner = requireV1Beta2(given, kind, path);
  requireObject(owner.metadata, `${path}.metadata`);
  return owner;
}

/** The candidate, if it and the subject name each other. A copy of the subject's YAML has an owner that does not name it. */
export function ownerOf(
  { object, self, namespace }: Subject,
  candidate: Lookup,
  ownerKind: OwnerKind,
): ObjectLike | undefined {
  const { metadata, spec } = ownerKind === 'Machine' ? asMachine(candidate) : asCluster(candidate);
  const { apiGroup, kind, name } = spec?.infrastructureRef ?? {};
  const reference = findOwner(object, { apiGroup: KINDS[ownerKind].group, kind: ownerKind });
  const isMutual =
    reference?.name === nameOf(candidate) &&
    metadata?.namespace === namespace &&
    apiGroup === splitApiVersion(self.apiVersion).group &&
    kind === self.kind &&
    name === self.name;
  return isMutual && isFields(candidate) ? candidate : undefined;
}
