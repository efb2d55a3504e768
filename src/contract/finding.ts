/** A rule of the InfraMachinePool contract. The manual has a table of them. */
export type ContractRule =
  | 'scope'
  | 'crd-name'
  | 'list-kind'
  | 'contract-label'
  | 'contract-version'
  | 'label-versions'
  | 'conversion'
  | 'provider-id-list'
  | 'replicas'
  | 'initialization'
  | 'status-subresource'
  | 'conditions'
  | 'failure'
  | 'provider-id'
  | 'instances'
  | 'infrastructure-machine-kind'
  | 'template';

/** One way in which a CRD or an object departs from the contract. */
export interface Finding {
  /** The rule that is broken. */
  rule: ContractRule;
  /** With an error, Cluster API cannot use the pool, or misreads it. */
  level: 'error' | 'warning';
  /** Where, in the CRD or the object. */
  path: string;
  /** What is wrong, and what to do. */
  message: string;
}

export function error(rule: ContractRule, path: string, message: string): Finding {
  return { rule, level: 'error', path, message };
}

export function warning(rule: ContractRule, path: string, message: string): Finding {
  return { rule, level: 'warning', path, message };
}
