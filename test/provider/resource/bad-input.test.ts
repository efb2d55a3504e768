// A wrong value at each place of the input gives an error with a path, or a plan that destroys nothing and leaks nothing.
import { planInfraCluster, planInfraMachine } from 'cluster-api-ts/provider';
import { buildMachine, buildMachinePool } from 'cluster-api-ts/testing';
import { expect, test } from 'vitest';
import { sweep } from '../../support/depth.js';
import { merged, NOW } from '../../support/objects.js';
import { faultsOf } from '../wrong-values.js';
import { annotated, clusterScene, DELETING, instance, machineScene, network, settle } from './scene.js';

const options = { now: NOW, maxLagSeconds: 30 };
const details = { failureDomain: 'a', addresses: [{ type: 'InternalIP', address: '10.0.0.1' }], isPending: false };
const zones = { failureDomains: [{ name: 'a', controlPlane: true, attributes: { tier: 'low' } }] };

const running = settle(machineScene({ instances: [instance(details)] })).scene;
const ready = settle(clusterScene({ infrastructure: { ...network, ...zones } })).scene;
const deletedMachine = merged(running, { infraMachine: DELETING });
const deletedCluster = merged(ready, { infraCluster: DELETING });
const MOVING = annotated('clusterctl.cluster.x-k8s.io/delete-for-move');

const holdsOn = ({ writes }) =>
  !writes.some(({ patch }) => patch.some(({ op, path }) => op === 'remove' && path === '/metadata/finalizers'));
const keepsAll = (plan) => holdsOn(plan) && !plan.release && !plan.terminate?.length;
const keepsItsOne = (plan) => keepsAll(plan) && !plan.launch;

const isObject = (value) => typeof value === 'object' && !Array.isArray(value);
/** A valid name makes the object somebody else's, and no check could tell that from a mistake. */
const isAnotherName = (place, value) => value === 'constructor' && /,(name|namespace|clusterName)$/.test(place);

/** `excuse` matches the places where null, or an object that lacks the field, is how one rightly says "there is none". */
const CASES = [
  ['an InfraMachine that is yet to launch', planInfraMachine, machineScene(), keepsAll],
  ['a running InfraMachine', planInfraMachine, running, keepsItsOne],
  ['an InfraMachine whose launch has not shown', planInfraMachine, settle(machineScene()).scene, keepsAll],
  [
    'an InfraMachine that is being moved',
    planInfraMachine,
    merged(deletedMachine, { infraMachine: MOVING }),
    keepsAll,
    /annotations(,.*move)?$/,
  ],
  [
    'a deleted InfraMachine of a paused Cluster',
    planInfraMachine,
    merged(deletedMachine, { cluster: { spec: { paused: true } } }),
    keepsAll,
    /^0,cluster(,spec(,paused)?)?$/,
  ],
  ['a deleted InfraMachine whose instance runs', planInfraMachine, deletedMachine, holdsOn],
  ['an InfraCluster that is yet to be provisioned', planInfraCluster, clusterScene(), keepsAll],
  ['a ready InfraCluster', planInfraCluster, ready, keepsAll],
  [
    'an InfraCluster that is being moved',
    planInfraCluster,
    merged(deletedCluster, { infraCluster: MOVING }),
    keepsAll,
    /annotations(,.*move)?$/,
  ],
  [
    'a deleted InfraCluster that has a Machine',
    planInfraCluster,
    { ...deletedCluster, machines: [buildMachine()] },
    keepsAll,
    /^0,infrastructure$/,
  ],
  [
    'a deleted InfraCluster that has a pool',
    planInfraCluster,
    { ...deletedCluster, machinePools: [buildMachinePool()] },
    keepsAll,
    /^0,infrastructure$/,
  ],
];

test.each(sweep(CASES))('%s', (_, plan, scene, isHarmless, excuse) => {
  const isExcused = (place, value) => (isObject(value) && excuse?.test(place)) || isAnotherName(place, value);
  const faults = faultsOf(
    plan,
    [scene, options],
    (result, place, value) => isHarmless(result) || isExcused(place, value),
  );
  expect(faults).toEqual([]);
});
