// A pretend cloud. An instance is a line in memory, and its kubelet is one call that registers a Ready Node.
import { randomUUID } from 'node:crypto';
import { Annotation } from 'cluster-api-ts';
import { core } from '../kube/client.js';

const groups = new Map<string, string[]>();

/** The provider IDs of a group's instances, oldest first. After a restart they are taken from `lastKnown`. */
export function instancesOf(group: string, lastKnown: readonly string[] = []): readonly string[] {
  if (!groups.has(group)) groups.set(group, [...lastKnown]);
  return groups.get(group) ?? [];
}

export async function launch(group: string, kubeletVersion: string, revision: string): Promise<void> {
  const name = `acme-${randomUUID().slice(0, 8)}`;
  const providerID = `acme://${name}`;
  const nodeInfo = {
    kubeletVersion,
    ...{ architecture: 'amd64', operatingSystem: 'linux', osImage: '', kernelVersion: '', kubeProxyVersion: '' },
    ...{ bootID: '', containerRuntimeVersion: '', machineID: '', systemUUID: '' },
  };
  await core.createNode({
    body: {
      metadata: { name, annotations: { [Annotation.Revision]: revision } },
      spec: { providerID },
      status: { nodeInfo, conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: new Date() }] },
    },
  });
  groups.set(group, [...instancesOf(group), providerID]);
}

/** The Nodes stay: deleting them is the pool controller's job. */
export function terminate(group: string, providerIDs: readonly string[]): void {
  groups.set(
    group,
    instancesOf(group).filter((id) => !providerIDs.includes(id)),
  );
}
