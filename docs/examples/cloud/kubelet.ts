// The part of the pretend cloud that does what kubeadm and the kubelet would do on an instance.
import type { V1Node } from '@kubernetes/client-node';
import { type Client, ignoring } from '../kube/client.js';
import type { Secret } from '../kube/types.js';

/** What an instance boots with. */
export interface Host {
  name: string;
  providerID: string;
  userData: string;
  version?: string | undefined;
  isControlPlane?: boolean | undefined;
}

const SYSTEM = '/api/v1/namespaces/kube-system';
const HEALTHY = { Ready: 'True', MemoryPressure: 'False', DiskPressure: 'False', PIDPressure: 'False' };
const STATIC_PODS: readonly string[] = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];

/** Bootstrap data from kubeadm names a token, which the workload cluster must know and which must not have expired. */
async function mayJoin(workload: Client, userData: string): Promise<boolean> {
  const [, id] = /token: "?([a-z\d]{6})\.[a-z\d]{16}/.exec(userData) ?? [];
  if (!id) return true;
  const secret = await workload.request<Secret>('GET', `${SYSTEM}/secrets/bootstrap-token-${id}`).catch(ignoring(404));
  return Date.parse(Buffer.from(secret?.data?.expiration ?? '', 'base64').toString()) > Date.now();
}

/** No Pod is scheduled on a worker until Cluster API takes the taint off. */
async function registerNode(workload: Client, { name, providerID, version, isControlPlane }: Host): Promise<V1Node> {
  const times = { lastHeartbeatTime: new Date(), lastTransitionTime: new Date() };
  const conditions = Object.entries(HEALTHY).map(([type, status]) => ({ type, status, ...times }));
  const key = isControlPlane ? 'node-role.kubernetes.io/control-plane' : 'node.cluster.x-k8s.io/uninitialized';
  const node = {
    metadata: { name, labels: { 'acme.example/pretend': '', ...(isControlPlane && { [key]: '' }) } },
    spec: { providerID, taints: [{ key, effect: 'NoSchedule' }] },
    status: { nodeInfo: { kubeletVersion: version }, conditions },
  };
  await workload.request('POST', '/api/v1/nodes', node).catch(ignoring(409));
  return workload.request('GET', `/api/v1/nodes/${name}`);
}

/** Kubeadm's control plane provider judges a Machine by these Pods, and takes the ConfigMap for a finished `kubeadm init`. */
async function startControlPlane(workload: Client, name: string, uid: string | undefined): Promise<void> {
  const ownerReferences = [{ apiVersion: 'v1', kind: 'Node', name, uid, controller: true }];
  for (const component of STATIC_PODS) {
    const metadata = {
      name: `${component}-${name}`,
      labels: { tier: 'control-plane', component },
      annotations: { 'kubernetes.io/config.mirror': name },
      ownerReferences,
    };
    const spec = {
      nodeName: name,
      containers: [{ name: component, image: component }],
      terminationGracePeriodSeconds: 0,
    };
    const status = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] };
    await workload.request('POST', `${SYSTEM}/pods`, { metadata, spec }).catch(ignoring(409));
    await workload.request(
      'PATCH',
      `${SYSTEM}/pods/${metadata.name}/status`,
      { status },
      'application/merge-patch+json',
    );
  }
  const ClusterConfiguration = 'apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\n';
  const config = { metadata: { name: 'kubeadm-config' }, data: { ClusterConfiguration } };
  await workload.request('POST', `${SYSTEM}/configmaps`, config).catch(ignoring(409));
}

/** Gives the uid of the host's Node, or `undefined` if its token was refused. It is safe to repeat. */
export async function join(workload: Client, host: Host): Promise<string | undefined> {
  if (!(await mayJoin(workload, host.userData))) return undefined;
  const uid = (await registerNode(workload, host)).metadata?.uid;
  if (host.isControlPlane) await startControlPlane(workload, host.name, uid);
  return uid;
}

/** Without this, Kubernetes would mark the Node as unreachable within a minute. */
export async function renewLease(workload: Client, name: string, uid: string): Promise<void> {
  const lease = {
    apiVersion: 'coordination.k8s.io/v1',
    kind: 'Lease',
    metadata: { name, ownerReferences: [{ apiVersion: 'v1', kind: 'Node', name, uid }] },
    // A Lease's time has microseconds.
    spec: { holderIdentity: name, renewTime: new Date().toISOString().replace('Z', '000Z') },
  };
  const path = `/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/${name}?fieldManager=acme&force=true`;
  await workload.request('PATCH', path, lease, 'application/apply-patch+yaml');
}
