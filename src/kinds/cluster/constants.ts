import type { ValueOf } from '../../json/types.js';

/** The phases of a Cluster. */
export const ClusterPhase = {
  Pending: 'Pending',
  Provisioning: 'Provisioning',
  Provisioned: 'Provisioned',
  Deleting: 'Deleting',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A Cluster's state in one word, for people. Programs should read its conditions. */
export type ClusterPhase = ValueOf<typeof ClusterPhase>;
