export type { Condition, ConditionSeverity, ConditionStatus, LegacyCondition } from '../kube/condition.js';
export {
  ConditionReason,
  ConditionType,
  DockerConditionReason,
  DockerConditionType,
  LegacyConditionReason,
  LegacyConditionType,
} from '../kube/condition-names.js';
export type { ListMeta, ObjectMeta, ObjectReference, OwnerReference, TemplateMetadata } from '../kube/metadata.js';
export { Annotation, Finalizer, Label } from '../kube/names.js';
export type {
  DockerContainerSpec,
  DockerMachinePoolInstance,
  DockerMachinePoolSpec,
  DockerMachineSpec,
  DockerMount,
} from './docker/common.js';
export type {
  MachineAddress,
  MachineDeletionStatus,
  MachineReadinessGate,
  MachineTaint,
  NodeSystemInfo,
} from './machine/common.js';
export { MachinePoolPhase, type VersionCount } from './machine-pool/common.js';
