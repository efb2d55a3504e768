import type { ValueOf } from '../../json/types.js';

/** The phases of a MachineDeployment. */
export const MachineDeploymentPhase = {
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Running: 'Running',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A MachineDeployment's state in one word, for people. Programs should read its conditions. */
export type MachineDeploymentPhase = ValueOf<typeof MachineDeploymentPhase>;
