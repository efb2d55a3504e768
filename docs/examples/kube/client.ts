// Calls to one API server, in plain JSON both ways.
import { once } from 'node:events';
import { request as httpsRequest, type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { ApiException, type KubeConfig, type V1APIResourceList } from '@kubernetes/client-node';
import type { Write } from 'cluster-api-ts/patch';
import type { ObjectType } from './types.js';

const TIMEOUT_MILLISECONDS = 30_000;

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof ApiException && codes.includes(error.code);
}

/** For `.catch()`, where an answer with this code is no failure. */
export function ignoring(code: number): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, code)) throw error;
  };
}

export class Client {
  readonly config: KubeConfig;
  readonly #plurals = new Map<string, string>();

  constructor(config: KubeConfig) {
    this.config = config;
  }

  /** Throws an `ApiException` unless the call succeeds. */
  async request<T>(method: string, path: string, body?: unknown, type = 'application/json'): Promise<T> {
    const payload = Buffer.from(body === undefined ? '' : JSON.stringify(body));
    const headers = { 'content-type': type, 'content-length': payload.length };
    const options: RequestOptions = { method, headers, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) };
    await this.config.applyToHTTPSOptions(options);
    const url = this.config.getCurrentCluster()?.server + path;
    const [response] = await once(httpsRequest(url, options).end(payload), 'response');
    const answer = await text(response);
    if (response.statusCode >= 300) throw new ApiException(response.statusCode, `${method} ${path}`, answer, {});
    return JSON.parse(answer);
  }

  /** The URL of a kind's objects, in one namespace or in all. The API server's discovery knows each kind's plural. */
  async pathOf({ apiVersion, kind }: ObjectType<unknown>, namespace?: string): Promise<string> {
    const base = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    if (!this.#plurals.has(`${base} ${kind}`)) {
      const { resources } = await this.request<V1APIResourceList>('GET', base);
      for (const one of resources) if (!one.name.includes('/')) this.#plurals.set(`${base} ${one.kind}`, one.name);
    }
    const plural = this.#plurals.get(`${base} ${kind}`);
    if (!plural) throw new Error(`${base} has no ${kind}. Is its CRD installed?`);
    return namespace ? `${base}/namespaces/${namespace}/${plural}` : `${base}/${plural}`;
  }

  async send(write: Write): Promise<unknown> {
    if (write.verb === 'create') {
      return this.request('POST', await this.pathOf(write.object, write.object.metadata.namespace), write.object);
    }
    const { target } = write;
    const path = `${await this.pathOf(target, target.namespace)}/${target.name}`;
    if (write.verb === 'delete') return this.request('DELETE', path, { preconditions: { uid: target.uid } });
    return this.request(
      'PATCH',
      write.subresource ? `${path}/status` : path,
      write.patch,
      'application/json-patch+json',
    );
  }
}
