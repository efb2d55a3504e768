// The labels and annotations that the topology controller sets, reads or holds back.

export const OWNED = 'topology.cluster.x-k8s.io/owned';
export const DEPLOYMENT_NAME = 'topology.cluster.x-k8s.io/deployment-name';
export const POOL_NAME = 'topology.cluster.x-k8s.io/pool-name';

export const CLONED_FROM_NAME = 'cluster.x-k8s.io/cloned-from-name';
export const CLONED_FROM_GROUP_KIND = 'cluster.x-k8s.io/cloned-from-groupkind';
export const DEFER_UPGRADE = 'topology.cluster.x-k8s.io/defer-upgrade';
export const HOLD_UPGRADES = 'topology.cluster.x-k8s.io/hold-upgrade-sequence';
export const UPGRADE_STEP = 'topology.internal.cluster.x-k8s.io/upgrade-step';
export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
