import type { Write } from '../patch/write.js';
import type { CloudInstance } from './observed.js';
import type { Launch } from './steps/launches.js';

/** What a provider should do next for one pool, in the order of these fields. */
export interface InfraMachinePoolPlan<Instance extends CloudInstance = CloudInstance> {
  /** Apply these in order. If one fails, stop there: launch and terminate nothing, and plan again. */
  writes: Write[];
  /** The instances to start, once every write has succeeded. */
  launch: Launch[];
  /** The instances to terminate, once every write has succeeded. Plans repeat one until the cloud shows that it is going. */
  terminate: Instance[];
  /** When to plan again even if no object changes, because the plan waits for the cloud or the clock. */
  requeueAfterSeconds?: number;
}

/** A cloud cannot be watched, so it is asked again this often while something is expected of it. */
export const POLL_SECONDS = 2;

export function onlyWrites(writes: Write[], requeueAfterSeconds?: number): InfraMachinePoolPlan<never> {
  return { writes, launch: [], terminate: [], ...(requeueAfterSeconds ? { requeueAfterSeconds } : {}) };
}
