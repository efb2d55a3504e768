// Plans a step for each setting that the builds show to depend on our objects.
import { groupBy } from '../../json/group-by.js';
import { fieldsOf } from '../../json/read.js';
import type { Builds } from '../build/build-all.js';
import { type Setting, settingOf } from '../build/setting.js';
import type { Event, EventOf } from '../build/trace.js';
import { mentionFindings } from '../objects/leftovers.js';
import { Obstacle } from '../objects/obstacle.js';
import type { FiledObject } from '../read/repository.js';
import { type Plan, report, type Step, stepFor } from '../steps/plan.js';
import { concernsUs, kindsOfPatch, type PatchEvent, planPatch } from './plan-patch.js';
import { planPath } from './plan-path.js';
import { planSelector } from './plan-selector.js';
import { asOld, BY_HAND, linkToObjects, oldMatchesOf } from './reach.js';
import { planUnreadable } from './unreadable.js';

function eventsOf<Type extends Event['type']>({ events }: Builds, type: Type): EventOf<Type>[] {
  return events.filter((event): event is Event & EventOf<Type> => event.type === type);
}

/** A base or a component may be used many times, and all the uses of one setting must agree. */
function bySetting<T>(plan: Plan, events: readonly T[], settingIn: (event: T) => Setting): [T, ...T[]][] {
  return [...groupBy(events, (event) => stepFor(plan, settingIn(event).holder, settingIn(event).at)).values()];
}

function hold(plan: Plan, { holder, at }: Setting, message: string): Step {
  const step = stepFor(plan, holder, at);
  step.obstacle ??= new Obstacle(at, message);
  return step;
}

/** What the model cannot follow holds back each of our objects that it can reach. */
function planDoubt(plan: Plan, event: EventOf<'doubt'>): void {
  const old = oldMatchesOf([event]);
  if (old.length > 0) linkToObjects(plan, hold(plan, event.setting, `${event.reason}; ${BY_HAND}`), old);
}

function planOldVersionWritten(plan: Plan, writer: Setting, { writes }: EventOf<'patch' | 'replacement'>): void {
  if (writes.some(({ before, after }) => after && asOld(after) && !asOld(before))) {
    hold(plan, writer, 'this gives its object the version v1beta1; change it by hand');
  }
}

/** The references and selectors in a patch on a class are not moved, whether or not the class is among the files. */
function reportOldTemplates(plan: Plan, patch: FiledObject): void {
  const { value, file } = patch;
  const found = Array.isArray(value)
    ? mentionFindings(patch, value, [])
    : mentionFindings(patch, fieldsOf(value).spec, ['spec']);
  report(plan, file, found);
}

/** The strings that hold the patch need no further look, since its own step answers for them. */
function claimHosts(plan: Plan, { file: { host } }: FiledObject): void {
  if (!host) return;
  stepFor(plan, host.object, host.at);
  claimHosts(plan, host.object);
}

function planPatches(plan: Plan, events: readonly PatchEvent[]): void {
  const ours = new Set(events.filter(concernsUs).map(({ patch }) => patch.document));
  const all = events.filter(({ patch }) => ours.has(patch.document));
  for (const uses of bySetting(plan, all, ({ patch }) => settingOf(patch))) {
    const [{ patch }] = uses;
    claimHosts(plan, patch);
    if (uses.some((use) => kindsOfPatch(use).includes('ClusterClass'))) reportOldTemplates(plan, patch);
    for (const use of uses) planOldVersionWritten(plan, settingOf(patch), use);
    planPatch(plan, uses);
  }
}

export function planKustomizations(plan: Plan, builds: Builds): void {
  planUnreadable(plan, builds);
  for (const event of eventsOf(builds, 'doubt')) planDoubt(plan, event);
  for (const uses of bySetting(plan, eventsOf(builds, 'selector'), ({ selector }) => selector))
    planSelector(plan, uses);
  for (const uses of bySetting(plan, eventsOf(builds, 'path'), ({ path }) => path)) planPath(plan, uses);
  for (const event of eventsOf(builds, 'replacement')) planOldVersionWritten(plan, event.target, event);
  planPatches(plan, eventsOf(builds, 'patch'));
}
