import { INFRASTRUCTURE, type KindTraits } from '../traits.js';

export const traits = {
  DockerMachine: INFRASTRUCTURE,
  DockerMachineTemplate: INFRASTRUCTURE,
  DockerMachinePool: INFRASTRUCTURE,
  DockerMachinePoolTemplate: INFRASTRUCTURE,
} satisfies Record<string, KindTraits>;
