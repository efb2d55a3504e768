// A pool is deleted in three steps: its infra pool and bootstrap config, then any Machines left, then its Nodes.

import { activity } from '../../conditions/verdicts.js';
import { setCondition } from '../../conditions/write.js';
import { uidOf } from '../../instances/nodes-by-id.js';
import { asMachinePool, asObject, templateSpecOf } from '../../instances/read.js';
import { countOf, isFields, itemsOf } from '../../json/read.js';
import { type ClockOptions, millisOf, nowOf } from '../../json/time.js';
import { CORE_V1BETA2 as API_VERSION } from '../../kinds/machine/constants.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { removeFinalizer } from '../../kube/finalizers.js';
import type { Lookup } from '../../kube/lookup.js';
import { Finalizer } from '../../kube/names.js';
import { isDeleting, kindOf, type ObjectLike } from '../../kube/object.js';
import { controllerOf } from '../../kube/owners.js';
import type { Write } from '../../patch/write.js';
import { deleteWrite, objectWrites, updateWrites } from '../../patch/write-builders.js';
import { machinesAmong } from '../facts/instances.js';
import { referredNodes, withDeadTwins } from '../facts/node-refs.js';
import { secondsToPass } from '../reconcile.js';
import { type Scope, withType } from './input.js';
import { compareNames, pathsIn } from './lists.js';
import { nodeDeletionWrites } from './nodes.js';
import type { MachinePoolPlan, Pass } from './pass.js';

/** An object that another pool controls, or that took the name after this pool was deleted, is not this pool's. */
export function isAnothers(object: Lookup, { pool, poolReference }: Scope): boolean {
  if (!object || object === 'unreadable') return false;
  const controller = controllerOf(object);
  if (controller?.kind === 'MachinePool') return controller.uid !== poolReference.uid;
  const createdAt = millisOf(asObject(object).metadata?.creationTimestamp) ?? 0;
  return createdAt > (millisOf(asObject(pool).metadata?.deletionTimestamp) ?? 0);
}

function deletionOf(object: Lookup, path: string): Write[] {
  return isFields(object) && !isDeleting(object) ? [deleteWrite(object, path)] : [];
}

/** The last moment at which the pool waits for its Nodes. A timeout of 0, or none, means for ever. */
function nodeDeadlineOf(pool: MachinePool): number {
  const seconds = countOf(templateSpecOf(pool).deletion?.nodeDeletionTimeoutSeconds);
  const deletedAt = millisOf(asObject(pool).metadata?.deletionTimestamp);
  return seconds && deletedAt !== undefined ? deletedAt + seconds * 1000 : Number.POSITIVE_INFINITY;
}

/** Stores the pool's status. That knows only of the infra pool and the Machines, so `awaited` names anything else. */
function waitingWrites({ scope, result }: Pass, clock: ClockOptions, awaited?: string): Write[] {
  const condition = activity('Deleting', `Waiting for ${awaited} to be deleted`);
  const pool = awaited ? setCondition(result.machinePool, condition, clock) : result.machinePool;
  return updateWrites(scope.pool, pool, 'machinePool');
}

function planLastStep(pass: Pass, ownsNodes: boolean, clock: ClockOptions): MachinePoolPlan {
  const { scope, facts, result } = pass;
  const release = objectWrites(scope.pool, removeFinalizer(scope.pool, Finalizer.MachinePool), 'machinePool');
  const refs = itemsOf(asMachinePool(result.machinePool).status?.nodeRefs);
  if (!ownsNodes || refs.length === 0) return { writes: release };

  const free = facts.nodes?.free ?? [];
  const uids = withDeadTwins(referredNodes(refs, free), free).map(uidOf);
  const deletions = nodeDeletionWrites(scope, uids, facts.nodes?.all ?? []);
  const deadline = nodeDeadlineOf(scope.pool);
  const now = nowOf(clock);
  // The default timeout of 10 seconds has nearly always passed by now. The Nodes are still tried, but hold nothing up.
  if (now > deadline) return { writes: [...release, ...deletions] };
  return {
    writes: facts.nodes ? [...deletions, ...release] : waitingWrites(pass, clock, 'the Nodes'),
    requeueAfterSeconds: secondsToPass(deadline, now),
  };
}

/** `ownsNodes` is false if the Nodes must be left as they are. */
export function planDeletion(pass: Pass, ownsNodes: boolean, clock: ClockOptions): MachinePoolPlan {
  const { scope, input, facts, result } = pass;
  const { infraMachinePool, bootstrapConfig } = scope;
  const machines = machinesAmong(facts.instances);
  const awaitsInstances = infraMachinePool !== undefined || machines.length > 0 || input.machines === 'unreadable';
  if (!awaitsInstances && !bootstrapConfig) return planLastStep(pass, ownsNodes, clock);

  // While the infra pool exists, its provider decides when each Machine goes.
  const leftMachines = infraMachinePool ? [] : machines.toSorted(compareNames);
  const pathOf = pathsIn('machines', itemsOf(input.machines));
  const machineDeletion = (machine: ObjectLike): Write[] =>
    deletionOf(withType(machine, 'Machine', API_VERSION), pathOf(machine));
  const retiredUIDs = result.retiredNodes.map(({ uid }) => uid);
  return {
    writes: [
      ...waitingWrites(pass, clock, awaitsInstances ? undefined : kindOf(bootstrapConfig)),
      ...deletionOf(bootstrapConfig, 'bootstrapConfig'),
      ...deletionOf(infraMachinePool, 'infraMachinePool'),
      ...leftMachines.flatMap(machineDeletion),
      ...nodeDeletionWrites(scope, retiredUIDs, facts.nodes?.all ?? []),
    ],
    requeueAfterSeconds: result.requeueAfterSeconds,
  };
}
