import type { Fields } from '../json/read.js';
import { admitted } from './admitted.js';
import { compareSamples } from './compare-samples.js';
import type { Comparison } from './comparison.js';
import type { Consequence } from './effects.js';
import { type FieldRule, isWithin } from './field-rules.js';
import { judge } from './judge.js';

const SEE_CLUSTERS: FieldRule = { fields: ['spec'], effect: 'in-place', why: 'each of its Clusters is judged apart' };

const namesTemplateVersion = ({ at }: Consequence): boolean => at.slice(-2).join('.') === 'templateRef.apiVersion';

const mayReachClusters = ({ at }: Consequence): boolean =>
  at[0] === 'spec' && (at.at(-1) !== 'description' || at.includes('value') || at.includes('default'));

/** Whether the class only reads its templates in another version, with its patches rewritten to suit. */
function isRewritten(changes: readonly Consequence[]): boolean {
  const others = changes.filter((change) => !namesTemplateVersion(change));
  return others.length < changes.length && others.every(({ at }) => isWithin(at, ['spec.patches']));
}

export function compareClass(old: Fields, now: Fields, comparison: Comparison): Consequence[] {
  const clusters = comparison.after.referrersOf(now).map(({ from }) => from);
  const stored = admitted(old).object;
  const { object, refusals, caveats } = admitted(now, { old: stored, objects: clusters });
  if (refusals.length > 0) return refusals;
  const changes = judge(stored, object, clusters.length > 0 ? [SEE_CLUSTERS] : []);
  const needsSamples = clusters.length === 0 ? changes.some(mayReachClusters) : isRewritten(changes);
  const ofSamples = needsSamples ? compareSamples(old, now, comparison) : [];
  if (isRewritten(changes) && ofSamples.length === 0) return [];
  return [...changes, ...ofSamples, ...caveats];
}
