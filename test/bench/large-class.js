// A class with many patches, and its Clusters.
import { received } from './support.js';

const GROUP = 'cluster.x-k8s.io';
export const PATCHES = 30;

const object = (group, kind, name, spec) => ({
  apiVersion: `${group}${GROUP}/v1beta2`,
  kind,
  metadata: { name, namespace: 'default' },
  spec,
});

const template = (group, kind, spec) => object(group, `${kind}Template`, 'standard', { template: { spec } });
const holder = ({ apiVersion, kind }) => ({ templateRef: { apiVersion, kind, name: 'standard' } });

const kubeadm = { preKubeadmCommands: ['true'], files: [{ path: '/etc/motd', content: 'hello' }] };
export const site = template('infrastructure.', 'DevCluster', { backend: { docker: {} } });
const node = template('infrastructure.', 'DevMachine', { backend: { docker: { customImage: 'node' } } });
const plane = template('controlplane.', 'KubeadmControlPlane', { kubeadmConfigSpec: kubeadm });
const join = template('bootstrap.', 'KubeadmConfig', kubeadm);

/** Each patch has a condition, and changes the control plane and both deployments: by a value, a variable or a template. */
function patch(index) {
  const name = `setting${index}`;
  const operation = [
    { path: 'preKubeadmCommands/-', value: `step ${index}` },
    { path: 'preKubeadmCommands/-', valueFrom: { variable: name } },
    {
      path: 'files/-',
      valueFrom: { template: `path: /etc/${name}\ncontent: {{ .builtin.cluster.name }} {{ .${name} | upper }}` },
    },
  ][index % 3];
  const definition = ({ apiVersion, kind }, matchResources, root) => ({
    selector: { apiVersion, kind, matchResources },
    jsonPatches: [{ ...operation, op: 'add', path: `/spec/template/spec/${root}${operation.path}` }],
  });
  const definitions = [
    definition(plane, { controlPlane: true }, 'kubeadmConfigSpec/'),
    definition(join, { machineDeploymentClass: { names: ['general'] } }, ''),
  ];
  return { name, enabledIf: `{{ ne .${name} "" }}`, definitions };
}

const patches = Array.from({ length: PATCHES }, (_, index) => patch(index));
const schema = { openAPIV3Schema: { type: 'string', default: 'on' } };
export const clusterClass = object('', 'ClusterClass', 'standard', {
  infrastructure: holder(site),
  controlPlane: { ...holder(plane), machineInfrastructure: holder(node) },
  workers: { machineDeployments: [{ class: 'general', bootstrap: holder(join), infrastructure: holder(node) }] },
  variables: patches.map(({ name }) => ({ name, required: false, schema })),
  patches,
});
export const objects = received([clusterClass, site, node, plane, join]);

export function cluster(index) {
  const machineDeployments = ['web', 'batch'].map((name) => ({ class: 'general', name, replicas: 3 }));
  const topology = { classRef: { name: 'standard' }, version: 'v1.33.1', workers: { machineDeployments } };
  return received(object('', 'Cluster', `shop-${index}`, { topology }));
}
