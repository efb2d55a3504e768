// A real etcd and kube-apiserver on 127.0.0.1, and the example programs that talk to them.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { BOOTSTRAP, INFRA } from '../support/objects.js';
import { scratchFolder } from '../support/run.js';
import { collectionOf, createClient, pathOf } from './client.js';
import { findProgram, flags, freePorts, HOST, launch, launchExample, makeCertificate } from './processes.js';

/** The limit is for a small, busy machine. A check that holds ends the wait at once. */
export const eventually = (check) => vi.waitFor(check, { timeout: 300_000, interval: 250 });

function kubeconfigOf(server, ca, token) {
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority-data': ca.toString('base64') } }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  });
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
    'client-ca-file': cert,
    'authorization-mode': 'RBAC',
    'service-account-issuer': `https://${HOST}`,
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
  };
  programs.push(launch(etcd, flags(etcdOptions)), launch(apiServer, flags(serverOptions)));
  const origin = `https://${HOST}:${port}`;
  const api = createClient(origin, ca, token);
  await programs.at(-1).until(() => api.must('GET', '/readyz').catch(() => false));

  /** Stops the program with the cluster. */
  function keep(program) {
    programs.push(program);
    return program;
  }

  function writeKubeconfig(name, secret) {
    const file = join(folder, `${name}.kubeconfig`);
    writeFileSync(file, kubeconfigOf(origin, ca, secret));
    return file;
  }

  /** The file with which a program acts as this ServiceAccount. */
  async function kubeconfigFor(account) {
    const { status } = await api.must('POST', `${pathOf(account)}/token`, { spec: {} });
    return writeKubeconfig(account.metadata.name, status.token);
  }

  /** Starts a program of docs/examples, and waits for its first line. */
  async function runExample(file, ...args) {
    const program = keep(launchExample(file, args));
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
  const kubeconfig = writeKubeconfig('admin', token);
  const webhook = createClient(webhookUrl, ca);
  return { api, webhook, folder, port, clientConfig, kubeconfig, kubeconfigFor, install, keep, runExample };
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
    for (const program of programs.reverse()) await program.stop();
    for (const client of [cluster.api, cluster.webhook]) client?.close();
  });
  return cluster;
}
