// From a Cluster's forecasts on the two sides to what happens to its objects.
import { isEqual } from '../json/equal.js';
import { type Fields, fieldsOf, getIn, itemsOf } from '../json/read.js';
import type { At } from '../json/remark.js';
import type { RenderedPart, RenderIssue } from '../topology/rendering.js';
import { compareRenderings, type PartConsequence } from './compare-renderings.js';
import { type Consequence, unknown, worstOf } from './effects.js';
import type { Forecast } from './forecast.js';

export const TOPOLOGY: readonly string[] = ['spec', 'topology'];

/** The place of a part, below the topology of its Cluster. */
export function placeOf({ role, worker }: RenderedPart, cluster: Fields): At {
  if (role.startsWith('controlPlane')) return ['controlPlane'];
  if (worker === undefined) return [];
  const list = ['workers', role.startsWith('machinePool') ? 'machinePools' : 'machineDeployments'];
  const index = itemsOf(getIn(cluster, [...TOPOLOGY, ...list])).findIndex((item) => fieldsOf(item).name === worker);
  return index < 0 ? list : [...list, index];
}

function describeIssue({ source, path, message }: RenderIssue): string {
  return [source && `${source.kind}/${source.name}`, source && path, message].filter(Boolean).join(': ');
}

/** A patch that failed before has no new fault just because it now fails in other words. */
function placeKeyOf(issue: RenderIssue): string {
  return issue.patch === undefined ? describeIssue(issue) : JSON.stringify([issue.patch, issue.part]);
}

/** Those of the first rendering that has any, whether or not a variable is the cause. */
export function troublesOf({ renderings }: Forecast): string[] {
  return renderings.find(({ ok }) => !ok)?.issues.map(describeIssue) ?? [];
}

/** A new fault stalls the topology. An old one, or one that a variable may cause, only hides what would happen. */
export function faultsIn(after: Forecast, before?: Forecast): Consequence[] {
  const known = new Set(before && troublesOf(before));
  const oldPlaces = new Set(before?.renderings.flatMap(({ issues }) => issues.map(placeKeyOf)));
  const fresh = after.issues.filter((issue) => !oldPlaces.has(placeKeyOf(issue))).map(describeIssue);
  if (fresh.length > 0) {
    return fresh.map((text) => ({ effect: 'refused', at: TOPOLOGY, message: `would stall: ${text}` }));
  }
  const hidden = troublesOf(after).map((text) => unknown(TOPOLOGY, `cannot be rendered: ${text}`));
  return hidden.length > 0
    ? hidden
    : [...known].map((text) => unknown(TOPOLOGY, `could not be rendered before: ${text}`));
}

/** With variables, an effect is certain only if it comes with each set of values. Neither forecast may have a fault. */
export function changedParts(before: Forecast, after: Forecast): PartConsequence[] {
  const trialCount = Math.max(before.renderings.length, after.renderings.length);
  const trials = Array.from({ length: trialCount }, (_, trial) =>
    compareRenderings(before.renderings[trial] ?? before.renderings[0], after.renderings[trial] ?? after.renderings[0]),
  );
  const [worst] = worstOf(trials.flat());
  const changes = trials.find((trial) => trial.some((one) => one === worst)) ?? [];
  const isCertain =
    worst?.effect === 'in-place' || trials.every((trial) => worstOf(trial)[0]?.effect === worst?.effect);
  if (isCertain) return changes;
  const doubt = 'whether that happens depends on a variable that has no value yet';
  return worstOf(changes).map((one) => ({ ...one, effect: 'unknown', message: `${one.message}; ${doubt}` }));
}

/** Two variables of a class get the same stand-in, so to swap one for the other would pass unseen. */
export function swappedVariables(before: Forecast, after: Forecast): Consequence[] {
  return after.guesses
    .filter(({ at }) => at.includes('value'))
    .filter(({ at, text }) => !before.guesses.some((old) => old.text === text && isEqual(old.at, at)))
    .map(({ at, text }) => unknown(at, `becomes ${text}, whose value decides what that does`));
}
