import type { ValueOf } from '../../json/types.js';

/** The phases of a MachinePool. */
export const MachinePoolPhase = {
  Pending: 'Pending',
  Provisioning: 'Provisioning',
  Provisioned: 'Provisioned',
  Running: 'Running',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Scaling: 'Scaling',
  Deleting: 'Deleting',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A MachinePool's state in one word, for people. Programs should read its conditions. */
export type MachinePoolPhase = ValueOf<typeof MachinePoolPhase>;
