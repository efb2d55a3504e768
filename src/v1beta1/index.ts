export * from '../meta/api/index.js';
export { API_VERSION, INFRASTRUCTURE_API_VERSION, MachinePhase } from './constants.js';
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
} from './docker.js';
export {
  DockerMachineListSchema,
  DockerMachinePoolListSchema,
  DockerMachinePoolSchema,
  DockerMachinePoolTemplateListSchema,
  DockerMachinePoolTemplateSchema,
  DockerMachineSchema,
  DockerMachineTemplateListSchema,
  DockerMachineTemplateSchema,
} from './docker.schema.js';
export type { Bootstrap, Machine, MachineList, MachineSpec, MachineStatus } from './machine.js';
export { MachineListSchema, MachineSchema } from './machine.schema.js';
export type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from './machine-pool.js';
export { MachinePoolListSchema, MachinePoolSchema } from './machine-pool.schema.js';
