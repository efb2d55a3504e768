// A class in v1beta1 whose kinds are all ours, and the judge of its migration.
import { parseAllDocuments, stringify } from 'yaml';
import { compareRenderings } from '../../../src/changes/compare-renderings.js';
import { migrateManifests } from '../../../src/manifests/index.js';
import { renderCluster } from '../../../src/topology/index.js';

const ref = (group, kind, name) => ({ apiVersion: `${group}.cluster.x-k8s.io/v1beta1`, kind, name });
const REFS = {
  plane: ref('controlplane', 'KubeadmControlPlaneTemplate', 'plane'),
  join: ref('bootstrap', 'KubeadmConfigTemplate', 'join'),
  cluster: ref('infrastructure', 'DockerClusterTemplate', 'cluster'),
  machine: ref('infrastructure', 'DockerMachineTemplate', 'machine'),
};
const MATCHES = { plane: { controlPlane: true }, join: { machineDeploymentClass: { names: ['general'] } } };
const ROOTS = { plane: '/spec/template/spec/kubeadmConfigSpec', join: '/spec/template/spec' };

export const KUBELET = 'joinConfiguration/nodeRegistration/kubeletExtraArgs';
export const API_SERVER = 'clusterConfiguration/apiServer';
export const CONFIG = { joinConfiguration: { nodeRegistration: { kubeletExtraArgs: { 'max-pods': '110', v: '2' } } } };

export const add = (path, value) => ({ op: 'add', path, value });
export const remove = (path) => ({ op: 'remove', path });
export const fromVariable = (path, variable) => ({ op: 'add', path, valueFrom: { variable } });
export const fromTemplate = (path, template) => ({ op: 'add', path, valueFrom: { template } });

const text = { type: 'string' };
const object = (properties, required) => ({ type: 'object', properties, required });
const file = object({ path: text, content: text, append: { type: 'boolean' } }, ['path']);

export const VARIABLES = {
  word: { ...text, default: 'north' },
  maybe: { ...text, default: '' },
  one: { type: 'boolean', default: false },
  two: { type: 'boolean', default: false },
  commands: { type: 'array', items: text, default: [] },
  files: { type: 'array', items: file, default: [] },
  file: { ...file, default: { path: '/etc/motd' } },
  flags: { type: 'object', additionalProperties: text, default: {} },
  dns: { ...object({ imageTag: text }), default: {} },
  anything: { type: 'array', items: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
};

/** A path without a leading slash starts at the kubeadm config. */
export function patch(jsonPatches, { enabledIf, targets = ['join'] } = {}) {
  const definitions = targets.map((target) => ({
    selector: { apiVersion: REFS[target].apiVersion, kind: REFS[target].kind, matchResources: MATCHES[target] },
    jsonPatches: jsonPatches.map((one) => ({ ...one, path: one.path.replace(/^(?!\/)/, `${ROOTS[target]}/`) })),
  }));
  return { enabledIf, definitions };
}

/** The class first, and then its templates. */
export function classWith(patches, config = CONFIG) {
  const template = ({ name, ...type }, spec) => ({ ...type, metadata: { name }, spec: { template: { spec } } });
  const general = { bootstrap: { ref: REFS.join }, infrastructure: { ref: REFS.machine } };
  const spec = {
    infrastructure: { ref: REFS.cluster },
    controlPlane: { ref: REFS.plane, machineInfrastructure: { ref: REFS.machine } },
    workers: { machineDeployments: [{ class: 'general', template: general }] },
    variables: Object.entries(VARIABLES).map(([name, openAPIV3Schema]) => ({
      name,
      required: false,
      schema: { openAPIV3Schema },
    })),
    patches: patches.map((one, index) => ({ name: `patch-${index}`, ...one })),
  };
  const objects = [
    { apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'ClusterClass', metadata: { name: 'class' }, spec },
    template(REFS.join, config),
    template(REFS.plane, { kubeadmConfigSpec: config }),
    template(REFS.cluster, { loadBalancer: { imageTag: 'v1' } }),
    template(REFS.machine, { customImage: 'node' }),
  ];
  return JSON.parse(JSON.stringify(objects));
}

export function clusterWith(values = {}) {
  const topology = {
    classRef: { name: 'class' },
    version: 'v1.33.1',
    controlPlane: { replicas: 1 },
    workers: { machineDeployments: [{ class: 'general', name: 'web', replicas: 1 }] },
    variables: Object.entries({ word: 'north', ...values }).map(([name, value]) => ({ name, value })),
  };
  return { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Cluster', metadata: { name: 'prod' }, spec: { topology } };
}

export const textOf = (objects) => objects.map((one) => stringify(one, { version: '1.1' })).join('---\n');

export function migrate(objects, options, print = textOf) {
  const [{ text, findings }] = migrateManifests([{ path: 'class.yaml', text: print(objects) }], options);
  const migrated = parseAllDocuments(text, { version: '1.1' }).map((document) => document.toJS());
  const { patches = [] } = migrated[0].spec;
  const relative = ({ path, ...rest }) => ({
    ...rest,
    path: path.replace(/^\/spec\/template\/spec\/(kubeadmConfigSpec\/)?/, ''),
  });
  return {
    text,
    migrated,
    patches,
    operations: patches.flatMap(({ definitions = [] }) =>
      definitions.flatMap(({ jsonPatches }) => jsonPatches.map(relative)),
    ),
    left: findings.filter(({ level }) => level !== 'note'),
    notes: findings.filter(({ level, object }) => level === 'note' && object.startsWith('ClusterClass')),
  };
}

/** What would happen to the Cluster. `undefined` if the old class could not make it. */
export function effectOn(cluster, before, after) {
  const [old, next] = [before, after].map((objects) => renderCluster(cluster, objects));
  return old.ok ? [...next.issues, ...compareRenderings(old, next)] : undefined;
}
