// A real etcd and kube-apiserver on 127.0.0.1, and the example programs that talk to them.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { BOOTSTRAP, INFRA } from '../support/objects.js';
import { example, outputOf, scratchFolder } from '../support/run.js';
import { collectionOf, createClient } from './client.js';
import { findProgram, freePorts, launch } from './processes.js';

const HOST = '127.0.0.1';
const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

function makeCertificate(folder) {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
  const subject = ['-subj', `/CN=${HOST}`, '-addext', `subjectAltName=IP:${HOST}`];
  outputOf(findProgram('openssl'), [
    'req',
    '-x509',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-out',
    cert,
    '-keyout',
    key,
    ...subject,
  ]);
  return { cert, key, ca: readFileSync(cert) };
}

function writeKubeconfig(file, server, cert, token) {
  const config = {
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority': cert } }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  };
  writeFileSync(file, JSON.stringify(config));
  return file;
}

async function start(folder, programs) {
  const [etcd, apiServer] = ['etcd', 'kube-apiserver'].map(findProgram);
  const { cert, key, ca } = makeCertificate(folder);
  const [clientPort, peerPort, port] = await freePorts(3);
  const [clientUrl, peerUrl] = [clientPort, peerPort].map((one) => `http://${HOST}:${one}`);
  const [token, tokens] = [randomUUID(), join(folder, 'tokens.csv')];
  writeFileSync(tokens, `${token},admin,admin,system:masters\n`);

  const etcdOptions = {
    'data-dir': join(folder, 'etcd'),
    'listen-client-urls': clientUrl,
    'advertise-client-urls': clientUrl,
    'listen-peer-urls': peerUrl,
    'initial-advertise-peer-urls': peerUrl,
    'initial-cluster': `default=${peerUrl}`,
  };
  const serverOptions = {
    'etcd-servers': clientUrl,
    'bind-address': HOST,
    'advertise-address': HOST,
    'secure-port': port,
    'endpoint-reconciler-type': 'none',
    'tls-cert-file': cert,
    'tls-private-key-file': key,
    'token-auth-file': tokens,
    'service-account-issuer': `https://${HOST}`,
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
  };
  programs.push(launch(etcd, flags(etcdOptions)), launch(apiServer, flags(serverOptions)));
  const origin = `https://${HOST}:${port}`;
  const api = createClient(origin, ca, token);
  await programs.at(-1).until(() => api.must('GET', '/readyz').catch(() => false));

  /** Starts a program of docs/examples, and waits for its first line. tsx passes SIGTERM on to it. */
  async function runExample(file, ...args) {
    const program = launch(process.execPath, [...example(file), ...args], 'SIGTERM');
    programs.push(program);
    await program.until(() => program.stdout.includes('\n'));
    return program;
  }

  /** Creates the CRDs and waits until they are served. With `converter`, they convert through that webhook. */
  async function install(crds, converter) {
    const webhook = { clientConfig: converter, conversionReviewVersions: ['v1'] };
    const conversion = converter && { strategy: 'Webhook', webhook };
    for (const crd of crds) {
      await api.must('POST', `${collectionOf(crd)}?fieldValidation=Strict`, {
        ...crd,
        spec: { ...crd.spec, conversion },
      });
    }
    for (const { spec } of crds) {
      const { name } = spec.versions.find(({ storage }) => storage);
      await eventually(() => api.must('GET', `/apis/${spec.group}/${name}/${spec.names.plural}`));
    }
  }

  const references = [INFRA, BOOTSTRAP].map((group) => `--reference=${group}=v1beta2`);
  const { stdout } = await runExample('webhook-server.ts', ...flags({ cert, key, port: 0 }), ...references);
  const [webhookUrl] = /https:\S+/.exec(stdout);
  const clientConfig = (path) => ({ url: webhookUrl + path, caBundle: ca.toString('base64') });
  const kubeconfig = writeKubeconfig(join(folder, 'kubeconfig'), origin, cert, token);
  return { api, webhook: createClient(webhookUrl, ca), clientConfig, kubeconfig, install, runExample };
}

/** A cluster for the tests of one file or suite, with these CRDs. They convert through our webhook, unless told not to. */
export function useCluster(crds, { converts = true } = {}) {
  const folder = scratchFolder();
  const cluster = {};
  const programs = [];

  beforeAll(async () => {
    Object.assign(cluster, await start(folder, programs));
    await cluster.install(crds, converts ? cluster.clientConfig('/convert') : undefined);
  });

  afterAll(async () => {
    for (const client of [cluster.api, cluster.webhook]) client?.close();
    for (const program of programs.reverse()) await program.stop();
  });
  return cluster;
}
