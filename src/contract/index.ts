export { ClusterApiError } from '../json/errors.js';
export { checkInfraMachinePoolCrd } from './check-crd.js';
export { checkInfraMachinePool } from './check-object.js';
export { referenceVersionsFromCrds } from './contract-label.js';
export type { CustomResourceDefinition } from './crd.js';
export {
  defineInfraMachinePool,
  type InfraMachinePoolDefinition,
  type InfraMachinePoolKind,
} from './define-infra-machine-pool.js';
export type { ContractRule, Finding } from './finding.js';
export type { InfraMachinePool } from './infra-machine-pool.js';
export {
  type BootstrapConfigView,
  type InfraMachinePoolView,
  readBootstrapConfig,
  readInfraMachinePool,
} from './read.js';
