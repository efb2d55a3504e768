// Cluster API's conversion webhook writes some objects even when they are empty, and patches rely on finding them.
import { type Fields, fieldsOf, getIn, isFields } from '../../json/read.js';
import { setIn } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';

const IN_EVERY_TEMPLATE: readonly string[] = ['spec', 'spec.template', 'spec.template.metadata', 'spec.template.spec'];

const KUBEADM: readonly string[] = [
  'clusterConfiguration.apiServer',
  'clusterConfiguration.controllerManager',
  'clusterConfiguration.dns',
  'clusterConfiguration.etcd',
  'clusterConfiguration.networking',
  'clusterConfiguration.scheduler',
  'initConfiguration.localAPIEndpoint',
  'initConfiguration.nodeRegistration',
  'joinConfiguration.controlPlane.localAPIEndpoint',
  'joinConfiguration.discovery',
  'joinConfiguration.discovery.file.kubeConfig.user',
  'joinConfiguration.nodeRegistration',
];

/** Below `spec.template.spec`, parents first. */
const IN_SPEC: Readonly<Partial<Record<Kind, readonly string[]>>> = {
  KubeadmConfigTemplate: KUBEADM,
  KubeadmControlPlaneTemplate: [
    'machineTemplate.metadata',
    'kubeadmConfigSpec',
    ...KUBEADM.map((path) => `kubeadmConfigSpec.${path}`),
  ],
  DockerClusterTemplate: ['controlPlaneEndpoint', 'loadBalancer'],
  DockerMachinePoolTemplate: ['template'],
  DevClusterTemplate: ['controlPlaneEndpoint', 'backend', 'backend.docker.loadBalancer'],
  DevMachineTemplate: ['backend'],
};

/** A v1beta1 template with each such object whose parent is there. */
export function withEmptyObjects(template: Fields, kind: Kind): Fields {
  const paths = [...IN_EVERY_TEMPLATE, ...(IN_SPEC[kind] ?? []).map((path) => `spec.template.spec.${path}`)];
  let filled = template;
  for (const keys of paths.map((path) => path.split('.'))) {
    if (isFields(getIn(filled, keys.slice(0, -1)))) filled = setIn(filled, keys, fieldsOf(getIn(filled, keys) ?? {}));
  }
  return filled;
}
