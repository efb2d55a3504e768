import type { LocalObjectReference } from '../../kube/values.js';

/** The container that balances requests over a cluster's API servers. */
export interface DockerLoadBalancer {
  /** The registry to pull its image from. */
  imageRepository?: string;
  /** The tag of its image. */
  imageTag?: string;
  /** A ConfigMap whose `value` is a template for HAProxy's configuration. */
  customHAProxyConfigTemplateRef?: LocalObjectReference;
}
