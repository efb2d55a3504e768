// Whose a Node is. A list of IDs cannot tell, since a copy of a pool's YAML has the original's. Cluster API's marks can.
import { isAbsent } from '../json/read.js';
import { Annotation } from '../kube/names.js';
import { asNode } from './read.js';

/** A MachinePool, as the annotations of its Nodes name it. */
export interface NodeOwner {
  /** `undefined` if there is no MachinePool, so that any Node that names one is another's. */
  name: string | undefined;
  namespace: string | undefined;
  clusterName: string | undefined;
}

/** A Node is `unmarked` from when it joins until a controller has seen it. */
export type Ownership = 'own' | 'foreign' | 'unmarked';

/** A mark of the wrong type counts as another's: only a Node that is known to be free may be deleted. */
function differs(mark: unknown, own: string | undefined): boolean {
  return mark !== own && !isAbsent(mark) && mark !== '';
}

export function ownershipOf(node: unknown, { name, namespace, clusterName }: NodeOwner): Ownership {
  const marks = asNode(node).metadata?.annotations;
  if (!marks) return 'unmarked';
  const ownerName = marks[Annotation.OwnerName];
  const isForeign =
    differs(ownerName, name) ||
    differs(marks[Annotation.OwnerKind], 'MachinePool') ||
    (namespace && differs(marks[Annotation.ClusterNamespace], namespace)) ||
    (clusterName && differs(marks[Annotation.ClusterName], clusterName));
  if (isForeign) return 'foreign';
  return ownerName ? 'own' : 'unmarked';
}

/** The annotations that make a Node the pool's. */
export function ownerMarksOf({ name, namespace, clusterName }: NodeOwner): Record<string, string | undefined> {
  return {
    [Annotation.ClusterName]: clusterName,
    [Annotation.ClusterNamespace]: namespace,
    [Annotation.OwnerKind]: 'MachinePool',
    [Annotation.OwnerName]: name,
  };
}
