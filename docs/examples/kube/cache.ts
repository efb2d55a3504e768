// The objects of one API server, kept current by informers.
import {
  type Informer,
  type KubernetesListObject,
  type KubernetesObject,
  makeInformer,
  type ObjectCache,
} from '@kubernetes/client-node';
import type { ObjectLike } from 'cluster-api-ts';
import type { Client } from './client.js';
import type { ObjectType } from './types.js';

type Watch = Informer<KubernetesObject> & ObjectCache<KubernetesObject>;

const RETRY_SECONDS = 1;

export class Cache {
  readonly client: Client;
  readonly #wakeIn: (seconds: number) => void;
  /** Each promise waits for the first list, so that a cache that is still filling is never taken for an empty one. */
  readonly #watches = new Map<string, Promise<Watch | undefined>>();

  constructor(client: Client, wakeIn: (seconds: number) => void) {
    this.client = client;
    this.#wakeIn = wakeIn;
  }

  /** An informer that fails is forgotten, and the next pass starts a new one. */
  async #watch(type: ObjectType<unknown>, key: string): Promise<Watch | undefined> {
    let hasFailed = false;
    const forget = (error: unknown): undefined => {
      if (hasFailed || !this.#watches.delete(key)) return;
      hasFailed = true;
      console.error(`Cannot watch ${key}: ${error}`);
      this.#wakeIn(RETRY_SECONDS);
    };
    const path = await this.client.pathOf(type).catch(forget);
    if (!path) return undefined;
    const list = (): Promise<KubernetesListObject<KubernetesObject>> => this.client.request('GET', path);
    const informer = makeInformer(this.client.config, path, list);
    informer.on('change', () => hasFailed || this.#wakeIn(0));
    informer.on('error', forget);
    await informer.start().catch(forget);
    return hasFailed ? undefined : informer;
  }

  /** The objects of a kind in all namespaces. The API server has checked them against the CRD that T describes. */
  async list<T extends ObjectLike>(type: ObjectType<T>): Promise<readonly T[] | 'unreadable'> {
    const key = `${type.kind} in ${type.apiVersion}`;
    if (!this.#watches.has(key)) this.#watches.set(key, this.#watch(type, key));
    const objects: readonly ObjectLike[] | undefined = (await this.#watches.get(key))?.list();
    return (objects as readonly T[] | undefined) ?? 'unreadable';
  }

  async stop(): Promise<void> {
    const watches = [...this.#watches.values()];
    this.#watches.clear();
    for (const watch of watches) await (await watch)?.stop();
  }
}
