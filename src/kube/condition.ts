import type { Open } from '../json/types.js';
import type { ConditionReason, ConditionType, LegacyConditionReason, LegacyConditionType } from './condition-names.js';

/** Whether a condition holds. */
export type ConditionStatus = 'True' | 'False' | 'Unknown';

/** How bad the problem is that a legacy condition reports. */
export type ConditionSeverity = 'Error' | 'Warning' | 'Info';

export const CONDITION_STATUSES: readonly ConditionStatus[] = ['True', 'False', 'Unknown'];
export const SEVERITIES: readonly ConditionSeverity[] = ['Error', 'Warning', 'Info'];

/** A Kubernetes-style condition, as stored. */
export interface Condition {
  /** The aspect of the object that this is about. Unique in its list. */
  type: ConditionType;
  /** Whether it holds. */
  status: ConditionStatus;
  /** Why, as one CamelCase word for programs. */
  reason: ConditionReason;
  /** Why, for people. May be empty. */
  message: string;
  /** When the status last changed. */
  lastTransitionTime: string;
  /** The generation of the object that this was computed from. */
  observedGeneration?: number;
}

/** A legacy condition, as stored. The API server limits neither its status nor its severity to the known values. */
export interface LegacyCondition {
  /** The aspect of the object that this is about. */
  type: LegacyConditionType;
  /** Whether it holds: True, False or Unknown. */
  status: Open<ConditionStatus>;
  /** How bad the problem is, if there is one: Error, Warning or Info. */
  severity?: Open<ConditionSeverity>;
  /** Why, for programs. */
  reason?: LegacyConditionReason;
  /** Why, for people. */
  message?: string;
  /** When the status, severity, reason or message last changed. */
  lastTransitionTime: string;
}

/** The place of Kubernetes-style conditions in a status. */
export interface WithConditions {
  /** Kubernetes-style conditions: at most 32, one of each type. */
  conditions?: Condition[];
}

/** The places of both styles of condition in a v1beta1 status. */
export interface BothConditionStyles extends WithLegacyConditions {
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: WithConditions;
}

/** The place of legacy conditions in a status. */
export interface WithLegacyConditions {
  /** Legacy conditions, which carry a severity. */
  conditions?: LegacyCondition[];
}
