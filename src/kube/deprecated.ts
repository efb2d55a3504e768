import type { LegacyCondition, WithConditions } from './condition.js';

/** Where a status keeps what only v1beta1 clients need. */
export interface Deprecated<Fields> {
  /** Fields that go when v1beta1 does. */
  v1beta1?: Fields;
}

export interface DeprecatedConditions {
  /**
   * Legacy conditions, which carry a severity.
   * @deprecated Read `status.conditions`.
   */
  conditions?: LegacyCondition[];
}

/** The places of both styles of condition in a v1beta2 status. */
export interface WithDeprecatedConditions extends WithConditions {
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedConditions>;
}

export interface DeprecatedFailure extends DeprecatedConditions {
  /**
   * The provider's failure, for programs.
   * @deprecated Read `status.conditions`.
   */
  failureReason?: string;
  /**
   * The provider's failure, for people.
   * @deprecated Read `status.conditions`.
   */
  failureMessage?: string;
}
