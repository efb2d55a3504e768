// A target or another selector that names v1beta1 must move with its objects, or kustomize would skip it silently.
import { selectorOf } from '../build/select.js';
import { fieldIn, wordIn } from '../build/setting.js';
import type { EventOf } from '../build/trace.js';
import { setTo } from '../objects/change.js';
import { Obstacle } from '../objects/obstacle.js';
import { mentionsGroup, withNewVersion } from '../read/versions.js';
import { decide, type Plan, stepFor } from '../steps/plan.js';
import {
  externalMessage,
  kindOfSelector,
  linkToObjects,
  mayReachOthers,
  namesOldVersion,
  oldMatchesOf,
  REACHES_NOTHING,
  REACHES_OTHERS,
} from './reach.js';

type SelectorEvent = EventOf<'selector'>;

function mayBeForUs({ selector, isComplete }: SelectorEvent): boolean {
  const { kind, group } = selectorOf(selector);
  return kindOfSelector(selector) !== undefined || (kind === '' && mentionsGroup(group) && !isComplete);
}

/** Takes all the uses of one selector. */
export function planSelector(plan: Plan, events: readonly [SelectorEvent, ...SelectorEvent[]]): void {
  const [{ selector, isExternal }] = events;
  const old = oldMatchesOf(events);
  if (!namesOldVersion(selector) || (old.length === 0 && !events.some(mayBeForUs))) return;
  const apiVersion = wordIn(selector, 'apiVersion');
  const { holder, at } = fieldIn(selector, apiVersion ? 'apiVersion' : 'version');
  const step = stepFor(plan, holder, at);
  linkToObjects(plan, step, old);
  decide(step, () => {
    const version = apiVersion ? withNewVersion(apiVersion) : 'v1beta2';
    if (old.length === 0) throw new Obstacle(at, REACHES_NOTHING);
    if (isExternal) throw new Obstacle(at, externalMessage(version));
    if (events.some((event) => mayReachOthers(event, selector))) throw new Obstacle(at, REACHES_OTHERS);
    return setTo(version);
  });
}
