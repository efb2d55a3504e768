// The few API calls that the controller and the provider need.
import { parseArgs } from 'node:util';
import { ApiException, CoreV1Api, CustomObjectsApi, KubeConfig } from '@kubernetes/client-node';
import { type ObjectLike, objectPatch, statusPatch } from 'cluster-api-ts';

/** A namespaced custom resource. */
export interface Resource {
  group: string;
  version: string;
  plural: string;
}

export const MACHINE_POOLS: Resource = { group: 'cluster.x-k8s.io', version: 'v1beta2', plural: 'machinepools' };
export const MACHINES: Resource = { ...MACHINE_POOLS, plural: 'machines' };

// These programs delete Nodes, so they never fall back on whichever cluster is the default.
const { kubeconfig } = parseArgs({ options: { kubeconfig: { type: 'string' } } }).values;
if (!kubeconfig) {
  console.error('Pass --kubeconfig FILE, for a cluster that you can afford to experiment on.');
  process.exit(2);
}

export const kubeConfig: KubeConfig = new KubeConfig();
kubeConfig.loadFromFile(kubeconfig);
export const core: CoreV1Api = kubeConfig.makeApiClient(CoreV1Api);
export const custom: CustomObjectsApi = kubeConfig.makeApiClient(CustomObjectsApi);

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof ApiException && codes.includes(error.code);
}

/** For `catch`: these answers mean that the work is already done. */
export function ignore(...codes: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
  };
}

export function addressOf(
  resource: Resource,
  { metadata }: ObjectLike,
): Resource & { namespace: string; name: string } {
  return { ...resource, namespace: metadata?.namespace ?? '', name: metadata?.name ?? '' };
}

/** Writes metadata and spec, if they differ, and gives the stored object. Fails with 409 if `before` is stale. */
export async function writeObject<T extends ObjectLike>(resource: Resource, before: T, after: T): Promise<T> {
  const body = objectPatch(before, after);
  return body.length ? custom.patchNamespacedCustomObject({ ...addressOf(resource, before), body }) : before;
}

/** The same for the status. */
export async function writeStatus<T extends ObjectLike>(resource: Resource, before: T, after: T): Promise<T> {
  const body = statusPatch(before, after);
  return body.length ? custom.patchNamespacedCustomObjectStatus({ ...addressOf(resource, before), body }) : before;
}

export function withFinalizer<T extends ObjectLike>(object: T, finalizer: string, isWanted: boolean): T {
  const present = object.metadata?.finalizers ?? [];
  if (present.includes(finalizer) === isWanted) return object;
  const finalizers = isWanted ? [...present, finalizer] : present.filter((one) => one !== finalizer);
  return { ...object, metadata: { ...object.metadata, finalizers } };
}
