export { ClusterApiError } from '../json/errors.js';
export { checkInfraMachinePoolCrd } from './check-crd.js';
export { checkInfraMachinePool } from './check-object.js';
export { referenceVersionsFromCrds } from './contract-label.js';
export type { CrdVersion, CustomResourceDefinition, PrinterColumn } from './crd.js';
export { defineInfraCluster, defineInfraMachine, defineInfraMachinePool } from './define.js';
export type { ContractRule, Finding } from './finding.js';
export type {
  InfraKind,
  InfraKindDefinition,
  InfraMachinePoolDefinition,
  InfraMachinePoolKind,
  OlderVersion,
} from './infra-kind.js';
export type { InfraCluster, InfraMachine, InfraMachinePool } from './infra-objects.js';
export type { OwnFields } from './own-fields.js';
export {
  type BootstrapConfigView,
  type InfraMachinePoolView,
  readBootstrapConfig,
  readInfraMachinePool,
} from './read.js';
