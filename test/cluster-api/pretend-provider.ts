// Provisions the infrastructure of every Cluster and Machine, whatever its kind. The one API server is every workload cluster too.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { MERGE_PATCH, pathOf } from '../e2e/client.js';
import { HOST } from '../e2e/processes.js';
import { CORE } from '../topology/providers.js';
import { follow, listOf } from './topologies.js';

/**
 * Kubeadm's control plane provider leaves a Secret of this type alone. It starts empty: a workload cluster that answered
 * before its first Machine had booted would make that Machine join, not initialize.
 */
export const kubeconfigSecret = ({ name, namespace }) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: `${name}-kubeconfig`, namespace, labels: { [`${CORE}/cluster-name`]: name } },
});

function nodeOf({ metadata, spec }, providerID) {
  const labels = `${CORE}/control-plane` in metadata.labels ? { 'node-role.kubernetes.io/control-plane': '' } : {};
  const status = { nodeInfo: { kubeletVersion: spec.version }, conditions: [{ type: 'Ready', status: 'True' }] };
  return { apiVersion: 'v1', kind: 'Node', metadata: { name: metadata.uid, labels }, spec: { providerID }, status };
}

/** The control plane counts as initialized once kubeadm has left this. */
const KUBEADM_CONFIG = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'kubeadm-config', namespace: 'kube-system' },
  data: { ClusterConfiguration: 'apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\n' },
};

async function provision(api, owner, spec) {
  const object = await follow(api, owner.spec.infrastructureRef, owner.metadata.namespace);
  await api.merge(object, { spec });
  await api.must(
    'PATCH',
    `${pathOf(object)}/status`,
    { status: { initialization: { provisioned: true } } },
    MERGE_PATCH,
  );
}

async function pass({ api, port, kubeconfig }) {
  for (const cluster of await listOf(api, 'Cluster')) {
    if (!cluster.spec.infrastructureRef || cluster.status?.initialization?.infrastructureProvisioned) continue;
    await provision(api, cluster, { controlPlaneEndpoint: { host: HOST, port } });
  }
  for (const machine of await listOf(api, 'Machine')) {
    const { metadata, spec, status } = machine;
    if (!spec.bootstrap.dataSecretName || status?.nodeRef || metadata.deletionTimestamp) continue;
    const providerID = `pretend://${metadata.uid}`;
    const secret = kubeconfigSecret({ name: spec.clusterName, namespace: metadata.namespace });
    await api.merge(secret, { stringData: { value: readFileSync(kubeconfig, 'utf8') } });
    await api.apply(nodeOf(machine, providerID));
    await provision(api, machine, { providerID });
  }
}

/** Runs until the cluster stops. A pass that loses a race is made up for by the next. */
export async function startPretendProvider(cluster) {
  await cluster.api.create(KUBEADM_CONFIG);
  let isRunning = true;
  const loop = (async () => {
    while (isRunning) {
      await pass(cluster).catch((error) => console.warn(error.message));
      await setTimeout(3000);
    }
  })();
  cluster.keep({
    stop() {
      isRunning = false;
      return loop;
    },
  });
}
