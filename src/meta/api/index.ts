export type { Condition, ConditionSeverity, ConditionStatus, LegacyCondition } from './condition.js';
export {
  ConditionReason,
  ConditionType,
  DockerConditionReason,
  DockerConditionType,
  LegacyConditionReason,
  LegacyConditionType,
} from './condition-names.js';
export type {
  DockerContainerSpec,
  DockerMachinePoolInstance,
  DockerMachinePoolSpec,
  DockerMachineSpec,
  DockerMount,
} from './docker.js';
export type {
  MachineAddress,
  MachineDeletionStatus,
  MachineReadinessGate,
  MachineTaint,
  NodeSystemInfo,
} from './machine.js';
export { MachinePoolPhase, type VersionCount } from './machine-pool.js';
export type { ListMeta, ObjectMeta, ObjectReference, OwnerReference, TemplateMetadata } from './metadata.js';
export { Annotation, Finalizer, Label } from './names.js';
