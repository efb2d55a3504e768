import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  ClusterClass: { ...CORE, mustHold: ['VariablesReady', 'VariablesReconciled'] },
} satisfies Record<string, KindTraits>;
