// All that the example controller and the example provider need of a management cluster, and of its workload clusters.
import type { KubeConfig } from '@kubernetes/client-node';
import type { ObjectLike } from 'cluster-api-ts';
import type { Lookup } from 'cluster-api-ts/machine-pool';
import type { Write } from 'cluster-api-ts/patch';
import { findOwner, type ObservedInfraMachinePool } from 'cluster-api-ts/provider';
import { type Cluster, Label, type MachinePool } from 'cluster-api-ts/v1beta2';
import { Cache } from './cache.js';
import { Client, ignoring } from './client.js';
import { workloadConfig } from './config.js';
import { Loop, type Reconcile } from './loop.js';
import { CLUSTERS, MACHINE_POOLS, MACHINES, NODES, type ObjectType, type Secret, valueIn } from './types.js';

type Found<T> = Promise<Lookup<T>>;

/** Where a Cluster is. */
export interface ClusterKey {
  namespace: string | undefined;
  name: string | undefined;
}

/** The Cluster that an object belongs to. The label outlasts the object's owner. */
export function clusterKeyOf({ metadata }: ObjectLike): ClusterKey {
  return { namespace: metadata?.namespace, name: metadata?.labels?.[Label.ClusterName] };
}

export class Management {
  readonly #loop = new Loop();
  readonly #cache: Cache;
  readonly #workloads = new Map<string, { kubeconfig: string; cache: Cache }>();

  constructor(config: KubeConfig) {
    this.#cache = new Cache(new Client(config), this.#loop.wakeIn);
  }

  reconcileForever<T extends ObjectLike>(type: ObjectType<T>, reconcile: Reconcile<T>): Promise<never> {
    console.log(`watching ${type.kind.toLowerCase()}s`);
    return this.#loop.run(() => this.list(type), reconcile);
  }

  list<T extends ObjectLike>(type: ObjectType<T>): Promise<readonly T[] | 'unreadable'> {
    return this.#cache.list(type);
  }

  async find<T extends ObjectLike>(
    type: ObjectType<T>,
    namespace: string | undefined,
    name: string | undefined,
  ): Found<T> {
    const objects = await this.list(type);
    if (objects === 'unreadable') return objects;
    return objects.find(({ metadata }) => metadata?.namespace === namespace && metadata?.name === name);
  }

  /** The object's owner of one of Cluster API's kinds. */
  ownerOf<T extends ObjectLike>(object: ObjectLike, type: ObjectType<T>): Found<T> {
    const owner = findOwner(object, { apiGroup: 'cluster.x-k8s.io', kind: type.kind });
    return this.find(type, object.metadata?.namespace, owner?.name);
  }

  cluster({ namespace, name }: ClusterKey): Found<Cluster> {
    return this.find(CLUSTERS, namespace, name);
  }

  /** Secrets are fetched one by one: a cache of them all would need far wider rights. */
  async secret(namespace: string | undefined, name: string | undefined): Promise<Secret | undefined> {
    if (!name) return undefined;
    const path = `/api/v1/namespaces/${namespace}/secrets/${encodeURIComponent(name)}`;
    return this.#cache.client.request<Secret>('GET', path).catch(ignoring(404));
  }

  async bootstrapSecret(pool: Lookup<MachinePool>): Found<Secret> {
    if (!pool || pool === 'unreadable') return pool;
    return this.secret(pool.metadata.namespace, pool.spec.template.spec.bootstrap.dataSecretName);
  }

  /** The bootstrap data in the Secret that an object's plan names, if it names one. */
  async userData({ metadata }: ObjectLike, secretName: string | undefined): Promise<string> {
    const secret = await this.secret(metadata?.namespace, secretName);
    if (secretName && !secret) throw new Error(`The Secret ${secretName} does not exist`);
    return secret ? valueIn(secret) : '';
  }

  /** A workload cluster, once its control plane has written the Secret `<name>-kubeconfig`. That Secret rotates. */
  async workload({ namespace, name }: ClusterKey): Promise<Cache | undefined> {
    const secret = await this.secret(namespace, name && `${name}-kubeconfig`);
    const kubeconfig = secret && valueIn(secret);
    const key = `${namespace}/${name}`;
    const known = this.#workloads.get(key);
    if (known?.kubeconfig === kubeconfig) return known?.cache;
    this.#workloads.delete(key);
    void known?.cache.stop();
    if (!kubeconfig) return undefined;
    const cache = new Cache(new Client(workloadConfig(kubeconfig)), this.#loop.wakeIn);
    this.#workloads.set(key, { kubeconfig, cache });
    return cache;
  }

  async nodes(cluster: ClusterKey): Promise<readonly ObjectLike[] | 'unreadable'> {
    const workload = await this.workload(cluster).catch((error: unknown) => console.error(`${cluster.name}: ${error}`));
    return workload ? workload.list(NODES) : 'unreadable';
  }

  /** The objects that both of a provider's pool planners take. The lists have every pool's, and a plan picks its own. */
  async aroundPool(pool: ObjectLike, machineType: ObjectType): Promise<Omit<ObservedInfraMachinePool, 'instances'>> {
    return {
      infraMachinePool: pool,
      machinePool: await this.ownerOf(pool, MACHINE_POOLS),
      cluster: await this.cluster(clusterKeyOf(pool)),
      nodes: await this.nodes(clusterKeyOf(pool)),
      machines: await this.list(MACHINES),
      infraMachines: await this.list(machineType),
    };
  }

  /** Applies a plan's writes in order, each to its own API server, and throws at the first that fails. */
  async apply(writes: readonly Write[], cluster?: ClusterKey): Promise<void> {
    for (const write of writes) {
      const server = write.cluster === 'management' ? this.#cache : cluster && (await this.workload(cluster));
      if (!server) throw new Error('There is no kubeconfig for the workload cluster');
      await server.client.send(write);
    }
  }
}
