/** Labels and annotations, which a template passes on to the objects made from it. */
export interface TemplateMetadata {
  /** Keys and values that selectors can match. */
  labels?: Record<string, string>;
  /** Keys and values for tools. Not selectable. */
  annotations?: Record<string, string>;
}

/** An object that owns this one. When all owners are gone, so is this one. */
export interface OwnerReference {
  /** The owner's group and version. */
  apiVersion: string;
  /** The owner's kind. */
  kind: string;
  /** The owner's name. */
  name: string;
  /** The owner's uid. */
  uid: string;
  /** Whether this owner manages the object. */
  controller?: boolean;
  /** Whether a foreground deletion of the owner waits for this object. */
  blockOwnerDeletion?: boolean;
}

/** The metadata of a stored object. Times are RFC 3339 strings. */
export interface ObjectMeta extends TemplateMetadata {
  /** Unique within the namespace. */
  name?: string;
  /** A prefix from which the server makes a name. */
  generateName?: string;
  /** The namespace that holds the object. */
  namespace?: string;
  /** Tells this object from any other that has had its name. */
  uid?: string;
  /** Changes on every write. */
  resourceVersion?: string;
  /** Goes up when the spec changes. */
  generation?: number;
  /** When the object was created. */
  creationTimestamp?: string;
  /** When deletion was asked for. */
  deletionTimestamp?: string;
  /** How long the object has to shut down. */
  deletionGracePeriodSeconds?: number;
  /** Deletion waits until this list is empty. */
  finalizers?: string[];
  /** The objects that own this one. */
  ownerReferences?: OwnerReference[];
  /** The server's record of who set which field. */
  managedFields?: Record<string, unknown>[];
}

/** The metadata of a list. */
export interface ListMeta {
  /** The point from which to watch. */
  resourceVersion?: string;
  /** Fetches the next page. */
  continue?: string;
  /** How many items the later pages hold. */
  remainingItemCount?: number;
  /** A list has no name. Declared so that the name of any parsed value can be read without narrowing. */
  name?: never;
  /** A list has no namespace. */
  namespace?: never;
}

/** What every stored object has. */
export interface Resource<ApiVersion extends string, Kind extends string> {
  /** The group and version of this object's schema. */
  apiVersion: ApiVersion;
  /** The kind of object. */
  kind: Kind;
  /** Name, namespace, labels and the server's bookkeeping. */
  metadata: ObjectMeta;
}

/** The API server's answer to a LIST of one kind. */
export interface ResourceList<Item extends Resource<string, string>> {
  /** The group and version of the items. */
  apiVersion: Item['apiVersion'];
  /** The items' kind, followed by `List`. */
  kind: `${Item['kind']}List`;
  /** Paging and watch information. */
  metadata?: ListMeta;
  /** The objects. */
  items: Item[];
}

/** A core Kubernetes reference to an object. */
export interface ObjectReference {
  /** The target's group and version. */
  apiVersion?: string;
  /** The target's kind. */
  kind?: string;
  /** The target's name. */
  name?: string;
  /** The target's namespace. */
  namespace?: string;
  /** The target's uid. */
  uid?: string;
  /** The revision of the target that is meant. */
  resourceVersion?: string;
  /** The part of the target that is meant. */
  fieldPath?: string;
}

/** Metadata and a spec, from which objects are made. */
export interface Template<Spec> {
  /** Labels and annotations for each object made. */
  metadata?: TemplateMetadata;
  /** The spec of each object made. */
  spec: Spec;
}

/** The spec of a template kind. */
export interface TemplateSpec<Spec> {
  /** What objects made from this template look like. */
  template: Template<Spec>;
}

/** A status that says which spec it describes. */
export interface WithObservedGeneration {
  /** The generation that this status reflects. */
  observedGeneration?: number;
}

/** The labels and annotations that a spec or class passes on. */
export interface WithTemplateMetadata {
  /** Labels and annotations for each object made. */
  metadata?: TemplateMetadata;
}
