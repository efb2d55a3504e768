// The three ways in which these programs learn of an API server.
import { KubeConfig } from '@kubernetes/client-node';

/** For `parseArgs`. */
export const CONFIG_OPTIONS = { kubeconfig: { type: 'string' }, 'in-cluster': { type: 'boolean' } } as const;

/** The Pod's ServiceAccount, whose files are under `root`. Its token is read again as it rotates. */
export function inClusterConfig(root = ''): KubeConfig {
  if (!process.env.KUBERNETES_SERVICE_HOST) throw new Error('This is no Pod: KUBERNETES_SERVICE_HOST is not set');
  const config = new KubeConfig();
  config.loadFromCluster(root);
  return config;
}

/** These programs delete Nodes, so they never fall back on whichever cluster is the default. */
export function configFrom(options: { kubeconfig?: string; 'in-cluster'?: boolean }): KubeConfig {
  if (options['in-cluster']) return inClusterConfig();
  if (!options.kubeconfig) {
    console.error('Pass --kubeconfig FILE, for a cluster that you can afford to experiment on, or --in-cluster.');
    process.exit(2);
  }
  const config = new KubeConfig();
  config.loadFromFile(options.kubeconfig);
  return config;
}

/** Whoever can write a Secret must not get to run commands or read files here, so only inline credentials are taken. */
export function workloadConfig(kubeconfig: string): KubeConfig {
  const given = new KubeConfig();
  given.loadFromString(kubeconfig);
  const { server, caData, tlsServerName } = given.getCurrentCluster() ?? { server: '' };
  const { certData, keyData, token } = given.getCurrentUser() ?? { token: undefined };
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: 'workload', server, caData, tlsServerName, skipTLSVerify: false },
    { name: 'workload', certData, keyData, token },
  );
  return config;
}
