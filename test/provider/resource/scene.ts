// The inputs of planInfraMachine and planInfraCluster, and a way to carry a plan's writes out on them.
import { defineInfraCluster, defineInfraMachine } from 'cluster-api-ts/contract';
import { planInfraCluster, planInfraMachine } from 'cluster-api-ts/provider';
import { applyWrites, buildCluster, buildMachine, createStore, listObjects, withInfra } from 'cluster-api-ts/testing';
import { expect } from 'vitest';
import { clock, merged, NOW } from '../../support/objects.js';

const api = { group: 'acme.example', version: 'v1', spec: {} };
export const AcmeMachine = defineInfraMachine({ ...api, kind: 'AcmeMachine' });
export const AcmeCluster = defineInfraCluster({ ...api, kind: 'AcmeCluster' });
export const kinds = [AcmeMachine, AcmeCluster];

export const REQUESTED_AT = 'cluster-api-ts/requested-at';
export const DELETING = { metadata: { deletionTimestamp: NOW } };
export const annotated = (key, value = '') => ({ metadata: { annotations: { [key]: value } } });
export const secondsLater = (seconds) => ({ now: new Date(Date.parse(NOW) + seconds * 1000) });

export const bare = ({ apiVersion, kind }, metadata = {}) => ({ apiVersion, kind, metadata, spec: {} });
export const instance = (changes = {}) => merged({ name: 'worker', providerID: 'acme://i-1' }, changes);
export const network = { isReady: true, endpoint: { host: 'lb.example', port: 6443 } };

export function machineScene(changes = {}) {
  const [machine, infraMachine] = withInfra(
    buildMachine(),
    bare(AcmeMachine, { finalizers: ['acme.example/instances'] }),
  );
  return merged({ infraMachine, machine, cluster: buildCluster(), instances: [] }, changes);
}

export function clusterScene(changes = {}) {
  const held = bare(AcmeCluster, { finalizers: ['acme.example/infrastructure'] });
  const [cluster, infraCluster] = withInfra(buildCluster({ status: undefined }), held);
  return { infrastructure: undefined, ...merged({ infraCluster, cluster, machines: [], machinePools: [] }, changes) };
}

/** Plans until nothing is left to write. Gives the scene as it then is, its object, and every call to the cloud. */
export function settle(scene, options = clock) {
  const [key, plan] = 'infraMachine' in scene ? ['infraMachine', planInfraMachine] : ['infraCluster', planInfraCluster];
  const { kind } = scene[key];
  const calls = [];
  let store = createStore([scene[key]], clock);
  for (let round = 0; round < 5; round++) {
    const [object] = listObjects(store, kind);
    if (!object) return { calls };
    const { writes, requeueAfterSeconds, terminate = [], ...others } = plan({ ...scene, [key]: object }, options);
    calls.push(...Object.keys(others), ...terminate.map(({ providerID }) => `terminate ${providerID}`));
    if (writes.length === 0) return { scene: { ...scene, [key]: object }, object, calls, requeueAfterSeconds };
    const result = applyWrites(store, writes, { ...options, kinds });
    expect(result.refusal).toBeUndefined();
    store = result.store;
  }
  return expect.fail('the plans did not settle');
}
