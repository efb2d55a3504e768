import type { ValueOf } from '../../json/types.js';

/** The `apiVersion` of Cluster, Machine, MachinePool and the other kinds of their group. */
export const CORE_V1BETA1 = 'cluster.x-k8s.io/v1beta1';

/** The `apiVersion` of Cluster, Machine, MachinePool and the other kinds of their group. */
export const CORE_V1BETA2 = 'cluster.x-k8s.io/v1beta2';

/** The phases of a Machine. */
export const V1Beta1MachinePhase = {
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
export type V1Beta1MachinePhase = ValueOf<typeof V1Beta1MachinePhase>;

/** The phases of a Machine. */
export const MachinePhase = {
  Pending: 'Pending',
  Provisioning: 'Provisioning',
  Provisioned: 'Provisioned',
  Running: 'Running',
  /** Being updated in place. It reads as Running in v1beta1. */
  Updating: 'Updating',
  Deleting: 'Deleting',
  Deleted: 'Deleted',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A Machine's state in one word, for people. Programs should read its conditions. */
export type MachinePhase = ValueOf<typeof MachinePhase>;

export const ADDRESS_TYPES = ['Hostname', 'ExternalIP', 'InternalIP', 'ExternalDNS', 'InternalDNS'] as const;
