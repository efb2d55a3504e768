import type { LabelSelector } from '../../kube/values.js';

/** How the chosen Pods are drained. */
export interface DrainConfig {
  /** Evict them, leave them alone, or wait for them to finish. */
  behavior: 'Drain' | 'Skip' | 'WaitCompleted';
  /** Pods of a lower order are evicted first. Only for Drain; the default is 0. */
  order?: number;
}

/** Picks Machines. Both selectors must match. */
export interface DrainMachineSelector {
  /** The Machine's labels. */
  selector?: LabelSelector;
  /** The labels of its Cluster. */
  clusterSelector?: LabelSelector;
}

/** Picks Pods. Both selectors must match. */
export interface DrainPodSelector {
  /** The Pod's labels. */
  selector?: LabelSelector;
  /** The labels of its namespace. */
  namespaceSelector?: LabelSelector;
}

/** The desired state of a MachineDrainRule. */
export interface MachineDrainRuleSpec {
  /** How the chosen Pods are drained. */
  drain: DrainConfig;
  /** The rule holds on Machines that match any entry; by default, on all. No entry may be repeated. */
  machines?: DrainMachineSelector[];
  /** The rule holds for Pods that match any entry; by default, for all. No entry may be repeated. */
  pods?: DrainPodSelector[];
}
