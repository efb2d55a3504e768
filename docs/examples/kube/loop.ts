// Informers, and a loop that goes over every object whenever any of them sees a change.
// A controller for many pools would queue each by name instead.
import {
  type KubernetesListObject,
  type KubernetesObject,
  makeInformer,
  type ObjectCache,
} from '@kubernetes/client-node';
import type { ObjectLike } from 'cluster-api-ts';
import { core, custom, hasCode, kubeConfig, type Resource } from './client.js';

const RETRY_SECONDS = 1;

let wake: () => void = () => {};
let timer: { at: number; handle: NodeJS.Timeout } | undefined;

/** Asks for another pass, unless one is due sooner. */
export function wakeIn(seconds: number): void {
  const delay = Math.min(seconds, 3600) * 1000;
  if (timer && timer.at <= Date.now() + delay) return;
  clearTimeout(timer?.handle);
  const handle = setTimeout(() => {
    timer = undefined;
    wake();
  }, delay);
  timer = { at: Date.now() + delay, handle };
}

const caches = new Map<string, ObjectCache<KubernetesObject>>();

/** Starts an informer on first use. One that fails is forgotten, so that its cache is never read stale. */
async function cached(
  path: string,
  list: () => Promise<KubernetesListObject<KubernetesObject>>,
): Promise<readonly ObjectLike[] | 'unreadable'> {
  if (!caches.has(path)) {
    const informer = makeInformer(kubeConfig, path, list);
    const forget = (error: unknown): void => {
      // This client aborts each watch after 30 seconds, which is no fault.
      if (!(error instanceof Error && error.name === 'AbortError')) console.error(`${path}: ${error}`);
      if (caches.get(path) === informer) caches.delete(path);
      wakeIn(RETRY_SECONDS);
    };
    informer.on('change', () => wake());
    informer.on('error', forget);
    caches.set(path, informer);
    await informer.start().catch(forget);
  }
  return caches.get(path)?.list() ?? 'unreadable';
}

/** The objects of a resource in all namespaces. The API server has checked them against the CRD that T describes. */
export async function objectsOf<T extends ObjectLike = ObjectLike>(
  resource: Resource,
): Promise<readonly T[] | 'unreadable'> {
  const { group, version, plural } = resource;
  const objects = await cached(`/apis/${group}/${version}/${plural}`, () => custom.listClusterCustomObject(resource));
  return objects as readonly T[] | 'unreadable';
}

/** These examples take the management cluster's Nodes for the workload cluster's. */
export function allNodes(): Promise<readonly ObjectLike[] | 'unreadable'> {
  return cached('/api/v1/nodes', () => core.listNode());
}

export async function find<T extends ObjectLike = ObjectLike>(
  resource: Resource,
  namespace: string | undefined,
  name: string | undefined,
): Promise<T | undefined | 'unreadable'> {
  const objects = await objectsOf<T>(resource);
  if (objects === 'unreadable') return objects;
  return objects.find(({ metadata }) => metadata?.namespace === namespace && metadata?.name === name);
}

export async function reconcileForever<T extends ObjectLike>(
  resource: Resource,
  reconcile: (object: T) => Promise<void>,
): Promise<never> {
  console.log(`watching ${resource.plural}`);
  for (;;) {
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const objects = await objectsOf<T>(resource);
    for (const object of objects === 'unreadable' ? [] : objects) {
      await reconcile(object).catch((error: unknown) => {
        // A conflict only means that the cache was behind.
        if (!hasCode(error, 404, 409)) console.error(`${object.metadata?.name}: ${error}`);
        wakeIn(RETRY_SECONDS);
      });
    }
    await woken;
  }
}
