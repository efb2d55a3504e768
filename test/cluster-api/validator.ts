// A runtime extension that lets every topology pass, and notes the templates that it is shown.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect } from 'vitest';
import { HOST } from '../e2e/processes.js';
import { eventually } from './topologies.js';

const HOOKS = 'hooks.runtime.cluster.x-k8s.io/v1alpha1';
const handler = (name, hook) => ({ name, requestHook: { apiVersion: HOOKS, hook } });
/** The controller stops at an external patch that has no generator, so there is one that gives no patch. */
const HANDLERS = [handler('generate', 'GeneratePatches'), handler('validate', 'ValidateTopology')];

/** Gives the `external` of a v1beta2 patch that calls it, and the set of `kind version` that it has seen. */
export async function startValidator({ api, folder, keep, clientConfig }) {
  const seen = new Set();
  const [cert, key] = ['tls.crt', 'tls.key'].map((name) => readFileSync(join(folder, name)));
  const server = createServer({ cert, key }, async (request, response) => {
    const { kind, items = [] } = await json(request);
    for (const { object } of items) seen.add(`${object.kind} ${object.apiVersion.split('/')[1]}`);
    const handlers = kind === 'DiscoveryRequest' ? HANDLERS : undefined;
    response.end(JSON.stringify({ status: 'Success', handlers }));
  });
  await once(server.listen(0, HOST), 'listening');
  keep({ stop: () => server.close().closeAllConnections() });

  const config = {
    apiVersion: 'runtime.cluster.x-k8s.io/v1beta2',
    kind: 'ExtensionConfig',
    metadata: { name: 'policy' },
    spec: { clientConfig: { ...clientConfig(''), url: `https://${HOST}:${server.address().port}` } },
  };
  await api.create(config);
  await eventually(async () => expect((await api.get(config)).status.handlers).toHaveLength(HANDLERS.length));
  return {
    external: { generatePatchesExtension: 'generate.policy', validateTopologyExtension: 'validate.policy' },
    seen,
  };
}
