// What must be true once the trouble stops.
import { Annotation, isFalse, isTrue } from 'cluster-api-ts';
import { TAINT } from './bystanders.js';
import { ensure, isMadeFrom } from './invariants.js';
import { POOL_KINDS } from './upheavals.js';

const sorted = (ids) => String([...new Set(ids)].sort());

export function checkConverged(pool) {
  const { cloud, settings } = pool;
  const [machinePool, infraMachinePool, bootstrapConfig] = POOL_KINDS.map((kind) => pool.get(kind));
  const { replicas } = machinePool.spec;
  const ids = sorted(cloud.instances.map(({ providerID }) => providerID));
  const idsOf = (kind) => sorted(pool.list(kind).map(({ spec }) => spec.providerID));
  const isCurrent = (instance) => isMadeFrom(instance, { machinePool, infraMachinePool, bootstrapConfig });

  ensure(cloud.instances.length === replicas && (cloud.size ?? replicas) === replicas, 'it ends at the size asked for');
  ensure(cloud.instances.every(isCurrent), 'it ends with instances of the present template');
  for (const { spec } of [machinePool, infraMachinePool])
    ensure(sorted(spec.providerIDList) === ids, 'it publishes their IDs');
  ensure(idsOf('Node') === ids, 'it ends with a Node for each instance, and no other');
  const isOpen = ({ providerID }) =>
    pool.list('Node').some(({ spec }) => spec.providerID === providerID && !JSON.stringify(spec).includes(TAINT));
  ensure(cloud.instances.every(isOpen), 'it takes the taint off each Node');

  const machines = [...pool.list('Machine'), ...pool.list('AcmeMachine')];
  const machineIDs = settings.hasMachines ? ids : '';
  ensure(idsOf('Machine') === machineIDs && idsOf('AcmeMachine') === machineIDs, 'it ends with the right Machines');
  ensure(!machines.some((machine) => isFalse(machine, 'OwnerRemediated')), 'it replaces an unhealthy Machine');
  const hasPresentOwner = ({ metadata }) =>
    metadata.ownerReferences?.some(({ kind, apiVersion }) => kind !== 'Machine' && !apiVersion.endsWith('v1beta1'));
  ensure([machinePool, infraMachinePool, ...machines].every(hasPresentOwner), 'its owners are in the served version');

  ensure(isTrue(infraMachinePool, 'Ready') && isTrue(machinePool, 'Available'), 'it ends ready');
  ensure(!infraMachinePool.metadata.annotations?.[Annotation.InFlight], 'it ends with nothing in flight');
}

export function checkGone(pool) {
  const left = [...POOL_KINDS, 'Machine', 'AcmeMachine', 'Node'].filter(
    (kind) => pool.get(kind) || pool.list(kind).length,
  );
  ensure(left.length + pool.cloud.instances.length === 0, `deleting the pool leaves nothing behind (${left})`);
}
