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
} from '../kinds/docker/v1beta1.js';
export {
  DockerMachineListSchema,
  DockerMachinePoolListSchema,
  DockerMachinePoolSchema,
  DockerMachinePoolTemplateListSchema,
  DockerMachinePoolTemplateSchema,
  DockerMachineSchema,
  DockerMachineTemplateListSchema,
  DockerMachineTemplateSchema,
} from '../kinds/docker/v1beta1.schema.js';
export type { Bootstrap, Machine, MachineList, MachineSpec, MachineStatus } from '../kinds/machine/v1beta1.js';
export { MachineListSchema, MachineSchema } from '../kinds/machine/v1beta1.schema.js';
export type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from '../kinds/machine-pool/v1beta1.js';
export { MachinePoolListSchema, MachinePoolSchema } from '../kinds/machine-pool/v1beta1.schema.js';
export { API_VERSION, INFRASTRUCTURE_API_VERSION, MachinePhase } from '../kinds/v1beta1-constants.js';
