export * from './conditions/index.js';
export * as legacy from './conditions/legacy/index.js';
export * from './contract/index.js';
export * from './conversion/index.js';
export * from './docker/index.js';
export * from './inspect/index.js';
export {
  ConditionReason,
  ConditionType,
  LegacyConditionReason,
  LegacyConditionType,
} from './kube/condition-names.js';
export { Annotation, Finalizer, Label } from './kube/names.js';
export * from './machine-pool/index.js';
export * from './parse/index.js';
export * from './patch/index.js';
export * as v1beta1 from './v1beta1/index.js';
export * as v1beta2 from './v1beta2/index.js';
export * from './webhook/root.js';
