import * as z from 'zod';
import { fieldsOf, isFields } from '../../json/read.js';
import {
  atomic,
  type CelRule,
  int32,
  nonEmptyObject,
  object,
  type Shape,
  withUniqueItems,
} from '../../kube/schemas/builders.js';
import { listOf, resource } from '../../kube/schemas/metadata.js';
import { labelSelector } from '../../kube/schemas/values.js';
import { CORE_V1BETA1, CORE_V1BETA2 } from '../machine/constants.js';
import type * as Both from './common.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const NO_REPEATS: CelRule = { rule: 'self.all(x, self.exists_one(y, x == y))', message: 'must not repeat an entry' };

/** What the server compares of a selector: its known fields, with labels in any order. Empty differs from absent. */
function comparedPartsOf(selector: unknown): unknown {
  if (!isFields(selector)) return undefined;
  const { matchLabels, matchExpressions } = selector;
  const labels =
    isFields(matchLabels) &&
    Object.keys(matchLabels)
      .sort()
      .map((key) => [key, matchLabels[key]]);
  const expressions =
    Array.isArray(matchExpressions) &&
    matchExpressions.map(fieldsOf).map(({ key, operator, values }) => [key, operator, values]);
  return [labels, expressions];
}

/** A list of entries that each hold label selectors. */
function entries<Entry>(shape: Shape<NoInfer<Entry>>): z.ZodOptional<z.ZodType<Entry[]>> {
  const list = atomic(z.array(nonEmptyObject<Entry>(shape)).min(1).max(32));
  const identityOf = (entry: unknown): string =>
    JSON.stringify(Object.keys(shape).map((key) => comparedPartsOf(fieldsOf(entry)[key])));
  return withUniqueItems(list, NO_REPEATS, identityOf).optional();
}

function spec(): z.ZodType<Both.MachineDrainRuleSpec> {
  const selector = labelSelector().optional();
  return object<Both.MachineDrainRuleSpec>({
    drain: object<Both.DrainConfig>({
      behavior: z.enum(['Drain', 'Skip', 'WaitCompleted']),
      order: int32().optional(),
    }),
    machines: entries<Both.DrainMachineSelector>({ selector, clusterSelector: selector }),
    pods: entries<Both.DrainPodSelector>({ selector, namespaceSelector: selector }),
  });
}

/** The schema of a v1beta1 MachineDrainRule. */
export const V1Beta1MachineDrainRuleSchema: z.ZodType<Old.MachineDrainRule> = resource(
  CORE_V1BETA1,
  'MachineDrainRule',
  () => ({
    spec: spec(),
  }),
);

/** The schema of a v1beta2 MachineDrainRule. */
export const V1Beta2MachineDrainRuleSchema: z.ZodType<New.MachineDrainRule> = resource(
  CORE_V1BETA2,
  'MachineDrainRule',
  () => ({
    spec: spec(),
  }),
);

/** The schema of a v1beta1 MachineDrainRuleList. */
export const V1Beta1MachineDrainRuleListSchema: z.ZodType<Old.MachineDrainRuleList> =
  listOf(V1Beta1MachineDrainRuleSchema);

/** The schema of a v1beta2 MachineDrainRuleList. */
export const V1Beta2MachineDrainRuleListSchema: z.ZodType<New.MachineDrainRuleList> =
  listOf(V1Beta2MachineDrainRuleSchema);
