// Cluster API's own controller managers, set up from its source tree as its release would set them up.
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

const KUBEADM = {
  bootstrap: { variable: 'KUBEADM_BOOTSTRAP_MANAGER', folder: 'bootstrap/kubeadm/config' },
  controlPlane: { variable: 'KUBEADM_CONTROL_PLANE_MANAGER', folder: 'controlplane/kubeadm/config' },
};

/** The same for kubeadm's two managers. */
export function findKubeadm(env) {
  findClusterApi(env);
  const find = ({ variable, folder }) => {
    if (!existsSync(env[variable] ?? '')) throw new Error(`Set ${variable} to the binary of that manager. ${NEEDS}`);
    return { manager: env[variable], config: join(env.CLUSTER_API_SOURCE, folder) };
  };
  return { bootstrap: find(KUBEADM.bootstrap), controlPlane: find(KUBEADM.controlPlane) };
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

/** Our functions take these gates as on. A stock manager has them off. */
export const FEATURE_GATES = 'ClusterTopology=true,KubeadmBootstrapFormatIgnition=true,MachineTaintPropagation=true';

async function startManager(cluster, binary, port, given) {
  if (!hasOnlyLoopback() && !existsSync(SOCKET_TABLES[0])) throw new Error(EXPOSED);
  const options = {
    'feature-gates': FEATURE_GATES,
    ...given,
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

/** Gives the manager's ServiceAccount, once it has its own rules and those of every role that is labelled for it. */
async function grantRoles({ api }, name, config) {
  const [own] = objectsIn(config, 'rbac/role.yaml');
  const aggregation = join(config, 'rbac/aggregated_role.yaml');
  const [aggregated] = existsSync(aggregation) ? objectsIn(aggregation) : [];
  const labels = aggregated?.aggregationRule.clusterRoleSelectors[0].matchLabels;
  const role = { ...(aggregated ?? own), metadata: { name } };
  const labelled = aggregated ? [{ ...own, metadata: { name: `${name}-own`, labels } }] : [];
  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace: 'default' } };
  const binding = {
    apiVersion: own.apiVersion,
    kind: 'ClusterRoleBinding',
    metadata: { name },
    roleRef: { kind: 'ClusterRole', name },
    subjects: [{ kind: account.kind, ...account.metadata }],
  };
  for (const object of [...labelled, role, account, binding]) await api.create(object);
  await eventually(async () => expect((await api.get(role)).rules).toEqual(expect.arrayContaining(own.rules)));
  return account;
}

/** The CRDs in a folder of manifests, with the contract labels that its kustomization gives them. */
export function crdsIn(config) {
  const [{ labels: [{ pairs } = {}] = [] }] = objectsIn(config, 'crd/kustomization.yaml');
  return readdirSync(join(config, 'crd/bases'))
    .flatMap((file) => objectsIn(config, 'crd/bases', file))
    .map((crd) => ({ ...crd, metadata: { ...crd.metadata, labels: { ...crd.metadata.labels, ...pairs } } }));
}

/** Installs one manager's CRDs, roles and webhooks, and gives it running. `options` are further flags. */
export async function installManager(cluster, name, { manager: binary, config }, options = {}) {
  const [port] = await freePorts(1);
  const at = (path) => ({ ...cluster.clientConfig(path), url: `https://${HOST}:${port}${path}` });

  await cluster.install(crdsIn(config), at('/convert'));
  const kubeconfig = await cluster.kubeconfigFor(await grantRoles(cluster, name, config));
  const manager = await startManager(cluster, binary, port, { kubeconfig, ...options });

  for (const configuration of objectsIn(config, 'webhook/manifests.yaml')) {
    const webhooks = configuration.webhooks.map((one) => ({ ...one, clientConfig: at(one.clientConfig.service.path) }));
    await cluster.api.create({ ...configuration, metadata: { name }, webhooks });
  }
  return manager;
}

/** Installs Cluster API's core in the cluster, and gives its running manager. */
export function startClusterApi(cluster, clusterApi, options) {
  startKubeControllerManager(cluster);
  return installManager(cluster, 'capi-manager', clusterApi, options);
}

/** Installs kubeadm's bootstrap and control plane providers after the core, and gives their running managers. */
export async function startKubeadm(cluster, { bootstrap, controlPlane }, options = {}) {
  return {
    bootstrap: await installManager(cluster, 'kubeadm-bootstrap', bootstrap, options.bootstrap),
    controlPlane: await installManager(cluster, 'kubeadm-control-plane', controlPlane, options.controlPlane),
  };
}
