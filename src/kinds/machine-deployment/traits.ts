import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  MachineDeployment: { ...CORE, isScalable: true, settledPhase: 'Running', canPause: true, countsUpdated: true },
  MachineSet: { ...CORE, isScalable: true },
} satisfies Record<string, KindTraits>;
