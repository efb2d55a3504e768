// The path of a replacement, a var or a field spec follows its field.
import type { EventOf } from '../build/trace.js';
import { setTo } from '../objects/change.js';
import { attempt, blaming, Obstacle } from '../objects/obstacle.js';
import { isInOldShape } from '../operations/old-shape.js';
import { decide, type Plan, stepFor } from '../steps/plan.js';
import { newFieldPath, pathOfWritten } from './field-path.js';
import {
  kindOfSelector,
  linkToObjects,
  mayReachOthers,
  oldMatchesOf,
  REACHES_NOTHING,
  REACHES_OTHERS,
} from './reach.js';

type PathEvent = EventOf<'path'>;

/** Takes all the uses of one path. */
export function planPath(plan: Plan, events: readonly [PathEvent, ...PathEvent[]]): void {
  const [{ path, syntax, selector }] = events;
  const { holder, at, value: written } = path;
  if (typeof written !== 'string') return;
  const step = stepFor(plan, holder, at);
  const old = oldMatchesOf(events);
  const kind = kindOfSelector(selector);
  if (old.length === 0 && kind && isInOldShape(kind, pathOfWritten(written, syntax, kind))) {
    step.obstacle ??= new Obstacle(at, REACHES_NOTHING);
  }
  const moving = old.filter((one) => attempt(() => newFieldPath(written, syntax, one)) !== written);
  if (moving.length === 0) return;
  linkToObjects(plan, step, moving);
  if (events.some((event) => mayReachOthers(event, selector))) step.obstacle ??= new Obstacle(at, REACHES_OTHERS);
  for (const one of old) decide(step, () => blaming(at, () => setTo(newFieldPath(written, syntax, one))));
}
