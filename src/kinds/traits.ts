// What each folder's traits.ts is made of.
import { VERSIONS, type Version } from '../kube/versions.js';

/** What `health` knows of a kind, beyond the rules that hold for every kind. */
export interface HealthTraits {
  /** Conditions of either style that must be True if they are reported. */
  mustHold?: readonly string[];
  /** The only phase in which it can be `Current`. */
  settledPhase?: string;
  /** Whether `spec.paused` stops its controller. */
  canPause?: boolean;
  /** Whether its legacy status counts `updatedReplicas`, so that an absent count means 0. */
  countsUpdated?: boolean;
  /** Whether it never gets a status. Templates need not say so. */
  hasNoStatus?: boolean;
}

/** What the library knows of a kind besides its fields. */
export interface KindTraits extends HealthTraits {
  group: string;
  versions: readonly Version[];
  /** Whether `kubectl scale` works on it. */
  isScalable?: boolean;
}

export const CORE: KindTraits = { group: 'cluster.x-k8s.io', versions: VERSIONS };
export const BOOTSTRAP: KindTraits = { group: 'bootstrap.cluster.x-k8s.io', versions: VERSIONS };
export const CONTROL_PLANE: KindTraits = { group: 'controlplane.cluster.x-k8s.io', versions: VERSIONS };
export const ADDONS: KindTraits = { group: 'addons.cluster.x-k8s.io', versions: VERSIONS };
export const INFRASTRUCTURE: KindTraits = { group: 'infrastructure.cluster.x-k8s.io', versions: VERSIONS };
