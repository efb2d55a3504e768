// The part of the pretend cloud that does what kubeadm and the kubelet would do on an instance.
import type { V1Node } from '@kubernetes/client-node';
import { hasCode, request } from '../kube/client.js';

const HEALTHY = { Ready: 'True', MemoryPressure: 'False', DiskPressure: 'False', PIDPressure: 'False' };

/** Gives the Node's uid. No Pod is scheduled there until Cluster API takes the taint off. */
export async function registerNode(
  name: string,
  providerID: string,
  kubeletVersion?: string,
): Promise<string | undefined> {
  const now = new Date();
  const conditions = Object.entries(HEALTHY).map(([type, status]) => ({
    type,
    status,
    lastHeartbeatTime: now,
    lastTransitionTime: now,
  }));
  const node = {
    metadata: { name },
    spec: { providerID, taints: [{ key: 'node.cluster.x-k8s.io/uninitialized', effect: 'NoSchedule' }] },
    status: { nodeInfo: { kubeletVersion }, conditions },
  };
  const stored = await request<V1Node>('POST', '/api/v1/nodes', node).catch((error: unknown) => {
    if (!hasCode(error, 409)) throw error;
    return request<V1Node>('GET', `/api/v1/nodes/${name}`);
  });
  return stored.metadata?.uid;
}

/** Without this, Kubernetes would mark the Node as unreachable within a minute. */
export async function renewLease(name: string, uid: string): Promise<void> {
  const lease = {
    apiVersion: 'coordination.k8s.io/v1',
    kind: 'Lease',
    metadata: { name, ownerReferences: [{ apiVersion: 'v1', kind: 'Node', name, uid }] },
    // A Lease's time has microseconds.
    spec: { holderIdentity: name, renewTime: new Date().toISOString().replace('Z', '000Z') },
  };
  const path = `/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/${name}?fieldManager=acme&force=true`;
  await request('PATCH', path, lease, 'application/apply-patch+yaml');
}
