import { readFileSync } from 'node:fs';
import { convert } from 'cluster-api-ts';
import { frozen } from './assert.js';

/** The objects of a file in fixtures/clusters. */
export const recorded = (name) =>
  frozen(readFileSync(`test/fixtures/clusters/${name}.jsonl`, 'utf8').trim().split('\n').map(JSON.parse));

export const ofKind = (objects, kind) => objects.filter((object) => object.kind === kind);

/** A recorded pool with its parts, as `poolHealth` takes them. Its Nodes came from a list, and have no kind. */
export function recordedPool(name) {
  const [machinePool, infraMachinePool, ...rest] = recorded(`pool-${name}`);
  return { machinePool, infraMachinePool, machines: ofKind(rest, 'Machine'), nodes: ofKind(rest, undefined) };
}

const groups = ['infrastructure', 'bootstrap', 'controlplane'];
const referenceVersions = Object.fromEntries(groups.map((group) => [`${group}.cluster.x-k8s.io`, 'v1alpha1']));

/** Cluster API's own objects in v1beta1, and any other as it is. */
export const inV1Beta1 = (object) =>
  object.apiVersion?.endsWith('/v1beta2') ? convert(object, 'v1beta1', { referenceVersions }) : object;
