import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  MachineDrainRule: { ...CORE, hasNoStatus: true },
} satisfies Record<string, KindTraits>;
