// Core Kubernetes types that several kinds embed.

/** A count such as `2`, or a percentage such as `'25%'`. */
export type IntOrString = number | string;

/** A whole number, or a Kubernetes quantity such as `'500m'` or `'4Gi'`. */
export type Quantity = number | string;

/** One test of a label. */
export interface LabelSelectorRequirement {
  /** The label's key. */
  key: string;
  /** In, NotIn, Exists or DoesNotExist. */
  operator: string;
  /** The values for In and NotIn. */
  values?: string[];
}

/** Picks objects by their labels. Every part must match, so an empty selector matches all. */
export interface LabelSelector {
  /** Labels that must have exactly these values. */
  matchLabels?: Record<string, string>;
  /** Further tests of labels. */
  matchExpressions?: LabelSelectorRequirement[];
}

/** An object in the same namespace, whose kind is implied. */
export interface LocalObjectReference {
  /** The object's name. */
  name?: string;
}

/** One key of a ConfigMap or Secret. */
export interface KeySelector extends LocalObjectReference {
  /** The key to read. */
  key: string;
  /** Whether the object or the key may be missing. */
  optional?: boolean;
}

/** A field of the Pod. */
export interface ObjectFieldSelector {
  /** The version that the path is written for. */
  apiVersion?: string;
  /** The field's path, such as metadata.name. */
  fieldPath: string;
}

/** One key of a file of environment variables. */
export interface FileKeySelector {
  /** The volume that holds the file. */
  volumeName: string;
  /** The file's path in the volume. */
  path: string;
  /** The key to read. */
  key: string;
  /** Whether the file or the key may be missing. */
  optional?: boolean;
}

/** A container's request or limit. */
export interface ResourceFieldSelector {
  /** The container. */
  containerName?: string;
  /** The resource, such as limits.memory. */
  resource: string;
  /** The unit in which to give the amount. */
  divisor?: Quantity;
}

/** Where an environment variable's value comes from. Set one field. */
export interface EnvVarSource {
  /** A key of a ConfigMap. */
  configMapKeyRef?: KeySelector;
  /** A key of a Secret. */
  secretKeyRef?: KeySelector;
  /** A field of the Pod. */
  fieldRef?: ObjectFieldSelector;
  /** A key of a file. */
  fileKeyRef?: FileKeySelector;
  /** A container's request or limit. */
  resourceFieldRef?: ResourceFieldSelector;
}

/** An environment variable of a container. */
export interface EnvVar {
  /** The variable's name. */
  name: string;
  /** Its value, written out. */
  value?: string;
  /** Its value, read from elsewhere. */
  valueFrom?: EnvVarSource;
}

/** A taint on a Node. */
export interface NodeTaint {
  /** The taint's key. */
  key: string;
  /** The taint's value. */
  value?: string;
  /** NoSchedule, PreferNoSchedule or NoExecute. */
  effect: string;
  /** When the taint was added. */
  timeAdded?: string;
}
