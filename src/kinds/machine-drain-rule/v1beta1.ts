import type { Resource, ResourceList } from '../../kube/metadata.js';
import type { MachineDrainRuleSpec } from './common.js';

/** Says how some Pods are treated when their Node is drained. */
export interface MachineDrainRule extends Resource<'cluster.x-k8s.io/v1beta1', 'MachineDrainRule'> {
  /** The rule. */
  spec: MachineDrainRuleSpec;
}

/** A list of MachineDrainRules. */
export interface MachineDrainRuleList extends ResourceList<MachineDrainRule> {}
