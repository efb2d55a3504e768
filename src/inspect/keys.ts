// The few labels and annotations that the views read. Importing the whole tables would add them to a web page's bundle.
import type { Annotation, Label } from '../kube/names.js';

export const CLUSTER_NAME: typeof Label.ClusterName & typeof Annotation.ClusterName = 'cluster.x-k8s.io/cluster-name';
export const CLUSTER_NAMESPACE: typeof Annotation.ClusterNamespace = 'cluster.x-k8s.io/cluster-namespace';
export const CONTROL_PLANE: typeof Label.ControlPlane = 'cluster.x-k8s.io/control-plane';
export const POOL_NAME: typeof Label.PoolName = 'cluster.x-k8s.io/pool-name';
export const DEPLOYMENT_NAME = 'cluster.x-k8s.io/deployment-name';
