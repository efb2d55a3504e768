import type { NodeCapacity } from '../contract/infra-objects.js';
import type { ClockOptions } from '../json/time.js';
import type { RolloutOptions } from './plan-rollout.js';

/** The choices that a provider makes for one pool. */
export interface InfraMachinePoolOptions extends ClockOptions, RolloutOptions {
  /**
   * The kind that stands for each instance, such as `AcmeMachine`, in the pool's own group and version. With it, the
   * pool has Machines. Once the pool's status names a kind, the pool keeps it.
   */
  machineKind?: string | undefined;
  /** What else instances are made from, such as an image. Any JSON value. A change to it starts a rollout. */
  extra?: unknown;
  /** The finalizer of the pool and its InfraMachines. `<the pool's API group>/instances` by default. */
  finalizer?: string | undefined;
  /**
   * The longest that a new instance takes to show in the cloud's listing, or a new object in your caches. A launch that
   * has not shown by then has failed, and is tried again under the same name. 30 by default.
   */
  maxLagSeconds?: number | undefined;
  /**
   * Replace an instance that has no Node this long after its `createdAt`. The time doubles with each failure in a row, up
   * to 32 times this. Off by default.
   */
  joinTimeoutSeconds?: number | undefined;
  /**
   * Whether outdated instances are replaced in a pool that has `cluster.x-k8s.io/replicas-managed-by`. They go within
   * `maxUnavailable`, and at least one at a time. True by default.
   */
  rollManagedReplicas?: boolean | undefined;
  /** What each Node has, such as `{ cpu: '4', memory: '16Gi' }`. With it, the cluster autoscaler can grow an empty pool. */
  capacity?: NodeCapacity['capacity'] | undefined;
  /** What each Node runs on, for the same purpose. */
  nodeInfo?: NodeCapacity['nodeInfo'] | undefined;
}
