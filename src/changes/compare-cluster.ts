// A Cluster with a topology changes with its class and the class's templates, so it is rendered on both sides.
import type { Fields } from '../json/read.js';
import { admitted } from './admitted.js';
import { changedParts, faultsIn, placeOf, swappedVariables, TOPOLOGY } from './compare-forecasts.js';
import { describePart } from './compare-renderings.js';
import type { Comparison } from './comparison.js';
import { type Consequence, unknown } from './effects.js';
import { UNRENDERED_CLUSTER } from './field-rules.js';
import type { Forecast } from './forecast.js';
import { judge } from './judge.js';
import { keyOf } from './references.js';
import { classOf, type Gap, isGap, type Side } from './side.js';

function forecastOf(cluster: Fields, side: Side): Forecast | Gap {
  const clusterClass = classOf(cluster, side);
  const forecaster = isGap(clusterClass) ? clusterClass : side.forecasterOf(clusterClass.object);
  return isGap(forecaster) ? forecaster : forecaster(cluster);
}

/** The Cluster's class, as a list of one or none. */
function classesOf(cluster: Fields, side: Side): Fields[] {
  const found = classOf(cluster, side);
  return isGap(found) ? [] : [found.object];
}

/** What changes in the objects that are made for a Cluster. Each path is the part of the topology that they belong to. */
function renderedChanges(cluster: Fields, before: Forecast, after: Forecast): Consequence[] {
  const faults = faultsIn(after, before);
  if (faults.length > 0) return faults;
  const changes = changedParts(before, after).map((one) => ({
    effect: one.effect,
    at: [...TOPOLOGY, ...placeOf(one.part, cluster)],
    message: describePart(one),
  }));
  return [...changes, ...swappedVariables(before, after)];
}

export function newClusterFaults(cluster: Fields, side: Side): Consequence[] {
  const { refusals, caveats } = admitted(cluster, { objects: classesOf(cluster, side) });
  const forecast = forecastOf(cluster, side);
  if (refusals.length > 0 || isGap(forecast)) return [...refusals, ...caveats];
  return [...faultsIn(forecast).filter(({ effect }) => effect === 'refused'), ...caveats];
}

/** Without its class, only some fields of a Cluster have a known effect. */
function unrenderedChanges(stored: Fields, cluster: Fields, { gap }: Gap, hasNewInputs: boolean): Consequence[] {
  const changes = judge(stored, cluster, UNRENDERED_CLUSTER).map((one) =>
    one.effect === 'unknown' ? { ...one, message: `${one.message}, and ${gap}` } : one,
  );
  return hasNewInputs ? [...changes, unknown(TOPOLOGY, `has a class or a template that changes, and ${gap}`)] : changes;
}

export function compareCluster(old: Fields, now: Fields, comparison: Comparison): Consequence[] {
  const { before, after, differs } = comparison;
  const hasNewInputs = comparison.hasNewInputs(now);
  if (!hasNewInputs && !differs(keyOf(now))) return [];

  const stored = admitted(old, { objects: classesOf(old, before) }).object;
  // The webhook of a Cluster that moves to another class reads the old one too. Of two copies, it takes the later.
  const objects = [...classesOf(old, before), ...classesOf(old, after), ...classesOf(now, after)];
  const { object, refusals, caveats } = admitted(now, { old: stored, objects });
  const ownChanges = judge(stored, object);
  if (refusals.length > 0 || (!hasNewInputs && ownChanges.length === 0)) return refusals;

  const [oldForecast, newForecast] = [forecastOf(old, before), forecastOf(now, after)];
  if (isGap(newForecast)) return [...unrenderedChanges(stored, object, newForecast, hasNewInputs), ...caveats];
  if (isGap(oldForecast)) return [...unrenderedChanges(stored, object, oldForecast, hasNewInputs), ...caveats];
  const certain = judge(stored, object, UNRENDERED_CLUSTER).filter(({ effect }) => effect === 'rollout');
  return [...certain, ...ownChanges, ...renderedChanges(now, oldForecast, newForecast), ...caveats];
}
