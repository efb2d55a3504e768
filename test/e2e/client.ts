import { once } from 'node:events';
import { Agent, request } from 'node:https';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pluralOf } from '../../src/json/text.js';

export const JSON_PATCH = 'application/json-patch+json';
export const MERGE_PATCH = 'application/merge-patch+json';

export function collectionOf({ apiVersion, kind, metadata }) {
  const scope = metadata?.namespace ? `/namespaces/${metadata.namespace}` : '';
  return `${apiVersion === 'v1' ? '/api' : '/apis'}/${apiVersion}${scope}/${pluralOf(kind.toLowerCase())}`;
}

export const pathOf = (object) => `${collectionOf(object)}/${object.metadata.name}`;
export const inVersion = (object, version) => ({ ...object, apiVersion: object.apiVersion.replace(/\w+$/, version) });

/** Plain JSON over HTTPS, so that the tests see what the server really says. */
export function createClient(origin, ca, token) {
  const agent = new Agent({ ca, keepAlive: true });

  async function open(method, path, body, type = 'application/json') {
    // Without its length, the body of a DELETE would be taken for the next request.
    const payload = Buffer.from((typeof body === 'string' ? body : JSON.stringify(body)) ?? '');
    const outgoing = request(origin + path, {
      method,
      agent,
      headers: { authorization: `Bearer ${token}`, 'content-type': type, 'content-length': payload.length },
    });
    outgoing.end(payload);
    // A server may answer before it has read the body. An upload that outlived its test would be reset, and fail the run.
    const [[response]] = await Promise.all([once(outgoing, 'response'), once(outgoing, 'finish')]);
    return response;
  }

  async function send(...args) {
    const response = await open(...args);
    const body = await text(response);
    return {
      code: response.statusCode,
      warning: response.headers.warning,
      body: body.startsWith('{') ? JSON.parse(body) : body,
    };
  }

  async function must(...args) {
    const { code, body } = await send(...args);
    if (code >= 300) throw new Error(`${args[0]} ${args[1]}: ${code} ${body.message ?? body}`);
    return body;
  }

  return {
    send,
    must,
    close: () => agent.destroy(),
    get: (object) => must('GET', pathOf(object)),
    merge: (object, changes) => must('PATCH', pathOf(object), changes, MERGE_PATCH),
    apply: (object, subresource = '') =>
      must(
        'PATCH',
        `${pathOf(object)}${subresource}?fieldManager=test&force=true`,
        object,
        'application/apply-patch+yaml',
      ),

    /** Creates the object, and then writes any status that the server passed over. */
    async create(object) {
      const created = await must('POST', collectionOf(object), object);
      if (!object.status) return created;
      const { code, body } = await send('PUT', `${pathOf(object)}/status`, { ...created, status: object.status });
      if (code >= 300 && code !== 404) throw new Error(body.message);
      return code === 404 ? created : body;
    },

    async *watch(path) {
      const response = await open('GET', path);
      try {
        for await (const line of createInterface(response)) yield JSON.parse(line);
      } finally {
        response.destroy();
      }
    },
  };
}
