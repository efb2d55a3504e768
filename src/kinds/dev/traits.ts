import { INFRASTRUCTURE, type KindTraits } from '../traits.js';

export const traits = {
  DevCluster: INFRASTRUCTURE,
  DevClusterTemplate: INFRASTRUCTURE,
  DevMachine: INFRASTRUCTURE,
  DevMachineTemplate: INFRASTRUCTURE,
  DevMachinePool: { ...INFRASTRUCTURE, versions: ['v1beta2'] },
  DevMachinePoolTemplate: { ...INFRASTRUCTURE, versions: ['v1beta2'] },
} satisfies Record<string, KindTraits>;
