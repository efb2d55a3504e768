import * as z from 'zod';
import {
  CONDITION_STATUSES,
  type Condition,
  type LegacyCondition,
  type WithConditions,
  type WithLegacyConditions,
} from '../condition.js';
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
import { int64, keyed, object, type Shape, text, timestamp } from './builders.js';

const condition = object<Condition>({
  type: text(MAX_CONDITION_TYPE, 0).regex(QUALIFIED_NAME),
  status: z.enum(CONDITION_STATUSES),
  reason: text(MAX_REASON).regex(REASON),
  message: text(MAX_MESSAGE, 0),
  lastTransitionTime: timestamp(),
  observedGeneration: int64().min(0).optional(),
});

const legacyCondition = object<LegacyCondition>({
  type: text(MAX_LEGACY_TYPE),
  status: z.string(),
  severity: text(32, 0).optional(),
  reason: text(MAX_LEGACY_REASON).optional(),
  message: text(MAX_LEGACY_MESSAGE).optional(),
  lastTransitionTime: timestamp(),
});

export const conditionsShape: Shape<WithConditions> = {
  conditions: keyed(z.array(condition).max(MAX_CONDITIONS), 'type').optional(),
};

export const legacyConditionsShape: Shape<WithLegacyConditions> = {
  conditions: z.array(legacyCondition).optional(),
};
