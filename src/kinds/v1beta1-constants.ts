import type { ValueOf } from '../json/types.js';

/** The `apiVersion` of MachinePool and Machine. */
export const API_VERSION = 'cluster.x-k8s.io/v1beta1';

/** The `apiVersion` of the Docker kinds. */
export const INFRASTRUCTURE_API_VERSION = 'infrastructure.cluster.x-k8s.io/v1beta1';

/** The phases of a Machine. */
export const MachinePhase = {
  Pending: 'Pending',
  Provisioning: 'Provisioning',
  Provisioned: 'Provisioned',
  Running: 'Running',
  Deleting: 'Deleting',
  Deleted: 'Deleted',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A Machine's state in one word, for people. Programs should read its conditions. */
export type MachinePhase = ValueOf<typeof MachinePhase>;
