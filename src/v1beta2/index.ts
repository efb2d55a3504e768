export * from '../kinds/common.js';
export type {
  DockerMachine,
  DockerMachineList,
  DockerMachinePool,
  DockerMachinePoolList,
  DockerMachinePoolStatus,
  DockerMachinePoolTemplate,
  DockerMachinePoolTemplateList,
  DockerMachineStatus,
  DockerMachineTemplate,
  DockerMachineTemplateList,
  DockerMachineTemplateStatus,
} from '../kinds/docker/v1beta2.js';
export {
  DockerMachineListSchema,
  DockerMachinePoolListSchema,
  DockerMachinePoolSchema,
  DockerMachinePoolTemplateListSchema,
  DockerMachinePoolTemplateSchema,
  DockerMachineSchema,
  DockerMachineTemplateListSchema,
  DockerMachineTemplateSchema,
} from '../kinds/docker/v1beta2.schema.js';
export type {
  Bootstrap,
  ContractReference,
  InitializationStatus,
  Machine,
  MachineDeletionSpec,
  MachineList,
  MachineSpec,
  MachineStatus,
} from '../kinds/machine/v1beta2.js';
export { MachineListSchema, MachineSchema } from '../kinds/machine/v1beta2.schema.js';
export type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from '../kinds/machine-pool/v1beta2.js';
export { MachinePoolListSchema, MachinePoolSchema } from '../kinds/machine-pool/v1beta2.schema.js';
export { API_VERSION, INFRASTRUCTURE_API_VERSION, MachinePhase } from '../kinds/v1beta2-constants.js';
