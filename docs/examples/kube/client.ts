// All the API calls that the example controller and the example provider need.
import { once } from 'node:events';
import { request as httpsRequest, type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { ApiException, KubeConfig, type V1APIResourceList } from '@kubernetes/client-node';
import type { Write } from 'cluster-api-ts/patch';

/** A kind in one version, such as a kind that `defineInfraMachinePool` gave. */
export interface ObjectType {
  apiVersion: string;
  kind: string;
}

export const CLUSTERS: ObjectType = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Cluster' };
export const MACHINE_POOLS: ObjectType = { ...CLUSTERS, kind: 'MachinePool' };
export const MACHINES: ObjectType = { ...CLUSTERS, kind: 'Machine' };
export const NODES: ObjectType = { apiVersion: 'v1', kind: 'Node' };

// These programs delete Nodes, so they never fall back on whichever cluster is the default.
const { kubeconfig } = parseArgs({ options: { kubeconfig: { type: 'string' } } }).values;
if (!kubeconfig) {
  console.error('Pass --kubeconfig FILE, for a cluster that you can afford to experiment on.');
  process.exit(2);
}

export const kubeConfigFile: string = kubeconfig;
export const kubeConfig: KubeConfig = new KubeConfig();
kubeConfig.loadFromFile(kubeConfigFile);

const TIMEOUT_MILLISECONDS = 30_000;

/** One call, in plain JSON both ways. Throws an `ApiException` unless it succeeds. */
export async function request<T>(method: string, path: string, body?: unknown, type = 'application/json'): Promise<T> {
  const payload = Buffer.from(body === undefined ? '' : JSON.stringify(body));
  const headers = { 'content-type': type, 'content-length': payload.length };
  const options: RequestOptions = { method, headers, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) };
  await kubeConfig.applyToHTTPSOptions(options);
  const [response] = await once(
    httpsRequest(kubeConfig.getCurrentCluster()?.server + path, options).end(payload),
    'response',
  );
  const answer = await text(response);
  if (response.statusCode >= 300) throw new ApiException(response.statusCode, `${method} ${path}`, answer, {});
  return JSON.parse(answer);
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof ApiException && codes.includes(error.code);
}

const plurals = new Map<string, string>();

/** The URL of a kind's objects, in one namespace or in all. The API server's discovery knows each kind's plural. */
export async function pathOf({ apiVersion, kind }: ObjectType, namespace?: string): Promise<string> {
  const base = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
  if (!plurals.has(`${base} ${kind}`)) {
    const { resources } = await request<V1APIResourceList>('GET', base);
    for (const one of resources) if (!one.name.includes('/')) plurals.set(`${base} ${one.kind}`, one.name);
  }
  const plural = plurals.get(`${base} ${kind}`);
  if (!plural) throw new Error(`${base} has no ${kind}. Is its CRD installed?`);
  return namespace ? `${base}/namespaces/${namespace}/${plural}` : `${base}/${plural}`;
}

/**
 * Applies a plan's writes in order, and throws at the first that fails. These examples take one cluster for both;
 * a real controller sends a write whose `cluster` is `workload` with the Secret `<cluster name>-kubeconfig`.
 */
export async function apply(writes: readonly Write[]): Promise<void> {
  for (const write of writes) {
    if (write.verb === 'create') {
      await request('POST', await pathOf(write.object, write.object.metadata.namespace), write.object);
      continue;
    }
    const { target } = write;
    const path = `${await pathOf(target, target.namespace)}/${target.name}`;
    if (write.verb === 'delete') await request('DELETE', path, { preconditions: { uid: target.uid } });
    else
      await request('PATCH', write.subresource ? `${path}/status` : path, write.patch, 'application/json-patch+json');
  }
}
