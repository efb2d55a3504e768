import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import type { Facts } from '../facts/gather-facts.js';
import type { MachinePoolResult } from '../reconcile.js';
import type { MachinePoolPlanInput, Scope } from './input.js';

/** What a MachinePool controller should do next. */
export interface MachinePoolPlan {
  /** Apply them in order, and stop at the first failure. A settled pool has none. */
  writes: Write[];
  /** If set, plan again by then, even if nothing else changes. */
  requeueAfterSeconds?: number;
}

/** One pass over a pool that is not paused: what was given, and the status that follows from it. */
export interface Pass {
  input: MachinePoolPlanInput;
  scope: Scope;
  facts: Facts;
  result: MachinePoolResult<MachinePool, ObjectLike>;
}
