// A class with its templates and a Cluster, and the parts of a cluster without a class.
import { BOOTSTRAP, CLUSTER, CONTROL_PLANE, INFRA, merged } from '../support/objects.js';

const builder =
  (group, kind, name, spec) =>
  (changes = {}) =>
    merged({ apiVersion: `${group}/v1beta2`, kind, metadata: { name, namespace: 'demo' }, spec }, changes);

export const named = (name) => ({ metadata: { name } });

const templateSpec = (spec) => ({ template: { spec } });
const commands = { preKubeadmCommands: ['first'] };

export const site = builder(INFRA, 'DevClusterTemplate', 'site', templateSpec({ backend: { docker: {} } }));
export const plane = builder(
  CONTROL_PLANE,
  'KubeadmControlPlaneTemplate',
  'plane',
  templateSpec({ kubeadmConfigSpec: commands }),
);
export const host = builder(
  INFRA,
  'DevMachineTemplate',
  'host',
  templateSpec({ backend: { docker: { customImage: 'node:1' } } }),
);
export const join = builder(BOOTSTRAP, 'KubeadmConfigTemplate', 'join', templateSpec(commands));
export const templates = [site(), plane(), host(), join()];

export const holderOf = ({ apiVersion, kind, metadata }) => ({
  templateRef: { apiVersion, kind, name: metadata.name },
});
export const referenceTo = ({ apiVersion, kind, metadata }) => ({
  apiGroup: apiVersion.split('/')[0],
  kind,
  name: metadata.name,
});

export const workerClass = (changes = {}) =>
  merged({ class: 'general', bootstrap: holderOf(join()), infrastructure: holderOf(host()) }, changes);

export const variable = (name, openAPIV3Schema, required = false) => ({ name, required, schema: { openAPIV3Schema } });

/** A patch of the workers' bootstrap template. */
export const patch = (operation, more = {}) => ({
  name: 'site-rules',
  definitions: [
    {
      selector: {
        apiVersion: join().apiVersion,
        kind: join().kind,
        matchResources: { machineDeploymentClass: { names: ['general'] } },
      },
      jsonPatches: [{ op: 'add', path: '/spec/template/spec/preKubeadmCommands/-', ...operation }],
    },
  ],
  ...more,
});

export const printing = (template) => ({ valueFrom: { template } });

export const standard = builder(CLUSTER, 'ClusterClass', 'standard', {
  infrastructure: holderOf(site()),
  controlPlane: { ...holderOf(plane()), machineInfrastructure: holderOf(host()) },
  workers: { machineDeployments: [workerClass()] },
  variables: [
    variable('region', { type: 'string', enum: ['north', 'south'], default: 'north' }),
    variable('audit', { type: 'boolean' }),
    variable('owner', { type: 'string' }),
  ],
  patches: [patch(printing('region {{ .region }}'))],
});

export const withPatches = (...patches) => standard({ spec: { patches } });

export const web = (changes = {}) => ({
  workers: { machineDeployments: [{ class: 'general', name: 'web', replicas: 2, ...changes }] },
});

const baseTopology = { classRef: { name: 'standard' }, version: 'v1.33.1', controlPlane: { replicas: 3 }, ...web() };
const cluster = builder(CLUSTER, 'Cluster', 'shop', { topology: baseTopology });
export const shop = (topology = {}, changes = {}) => merged(cluster({ spec: { topology } }), changes);
export const setting = (values) => ({ variables: Object.entries(values).map(([name, value]) => ({ name, value })) });

export const deployment = builder(CLUSTER, 'MachineDeployment', 'workers', {
  clusterName: 'shop',
  replicas: 2,
  selector: { matchLabels: { group: 'a' } },
  template: {
    metadata: { labels: { group: 'a' } },
    spec: {
      clusterName: 'shop',
      version: 'v1.33.1',
      bootstrap: { configRef: referenceTo(join()) },
      infrastructureRef: referenceTo(host()),
    },
  },
});

export const controlPlane = builder(CONTROL_PLANE, 'KubeadmControlPlane', 'main', {
  replicas: 3,
  version: 'v1.33.1',
  machineTemplate: { spec: { infrastructureRef: referenceTo(host()) } },
  kubeadmConfigSpec: commands,
});

export const healthCheck = builder(CLUSTER, 'MachineHealthCheck', 'health', {
  clusterName: 'shop',
  selector: { matchLabels: { group: 'a' } },
});
