import type { CustomResourceDefinition } from '../../contract/crd.js';
import type { InfraKind } from '../../contract/infra-kind.js';
import { KINDS } from '../../kinds/table.js';
import { clusterWide, controllerNameOf, namespaced, type Provider, type ProviderComponent } from './component.js';
import type { PolicyRule } from './options.js';

const RBAC_GROUP = 'rbac.authorization.k8s.io';
const READ: readonly string[] = ['get', 'list', 'watch'];

/** The core manager and kubeadm's control plane manager each gather the roles that have their label. */
const FOR_MANAGERS: Readonly<Record<string, string>> = {
  'cluster.x-k8s.io/aggregate-to-manager': 'true',
  'kubeadm.controlplane.cluster.x-k8s.io/aggregate-to-manager': 'true',
};

function rule(group: string, resources: string[], verbs: readonly string[]): PolicyRule {
  return { apiGroups: [group], resources, verbs: [...verbs] };
}

/** Cluster API creates objects from templates, adopts them and deletes them. */
function managerRule({ spec }: CustomResourceDefinition): PolicyRule {
  return rule(spec.group, [spec.names.plural], [...READ, 'create', 'update', 'patch', 'delete']);
}

function ownRules({ role, crd, templateCrd }: InfraKind): PolicyRule[] {
  const { group, names } = crd.spec;
  const templates = templateCrd.spec.names.plural;
  const forCapacity = [rule(group, [templates], READ), rule(group, [`${templates}/status`], ['get', 'patch'])];
  return [
    rule(group, [names.plural], role === 'InfraMachine' ? [...READ, 'patch', 'create', 'delete'] : [...READ, 'patch']),
    rule(group, [`${names.plural}/status`], ['get', 'patch']),
    // Some clusters ask for this before an owner reference may block its owner's deletion.
    rule(group, [`${names.plural}/finalizers`], ['update']),
    ...(role === 'InfraCluster' ? [] : forCapacity),
  ];
}

function sharedRules(): PolicyRule[] {
  const { group } = KINDS.Cluster;
  return [
    rule(group, ['clusters'], READ),
    // The patch copies the cloud's size into a pool whose replicas are managed elsewhere.
    rule(group, ['machinepools'], [...READ, 'patch']),
    rule(group, ['machines'], [...READ, 'delete']),
    // The bootstrap data, and the workload cluster's kubeconfig.
    rule('', ['secrets'], ['get']),
    // A management cluster can be its own workload cluster.
    rule('', ['nodes'], [...READ, 'delete']),
  ];
}

/** The role that lets Cluster API use the kinds, and the ServiceAccount with its own role. */
export function rolesOf(
  provider: Provider,
  kinds: readonly InfraKind[],
  extraRules: readonly PolicyRule[],
): ProviderComponent[] {
  const apiVersion = `${RBAC_GROUP}/v1`;
  const name = controllerNameOf(provider);
  return [
    {
      apiVersion,
      kind: 'ClusterRole',
      metadata: clusterWide(provider, `${name}-for-cluster-api`, FOR_MANAGERS),
      rules: kinds.flatMap(({ crd, templateCrd }) => [crd, templateCrd]).map(managerRule),
    },
    {
      apiVersion,
      kind: 'ClusterRole',
      metadata: clusterWide(provider, name),
      rules: [...kinds.flatMap(ownRules), ...sharedRules(), ...extraRules],
    },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: namespaced(provider, name) },
    {
      apiVersion,
      kind: 'ClusterRoleBinding',
      metadata: clusterWide(provider, name),
      roleRef: { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name },
      subjects: [{ kind: 'ServiceAccount', name, namespace: provider.namespace }],
    },
  ];
}
