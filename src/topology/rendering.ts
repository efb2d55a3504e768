import type { Issue } from '../json/errors.js';
import type { Fields } from '../json/read.js';

/** An object that the topology controller would write. */
export interface RenderedObject {
  /** A template's copy keeps the version that the class's reference names. Cluster API's own objects are v1beta2. */
  apiVersion: string;
  /** Such as `MachineDeployment`. */
  kind: string;
  /** The random part of the name is `xxxxx`. Owner references are left out, since they need a UID. */
  metadata: { name: string; namespace?: string; labels?: Record<string, string>; annotations?: Record<string, string> };
  /** With the patches applied. */
  spec?: Fields;
}

/** What an object is for in its Cluster. */
export type RenderedRole =
  | 'cluster'
  | 'infrastructure'
  | 'controlPlane'
  | 'controlPlane.infrastructure'
  | 'controlPlane.healthCheck'
  | 'machineDeployment'
  | 'machineDeployment.bootstrap'
  | 'machineDeployment.infrastructure'
  | 'machineDeployment.healthCheck'
  | 'machinePool'
  | 'machinePool.bootstrap'
  | 'machinePool.infrastructure';

/** Names one of the objects that were passed in. */
export interface SourceObject {
  /** Such as `ClusterClass`. */
  kind: string;
  /** Its `metadata.name`. */
  name: string;
  /** Its `metadata.namespace`, if it has one. */
  namespace?: string;
}

/** A rendered object, with where it came from. */
export interface RenderedPart {
  /** The same in every rendering of the Cluster, such as `controlPlane` or `machineDeployment[web].bootstrap`. */
  id: string;
  /** What the object is for. */
  role: RenderedRole;
  /** The name of its MachineDeployment or MachinePool in the Cluster's topology. */
  worker?: string;
  /** The object, which is also in `objects`. */
  object: RenderedObject;
  /** The template that it was made from. */
  template?: SourceObject;
  /** The names of the patches that changed it, in order. */
  patches: string[];
  /** False if the cluster's object may differ, because an extension, a function or a conversion could not be run. */
  exact: boolean;
}

/** Something that cannot be known offline. */
export interface RenderNote {
  /** A field of `source`, in the version that it was passed in; or, without a `source`, of the rendered object of `part`. */
  path: string;
  /** It names the patch, the operation and the template, where there are any. */
  message: string;
  /** The Cluster, class or template that `path` lies in. */
  source?: SourceObject;
  /** The `id` of the part that it is about. */
  part?: string;
  /** The name of the patch that it is about. */
  patch?: string;
}

/** A fault that refuses the Cluster or stalls its topology. */
export interface RenderIssue extends RenderNote, Pick<Issue, 'code'> {
  /** The class or template that is not among the objects, if that is the fault. */
  missing?: SourceObject;
}

/** What the topology controller would first create for a Cluster. */
export interface Rendering {
  /** Whether there are no issues. Look at `unchecked` too. */
  ok: boolean;
  /** The Cluster first. With issues, this has as much as could be made, which may be nothing. */
  objects: RenderedObject[];
  /** The same objects in the same order, each with its role, its template and its patches. */
  parts: RenderedPart[];
  /** What refuses the Cluster or stalls its topology. */
  issues: RenderIssue[];
  /** What could not be known, such as the result of an external patch. */
  unchecked: RenderNote[];
}
