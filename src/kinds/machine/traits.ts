import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  Machine: {
    ...CORE,
    mustHold: ['InfrastructureReady', 'BootstrapReady', 'NodeHealthy', 'HealthCheckSucceeded', 'UpToDate'],
    settledPhase: 'Running',
  },
} satisfies Record<string, KindTraits>;
