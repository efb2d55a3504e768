import type { Write } from '../patch/write.js';
import type { CloudInstance } from './observed.js';

/** An instance to start. */
export interface Launch {
  /** Its name, which is a valid host name. Do nothing if the pool already has an instance of this name. */
  name: string;
  /** The Kubernetes version, if the MachinePool names one. */
  version?: string;
  /** The Secret, in the pool's namespace, whose key `value` holds the bootstrap data. A managed pool has none. */
  dataSecretName?: string;
  /** Where to put it, if the MachinePool or its Cluster names any failure domain. */
  failureDomain?: string;
  /** What it is made from. Store these with the instance, and give them back in the listing. */
  stamps: Record<string, string>;
}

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
