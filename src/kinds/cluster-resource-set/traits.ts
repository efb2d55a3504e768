import { ADDONS, type KindTraits } from '../traits.js';

export const traits = {
  ClusterResourceSet: { ...ADDONS, mustHold: ['ResourcesApplied'] },
  ClusterResourceSetBinding: { ...ADDONS, hasNoStatus: true },
} satisfies Record<string, KindTraits>;
