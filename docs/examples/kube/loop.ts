// Informers, and a loop that goes over every object of a kind whenever any informer sees a change.
// A controller for many pools would queue each by name instead.
import { EventEmitter, once } from 'node:events';
import {
  type KubernetesListObject,
  type KubernetesObject,
  makeInformer,
  type ObjectCache,
} from '@kubernetes/client-node';
import type { ObjectLike } from 'cluster-api-ts';
import { hasCode, kubeConfig, NODES, type ObjectType, pathOf, request } from './client.js';

const RETRY_SECONDS = 1;

const alarm = new EventEmitter();
let timer: { at: number; handle: NodeJS.Timeout } | undefined;

/** Asks for another pass, unless one is due sooner. */
export function wakeIn(seconds: number): void {
  const delay = Math.min(seconds, 3600) * 1000;
  if (timer && timer.at <= Date.now() + delay) return;
  clearTimeout(timer?.handle);
  const handle = setTimeout(() => {
    timer = undefined;
    alarm.emit('wake');
  }, delay);
  timer = { at: Date.now() + delay, handle };
}

/** Each promise waits for the first list, so that a cache that is still filling is never taken for an empty one. */
const caches = new Map<string, Promise<ObjectCache<KubernetesObject> | undefined>>();

/** An informer that fails is forgotten, and the next pass starts a new one. */
async function startInformer(type: ObjectType, key: string): Promise<ObjectCache<KubernetesObject> | undefined> {
  let hasFailed = false;
  const forget = (error: unknown): void => {
    if (hasFailed) return;
    hasFailed = true;
    console.error(`Cannot watch ${key}: ${error}`);
    caches.delete(key);
    wakeIn(RETRY_SECONDS);
  };
  const path = await pathOf(type).catch(forget);
  if (!path) return undefined;
  const informer = makeInformer(kubeConfig, path, () => request<KubernetesListObject<KubernetesObject>>('GET', path));
  informer.on('change', () => hasFailed || alarm.emit('wake'));
  informer.on('error', forget);
  await informer.start().catch(forget);
  return hasFailed ? undefined : informer;
}

/** The objects of a kind in all namespaces. The API server has checked them against the CRD that T describes. */
export async function objectsOf<T extends ObjectLike = ObjectLike>(
  type: ObjectType,
): Promise<readonly T[] | 'unreadable'> {
  const key = `${type.kind} in ${type.apiVersion}`;
  if (!caches.has(key)) caches.set(key, startInformer(type, key));
  const objects: readonly ObjectLike[] | undefined = (await caches.get(key))?.list();
  return (objects as readonly T[] | undefined) ?? 'unreadable';
}

/** These examples take the management cluster's Nodes for the workload cluster's. */
export function allNodes(): Promise<readonly ObjectLike[] | 'unreadable'> {
  return objectsOf(NODES);
}

export async function find<T extends ObjectLike = ObjectLike>(
  type: ObjectType,
  namespace: string | undefined,
  name: string | undefined,
): Promise<T | undefined | 'unreadable'> {
  const objects = await objectsOf<T>(type);
  if (objects === 'unreadable') return objects;
  return objects.find(({ metadata }) => metadata?.namespace === namespace && metadata?.name === name);
}

export async function reconcileForever<T extends ObjectLike>(
  type: ObjectType,
  reconcile: (object: T) => Promise<void>,
): Promise<never> {
  console.log(`watching ${type.kind.toLowerCase()}s`);
  for (;;) {
    const woken = once(alarm, 'wake');
    const objects = await objectsOf<T>(type);
    for (const object of objects === 'unreadable' ? [] : objects) {
      await reconcile(object).catch((error: unknown) => {
        // These two only mean that a cache was behind.
        if (!hasCode(error, 404, 409)) console.error(`${type.kind} ${object.metadata?.name}: ${error}`);
        wakeIn(RETRY_SECONDS);
      });
    }
    await woken;
  }
}
