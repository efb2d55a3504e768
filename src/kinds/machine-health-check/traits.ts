import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  MachineHealthCheck: { ...CORE, mustHold: ['RemediationAllowed'] },
} satisfies Record<string, KindTraits>;
