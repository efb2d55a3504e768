import * as z from 'zod';
import { once } from '../../json/once.js';
import {
  type BothConditionStyles,
  CONDITION_STATUSES,
  type Condition,
  type LegacyCondition,
  type WithConditions,
  type WithLegacyConditions,
} from '../condition.js';
import type { Deprecated, DeprecatedConditions, WithDeprecatedConditions } from '../deprecated.js';
import {
  MAX_CONDITION_TYPE,
  MAX_CONDITIONS,
  MAX_LEGACY_MESSAGE,
  MAX_LEGACY_REASON,
  MAX_LEGACY_TYPE,
  MAX_MESSAGE,
  MAX_REASON,
} from '../limits.js';
import { QUALIFIED_NAME, REASON } from '../patterns.js';
import { int64, keyed, object, openObject, optionalText, type Shape, text, timestamp } from './builders.js';

export const conditionsShape: () => Shape<WithConditions> = once(buildConditionsShape);
export const legacyConditionsShape: () => Shape<WithLegacyConditions> = once(buildLegacyConditionsShape);

function buildConditionsShape(): Shape<WithConditions> {
  const condition = object<Condition>({
    type: text(MAX_CONDITION_TYPE, 0).regex(QUALIFIED_NAME),
    status: z.enum(CONDITION_STATUSES),
    reason: text(MAX_REASON).regex(REASON),
    message: text(MAX_MESSAGE, 0),
    lastTransitionTime: timestamp(),
    observedGeneration: int64().min(0).optional(),
  });
  return { conditions: keyed(z.array(condition).max(MAX_CONDITIONS), 'type').optional() };
}

function buildLegacyConditionsShape(): Shape<WithLegacyConditions> {
  const condition = object<LegacyCondition>({
    type: text(MAX_LEGACY_TYPE),
    status: z.string(),
    severity: text(32, 0).optional(),
    reason: optionalText(MAX_LEGACY_REASON),
    message: optionalText(MAX_LEGACY_MESSAGE),
    lastTransitionTime: timestamp(),
  });
  return { conditions: z.array(condition).optional() };
}

/** Where a v1beta2 status keeps what only v1beta1 clients need. */
export function deprecated<Fields>(shape: Shape<NoInfer<Fields>>): z.ZodOptional<z.ZodType<Deprecated<Fields>>> {
  return openObject({ v1beta1: object<Fields>(shape).optional() }).optional();
}

/** Both styles of condition, as a v1beta1 status has them. */
export function v1beta1ConditionsShape(): Shape<BothConditionStyles> {
  return { ...legacyConditionsShape(), v1beta2: object<WithConditions>(conditionsShape()).optional() };
}

/** Both styles of condition, as a v1beta2 status has them. */
export function v1beta2ConditionsShape(): Shape<WithDeprecatedConditions> {
  return { ...conditionsShape(), deprecated: deprecated<DeprecatedConditions>(legacyConditionsShape()) };
}
