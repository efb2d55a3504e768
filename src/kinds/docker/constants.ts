/** The `apiVersion` of the Docker and Dev kinds. */
export const INFRASTRUCTURE_V1BETA1 = 'infrastructure.cluster.x-k8s.io/v1beta1';

/** The `apiVersion` of the Docker and Dev kinds. */
export const INFRASTRUCTURE_V1BETA2 = 'infrastructure.cluster.x-k8s.io/v1beta2';
