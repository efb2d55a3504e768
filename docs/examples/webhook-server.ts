// An HTTPS server for conversion and admission webhooks, at /convert, /mutate and /validate.
// npx tsx docs/examples/webhook-server.ts --cert FILE --key FILE [--port 9443] [--reference GROUP=VERSION]...
import { readFileSync, watchFile } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { createServer } from 'node:https';
import { parseArgs } from 'node:util';
import { handleConversionReview, handleMutatingReview, handleValidatingReview } from 'cluster-api-ts/webhook';
import { converters } from './provider/conversion.js';

/** A review holds an object and its old copy, and the API server takes no object over 3 MiB. */
const MAX_BODY_BYTES = 8 * 2 ** 20;
/** The API server waits no longer than this for a webhook. */
const REQUEST_MILLISECONDS = 30_000;

const { values: options } = parseArgs({
  options: {
    cert: { type: 'string' },
    key: { type: 'string' },
    host: { type: 'string', default: '127.0.0.1' },
    port: { type: 'string', default: '9443' },
    reference: { type: 'string', multiple: true, default: [] },
  },
});
const { cert, key } = options;
if (!cert || !key) {
  console.error('Pass --cert FILE and --key FILE: the API server calls webhooks only over HTTPS.');
  process.exit(2);
}

const referenceVersions: Record<string, string> = Object.fromEntries(options.reference.map((pair) => pair.split('=')));

const handlers = new Map<string | undefined, (body: unknown) => object>([
  ['/convert', (body) => handleConversionReview(body, { referenceVersions, converters })],
  ['/mutate', handleMutatingReview],
  ['/validate', handleValidatingReview],
]);

/** The body, or nothing if it is too large. The excess is read and dropped, so that the client gets its answer. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return size <= MAX_BODY_BYTES ? Buffer.concat(chunks).toString() : undefined;
}

async function answer(request: IncomingMessage): Promise<[code: number, body: string]> {
  const failure = (code: number, message: string): [number, string] => [code, JSON.stringify({ message })];
  // The API server adds a query, such as ?timeout=30s.
  const handler = handlers.get(request.url?.split('?')[0]);
  if (!handler) return failure(404, `The paths are ${[...handlers.keys()].join(', ')}`);
  if (request.method !== 'POST') return failure(405, 'Send a review with POST');
  try {
    const text = Number(request.headers['content-length']) > MAX_BODY_BYTES ? undefined : await readBody(request);
    if (text === undefined) return failure(413, `The body must have at most ${MAX_BODY_BYTES} bytes`);
    return [200, JSON.stringify(handler(JSON.parse(text)))];
  } catch (error) {
    return failure(400, `The body must be a review in JSON: ${error}`);
  }
}

const readCertificate = (): { cert: Buffer; key: Buffer } => ({ cert: readFileSync(cert), key: readFileSync(key) });

const server = createServer(
  { ...readCertificate(), requestTimeout: REQUEST_MILLISECONDS },
  async (request, response) => {
    const [code, body] = await answer(request);
    // A connection that stayed open would hold up the exit.
    if (!server.listening) response.setHeader('connection', 'close');
    response.writeHead(code, { 'content-type': 'application/json' }).end(body);
  },
);

function reloadCertificate(): void {
  try {
    server.setSecureContext(readCertificate());
    console.log('loaded a new certificate');
  } catch (error) {
    // One file is often replaced before the other, whose change brings us back here.
    console.error(`Keeping the old certificate: ${error}`);
  }
}

// Kubernetes renews a mounted Secret by swapping a link, which polling sees and `watch` would not.
for (const file of [cert, key]) watchFile(file, { interval: 1000, persistent: false }, reloadCertificate);

process.once('SIGTERM', () => {
  // This refuses new connections and ends idle ones. The process exits once the last request has its answer.
  server.close();
  console.log('finishing open requests');
  setTimeout(() => process.exit(1), REQUEST_MILLISECONDS).unref();
});

server.listen(Number(options.port), options.host, () => {
  const address = server.address();
  console.log(`listening on https://${options.host}:${typeof address === 'object' ? address?.port : address}`);
});
