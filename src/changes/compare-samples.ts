// What a change does to the Clusters of a class that are not among the objects, as far as made-up ones show it.
import { valueAt } from '../json/path.js';
import { type Fields, isFields, itemsOf, textOf } from '../json/read.js';
import { setIn, withFields } from '../json/update.js';
import { specOf } from '../kube/object.js';
import { changedParts, faultsIn, placeOf, TOPOLOGY, troublesOf } from './compare-forecasts.js';
import { describePart, type PartConsequence } from './compare-renderings.js';
import type { Comparison } from './comparison.js';
import { type Consequence, unknown } from './effects.js';
import { sampleClusters } from './sample-clusters.js';
import { isGap } from './side.js';

const SPEC = ['spec'];

/** Clusters that the old class admits, which differ in all that the patches of either side read. */
function samplesFor(old: Fields, now: Fields): Fields[] {
  const patches = [old, now].flatMap((side) => itemsOf(specOf(side).patches));
  return sampleClusters(setIn(old, ['spec', 'patches'], patches));
}

function withoutPatterns(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withoutPatterns);
  if (!isFields(schema)) return schema;
  if (schema.type === 'string') return withFields(schema, { pattern: undefined });
  return Object.fromEntries(Object.entries(schema).map(([key, child]) => [key, withoutPatterns(child)]));
}

/** A made-up text seldom fits a pattern, and patches treat it as they would one that does. */
function withAnyText(clusterClass: Fields): Fields {
  return setIn(clusterClass, ['spec', 'variables'], withoutPatterns(specOf(clusterClass).variables));
}

/** A made-up Cluster has one worker of each class, in the order of the classes. */
function placedInClass(change: PartConsequence, cluster: Fields): Consequence {
  const at = placeOf(change.part, cluster);
  const worker = textOf(valueAt(cluster, [...TOPOLOGY, ...at, 'class']));
  const message = describePart(worker ? { ...change, part: { ...change.part, worker } } : change);
  return { effect: change.effect, at: [...SPEC, ...at], message: `for a Cluster of this class, ${message}` };
}

/** The first example of each effect on each field. */
function distinct(changes: readonly PartConsequence[], seen: Set<string>): PartConsequence[] {
  return changes.filter(({ effect, part, at }) => {
    const key = JSON.stringify([effect, part.id, at]);
    return !seen.has(key) && seen.add(key);
  });
}

/** It is `refused` only if every made-up Cluster stalls: nothing says that a cluster has one like the others. */
export function compareSamples(old: Fields, now: Fields, { before, after }: Comparison): Consequence[] {
  const [renderOld, renderNew] = [before.forecasterOf(withAnyText(old)), after.forecasterOf(withAnyText(now))];
  if (isGap(renderNew)) return [unknown(SPEC, `may change its Clusters, and ${renderNew.gap}`)];
  if (isGap(renderOld)) return [unknown(SPEC, `may change its Clusters, and before the change ${renderOld.gap}`)];

  const [changes, stalls]: [Consequence[], Consequence[]] = [[], []];
  const seen = new Set<string>();
  let trouble: string | undefined;
  let canRun = false;
  for (const cluster of samplesFor(old, now)) {
    const was = renderOld(cluster);
    trouble ??= troublesOf(was)[0];
    if (troublesOf(was).length > 0) continue;
    const is = renderNew(cluster);
    const [fault] = faultsIn(is, was);
    // Without parts it was not admitted, as when it uses a worker class that is gone. Real ones may not.
    canRun ||= fault?.effect !== 'refused' || is.renderings[0].parts.length === 0;
    if (fault) stalls.push({ ...fault, at: SPEC, message: `a Cluster of this class ${fault.message}` });
    else changes.push(...distinct(changedParts(was, is), seen).map((change) => placedInClass(change, cluster)));
    if (changes.some(({ effect }) => effect === 'rollout')) return changes;
  }
  const [stall] = stalls;
  if (stall) return [...changes, canRun ? { ...stall, effect: 'unknown' } : stall];
  return canRun
    ? changes
    : [unknown(SPEC, `may change its Clusters; give one, since no made-up one renders: ${trouble}`)];
}
