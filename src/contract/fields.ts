import type { ContractRule } from './finding.js';

/** A field that the contract gives a meaning to. */
export interface ContractField {
  rule: ContractRule;
  path: string;
  /** Its type in a CRD. */
  type: 'string' | 'integer' | 'boolean' | 'array';
  isRequired?: boolean;
}

export const PROVIDER_ID_LIST: ContractField = {
  rule: 'provider-id-list',
  path: 'spec.providerIDList',
  type: 'array',
  isRequired: true,
};
export const PROVISIONED: ContractField = {
  rule: 'initialization',
  path: 'status.initialization.provisioned',
  type: 'boolean',
};
export const READY: ContractField = { rule: 'initialization', path: 'status.ready', type: 'boolean' };
export const CONDITIONS: ContractField = { rule: 'conditions', path: 'status.conditions', type: 'array' };

export const CONTRACT_FIELDS: readonly ContractField[] = [
  PROVIDER_ID_LIST,
  { rule: 'replicas', path: 'status.replicas', type: 'integer', isRequired: true },
  PROVISIONED,
  READY,
  CONDITIONS,
  { rule: 'provider-id', path: 'spec.providerID', type: 'string' },
  { rule: 'instances', path: 'status.instances', type: 'array' },
  { rule: 'infrastructure-machine-kind', path: 'status.infrastructureMachineKind', type: 'string' },
];
