import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  MachinePool: {
    ...CORE,
    isScalable: true,
    mustHold: ['InfrastructureReady', 'BootstrapConfigReady', 'BootstrapReady', 'ReplicasReady'],
    settledPhase: 'Running',
  },
} satisfies Record<string, KindTraits>;
