// Cluster API's own controller manager, set up from its source tree as its release would set it up.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { eventually } from '../e2e/cluster.js';
import { findProgram, flags, freePorts, HOST, launch } from '../e2e/processes.js';

const NEEDS =
  "This suite runs Cluster API's own controller. Set CLUSTER_API_MANAGER to the binary of its core manager (v1.13 or " +
  'later), and CLUSTER_API_SOURCE to the source tree of the same version, for its CRDs, roles and webhooks.';

/** The manager's binary and its folder of manifests. */
export function findClusterApi({ CLUSTER_API_MANAGER: manager, CLUSTER_API_SOURCE: source }) {
  if (!manager || !source) throw new Error(NEEDS);
  if (!existsSync(manager)) throw new Error(`${manager} does not exist. ${NEEDS}`);
  // The folder moved in v1.14.
  const config = ['core/config', 'config']
    .map((name) => join(source, name))
    .find((one) => existsSync(join(one, 'crd/bases')));
  if (!config) throw new Error(`${source} has no config/crd/bases. ${NEEDS}`);
  return { manager, config };
}

function objectsIn(...path) {
  return parseAllDocuments(readFileSync(join(...path), 'utf8')).flatMap((document) => document.toJS() ?? []);
}

/** Whether a socket on this port is bound to anything but 127.0.0.1. The tables write addresses in hex. */
export function isExposed(socketTables, port) {
  const LISTENING = '0A';
  return socketTables.split('\n').some((line) => {
    const [, local = '', , state] = line.trim().split(/\s+/);
    const [address, hexPort] = local.split(':');
    return state === LISTENING && Number.parseInt(hexPort, 16) === port && address !== '0100007F';
  });
}

const SOCKET_TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];
const EXPOSED =
  "Cluster API's manager serves its webhooks on every interface, and has no flag for that. Run this suite where " +
  '127.0.0.1 is the only one. `npm run test:cluster-api` sees to that on Linux, if `unshare` and `ip` work without root.';

const hasOnlyLoopback = () =>
  Object.values(networkInterfaces())
    .flat()
    .every(({ internal }) => internal);

async function startManager(cluster, binary, port, kubeconfig) {
  if (!hasOnlyLoopback() && !existsSync(SOCKET_TABLES[0])) throw new Error(EXPOSED);
  const options = {
    kubeconfig,
    'webhook-port': port,
    'webhook-cert-dir': cluster.folder,
    // These two would listen on every interface. With 0 they do not listen at all.
    'health-addr': 0,
    'diagnostics-address': 0,
  };
  const manager = cluster.keep(launch(binary, flags(options)));
  await manager.until(() => manager.stderr.includes('Serving webhook server'));
  if (hasOnlyLoopback()) return manager;

  const tables = SOCKET_TABLES.filter(existsSync).map((file) => readFileSync(file, 'utf8'));
  if (!isExposed(tables.join('\n'), port)) return manager;
  await manager.stop();
  throw new Error(EXPOSED);
}

/** Garbage collection and the aggregation of roles are its work. It serves nothing. */
function startKubeControllerManager({ keep, kubeconfig }) {
  const options = {
    kubeconfig,
    controllers: 'garbage-collector-controller,clusterrole-aggregation-controller',
    'bind-address': HOST,
    'secure-port': 0,
    'leader-elect': false,
  };
  keep(launch(findProgram('kube-controller-manager'), flags(options)));
}

/** Gives the manager's ServiceAccount, once it has the rules of every role that is labelled for it. */
async function grantRoles({ api }, config) {
  const [aggregated] = objectsIn(config, 'rbac/aggregated_role.yaml');
  const [own] = objectsIn(config, 'rbac/role.yaml');
  const labels = aggregated.aggregationRule.clusterRoleSelectors[0].matchLabels;
  const metadata = { name: 'capi-manager', namespace: 'default' };
  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata };
  const binding = {
    apiVersion: own.apiVersion,
    kind: 'ClusterRoleBinding',
    metadata: { name: metadata.name },
    roleRef: { kind: 'ClusterRole', name: aggregated.metadata.name },
    subjects: [{ kind: account.kind, ...metadata }],
  };
  for (const object of [{ ...own, metadata: { ...own.metadata, labels } }, aggregated, account, binding]) {
    await api.create(object);
  }
  await eventually(async () => expect((await api.get(aggregated)).rules).toEqual(expect.arrayContaining(own.rules)));
  return account;
}

/** Installs Cluster API in the cluster, and gives its running manager. */
export async function startClusterApi(cluster, { manager: binary, config }) {
  const [port] = await freePorts(1);
  const at = (path) => ({ ...cluster.clientConfig(path), url: `https://${HOST}:${port}${path}` });

  const crds = readdirSync(join(config, 'crd/bases')).flatMap((file) => objectsIn(config, 'crd/bases', file));
  await cluster.install(crds, at('/convert'));
  startKubeControllerManager(cluster);
  const kubeconfig = await cluster.kubeconfigFor(await grantRoles(cluster, config));
  const manager = await startManager(cluster, binary, port, kubeconfig);

  for (const configuration of objectsIn(config, 'webhook/manifests.yaml')) {
    const webhooks = configuration.webhooks.map((one) => ({ ...one, clientConfig: at(one.clientConfig.service.path) }));
    await cluster.api.create({ ...configuration, webhooks });
  }
  return manager;
}
