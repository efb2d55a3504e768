// A cloud that runs nothing. Its instances join their workload cluster as Nodes, and keep them Ready.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CloudInfrastructure } from 'cluster-api-ts/provider';
import type { Client } from '../kube/client.js';
import type { Management } from '../kube/management.js';
import { Groups, resizeGroups } from './groups.js';
import { join, renewLease } from './kubelet.js';
import { addInstance, type Instance, type NewInstance, removeInstances, StateFile } from './state.js';

/** Instances of this image start, and never join the cluster. */
const BROKEN_IMAGE = 'broken';
/** The cloud refuses to launch this one. */
const MISSING_IMAGE = 'missing';
const TICK_MILLISECONDS = 1000;
const TICKS_PER_HEARTBEAT = 10;

/** For `parseArgs`. The cloud starts no API server, so `endpoint` is the URL of one that plays every workload cluster. */
export const CLOUD_OPTIONS = {
  cloud: { type: 'string', default: 'acme-cloud.json' },
  endpoint: { type: 'string' },
} as const;

export class Cloud {
  readonly groups: Groups;
  readonly #file: StateFile;
  readonly #endpoint: CloudInfrastructure['endpoint'];

  constructor(options: { cloud: string; endpoint?: string }) {
    const url = options.endpoint ? new URL(options.endpoint) : undefined;
    this.#endpoint = url && { host: url.hostname, port: Number(url.port || 443) };
    this.#file = new StateFile(options.cloud);
    this.groups = new Groups(this.#file);
  }

  /** A network is ready once it reaches into all of these zones. */
  async network(id: string, zones: readonly string[]): Promise<CloudInfrastructure | undefined> {
    const present = this.#file.read().networks[id];
    if (!present) return undefined;
    const isReady = zones.every((zone) => present.includes(zone));
    return { isReady, endpoint: this.#endpoint, failureDomains: [...new Set(zones)].map((name) => ({ name })) };
  }

  async putNetwork(id: string, zones: readonly string[]): Promise<void> {
    this.#file.change(({ networks }) => {
      networks[id] = [...zones];
    });
  }

  async deleteNetwork(id: string): Promise<void> {
    this.#file.change(({ networks }) => delete networks[id]);
  }

  async list(owner: string): Promise<Instance[]> {
    return this.#file.read().instances.filter((instance) => instance.owner === owner);
  }

  async launch(instance: NewInstance): Promise<void> {
    if (instance.image === MISSING_IMAGE) throw new Error('There is no such image');
    this.#file.change((state) => addInstance(state, instance));
  }

  async terminate({ providerID }: Instance): Promise<void> {
    this.#file.change((state) => removeInstances(state, (instance) => instance.providerID === providerID));
  }

  /** What the cloud and its instances do by themselves. They find their cluster through its kubeconfig Secret. */
  async runForever(kube: Management): Promise<never> {
    for (let tick = 0; ; tick++, await sleep(TICK_MILLISECONDS)) {
      this.#file.change(resizeGroups);
      for (const instance of this.#file.read().instances) {
        if (instance.image === BROKEN_IMAGE || (instance.nodeUID && tick % TICKS_PER_HEARTBEAT)) continue;
        await kube
          .workload(instance.cluster)
          .then((workload) => workload && this.#runKubelet(instance, workload.client))
          .catch((error: unknown) => console.error(`The kubelet of ${instance.name} failed: ${error}`));
      }
    }
  }

  async #runKubelet(instance: Instance, workload: Client): Promise<void> {
    if (instance.nodeUID) return renewLease(workload, instance.name, instance.nodeUID);
    const nodeUID = await join(workload, instance);
    this.#file.change(({ instances }) => {
      for (const one of instances) if (one.providerID === instance.providerID) one.nodeUID = nodeUID;
    });
  }
}
