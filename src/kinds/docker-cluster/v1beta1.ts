import type { BothConditionStyles } from '../../kube/condition.js';
import type { Resource, ResourceList, TemplateSpec } from '../../kube/metadata.js';
import type { ApiEndpoint } from '../cluster/common.js';
import type { FailureDomains } from '../cluster/v1beta1.js';

import type { DockerLoadBalancer } from './common.js';

type DockerResource<Kind extends string> = Resource<'infrastructure.cluster.x-k8s.io/v1beta1', Kind>;

/** How to run a cluster's infrastructure in Docker. */
export interface DockerClusterBackend {
  /** Failure domains to pretend to have. They are copied to the status. */
  failureDomains?: FailureDomains;
  /** The container in front of the API servers. */
  loadBalancer?: DockerLoadBalancer;
}

/** The desired state of a DockerCluster. */
export interface DockerClusterSpec extends DockerClusterBackend {
  /** Where the API server is reached. */
  controlPlaneEndpoint?: ApiEndpoint;
}

/** The observed state of a DockerCluster or DevCluster. */
export interface DockerClusterStatus extends BothConditionStyles {
  /** Whether the infrastructure has been provisioned. */
  ready?: boolean;
  /** The failure domains on offer. */
  failureDomains?: FailureDomains;
}

/** The infrastructure of a cluster that runs in Docker, for development and tests. */
export interface DockerCluster extends DockerResource<'DockerCluster'> {
  /** The desired state. */
  spec?: DockerClusterSpec;
  /** The observed state. */
  status?: DockerClusterStatus;
}

/** A template from which DockerClusters are made. */
export interface DockerClusterTemplate extends DockerResource<'DockerClusterTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DockerClusterSpec>;
}

/** A list of DockerClusters. */
export interface DockerClusterList extends ResourceList<DockerCluster> {}
/** A list of DockerClusterTemplates. */
export interface DockerClusterTemplateList extends ResourceList<DockerClusterTemplate> {}
