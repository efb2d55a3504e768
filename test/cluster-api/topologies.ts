// Creating a Cluster from a class under the real managers, and reading back what they make of it.
import { setTimeout } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { pluralOf } from '../../src/json/text.js';
import { collectionOf, inVersion } from '../e2e/client.js';
import { CORE } from '../topology/providers.js';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

/** Many clusters share a small machine here, so this asks seldom and waits long. */
export const eventually = (check) => vi.waitFor(check, { timeout: 600_000, interval: 1500 });
export const PATIENT = { timeout: 3_600_000 };

export const conditionOf = (object, type) => object.status?.conditions?.find((one) => one.type === type);

/** Creates each object. Gives the server's message if it refuses one. */
export async function createAll(api, objects) {
  for (const name of new Set(objects.map(({ metadata }) => metadata.namespace))) {
    await api.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
  }
  for (const object of objects) {
    const answer = await api.send('POST', `${collectionOf(object)}?fieldValidation=Strict`, object);
    if (answer.code >= 300) return answer.body.message;
    if (object.kind === 'ClusterClass') await classIsRead(api, object);
  }
}

export function classIsRead(api, clusterClass) {
  return eventually(async () => {
    const { metadata, status } = await api.get(inVersion(clusterClass, 'v1beta2'));
    expect(status?.observedGeneration).toBe(metadata.generation);
  });
}

/** Waits for the controller's first pass over a new Cluster. Gives its message if the topology stalls. */
export async function stallOf(api, cluster) {
  const look = () =>
    eventually(async () => {
      const stored = await api.get(inVersion(cluster, 'v1beta2'));
      const { reason, message } = conditionOf(stored, 'TopologyReconciled');
      // Workers that the first pass could not create then wait for the control plane, which hides the fault.
      if (reason === 'ReconcileFailed' || message.includes('creation deferred')) return message;
      expect(stored.spec.controlPlaneRef).toBeDefined();
    });
  if (!(await look())) return undefined;
  // The controller's cache may have been behind.
  await setTimeout(2000);
  return look();
}

// A CRD is large, and costs the server more than all else that is asked here.
const storedVersions = new Map();

async function storedVersionOf(api, name) {
  if (!storedVersions.has(name)) {
    const { spec } = await api.must('GET', `${CRDS}/${name}`);
    storedVersions.set(name, spec.versions.find(({ storage }) => storage).name);
  }
  return storedVersions.get(name);
}

/** The object that a reference of either contract names, in the version that is stored. */
export async function follow(api, { apiGroup, apiVersion, kind, name }, namespace) {
  const group = apiGroup ?? apiVersion.split('/')[0];
  const version = await storedVersionOf(api, `${pluralOf(kind.toLowerCase())}.${group}`);
  return api.get({ apiVersion: `${group}/${version}`, kind, metadata: { name, namespace } });
}

export async function listOf(api, kind, namespace) {
  return (await api.must('GET', collectionOf({ apiVersion: `${CORE}/v1beta2`, kind, metadata: { namespace } }))).items;
}

/** The objects of a Cluster, by the `id` of their parts. */
export async function partsOf(api, given) {
  const { namespace } = given.metadata;
  const get = (reference) => follow(api, reference, namespace);
  const list = (kind) => listOf(api, kind, namespace);
  const cluster = await api.get(inVersion(given, 'v1beta2'));
  const checks = await list('MachineHealthCheck');
  const checkOf = ({ metadata }) => checks.find((check) => check.metadata.name === metadata.name);
  const controlPlane = await get(cluster.spec.controlPlaneRef);
  const { machineTemplate } = controlPlane.spec;
  const machines = machineTemplate?.spec?.infrastructureRef ?? machineTemplate?.infrastructureRef;
  const parts = {
    cluster,
    infrastructure: await get(cluster.spec.infrastructureRef),
    controlPlane,
    'controlPlane.infrastructure': machines && (await get(machines)),
    'controlPlane.healthCheck': checkOf(controlPlane),
  };
  for (const [role, label] of [
    ['machineDeployment', 'deployment-name'],
    ['machinePool', 'pool-name'],
  ]) {
    for (const worker of await list(role.replace('m', 'M'))) {
      const id = `${role}[${worker.metadata.labels[`topology.${CORE}/${label}`]}]`;
      const { bootstrap, infrastructureRef } = worker.spec.template.spec;
      parts[id] = worker;
      parts[`${id}.bootstrap`] = await get(bootstrap.configRef);
      parts[`${id}.infrastructure`] = await get(infrastructureRef);
      if (role === 'machineDeployment') parts[`${id}.healthCheck`] = checkOf(worker);
    }
  }
  return Object.fromEntries(Object.entries(parts).filter(([, object]) => object));
}
