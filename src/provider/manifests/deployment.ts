import { controllerNameOf, namespaced, type Provider, type ProviderComponent, providerLabelOf } from './component.js';
import { type Webhooks, webhookNameOf } from './webhooks.js';

/** Distroless images have this user. Any number but 0 would do. */
const NON_ROOT_USER = 65_532;

interface Controller {
  image: string;
  args: readonly string[];
  webhooks: Webhooks | undefined;
}

/** It meets the `restricted` Pod Security Standard, and can write only to /tmp. */
function containerOf({ image, args, webhooks }: Controller): object {
  const certificate = webhooks ? [{ name: 'certificate', mountPath: '/etc/webhook', readOnly: true }] : [];
  return {
    // clusterctl looks for this name.
    name: 'manager',
    image,
    ...(args.length > 0 && { args: [...args] }),
    ...(webhooks && {
      ports: [{ name: 'webhook', containerPort: webhooks.port }],
      readinessProbe: { tcpSocket: { port: webhooks.port } },
    }),
    volumeMounts: [{ name: 'tmp', mountPath: '/tmp' }, ...certificate],
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
  };
}

export function deploymentOf(provider: Provider, controller: Controller): ProviderComponent {
  const name = controllerNameOf(provider);
  const certificate = controller.webhooks
    ? [{ name: 'certificate', secret: { secretName: webhookNameOf(provider) } }]
    : [];
  const pod = {
    serviceAccountName: name,
    containers: [containerOf(controller)],
    volumes: [{ name: 'tmp', emptyDir: {} }, ...certificate],
    securityContext: { runAsNonRoot: true, runAsUser: NON_ROOT_USER, seccompProfile: { type: 'RuntimeDefault' } },
    // A management cluster may have no other Node yet.
    tolerations: [{ key: 'node-role.kubernetes.io/control-plane', effect: 'NoSchedule' }],
  };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: namespaced(provider, name),
    spec: {
      // One copy at a time, also during an upgrade, so that the controller needs no leader election.
      replicas: 1,
      strategy: { type: 'Recreate' },
      selector: { matchLabels: providerLabelOf(provider) },
      template: { metadata: { labels: providerLabelOf(provider) }, spec: pod },
    },
  };
}
