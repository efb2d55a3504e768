// A patch is worked out anew for each object that it applies to, in the state in which it finds that object.
import { isEqual } from '../../json/equal.js';
import { startsWith, valueAt } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { fieldsOfResource, kindOfResource, type Resource } from '../build/resource.js';
import type { EventOf } from '../build/trace.js';
import { type Change, setTo } from '../objects/change.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { isOldPatch } from '../operations/old-shape.js';
import { oldKindOf, withNewVersion } from '../read/versions.js';
import { decide, type Plan, stepFor } from '../steps/plan.js';
import { migrateJsonPatch } from './json-patch.js';
import { migratePatch, namedListsIn } from './merge-patch.js';
import {
  asOld,
  externalMessage,
  kindOfSelector,
  linkToObjects,
  mayReachOthers,
  type OldResource,
  oldMatchesOf,
  REACHES_NOTHING,
  REACHES_OTHERS,
} from './reach.js';

export type PatchEvent = EventOf<'patch'>;

const NO_BASE =
  'the object of this patch is remote, is not among the files that could be read, or is in v1beta2 already; once it is in v1beta2, migrate this file by itself';

/** A list that repeated such an entry would freeze it at today's value. */
function requireNoComputedEntry({ kind, resource }: OldResource, patch: unknown): void {
  for (const { from } of namedListsIn(kind, fieldsOf(patch))) {
    if (resource.computed.some((path) => startsWith(path, from) && valueAt(patch, path) === undefined)) {
      const message =
        'in v1beta2 this list must repeat the entries of the base, and a replacement sets one of those; migrate both by hand';
      throw new Obstacle(from, message);
    }
  }
}

function changeFor(
  { patch: { value }, isExternal }: PatchEvent,
  old: OldResource,
  after: Resource | undefined,
): Change {
  // Such a patch is tried on objects that it may not be for, and need not fit them.
  if (isExternal && !oldKindOf(value) && !isOldPatch(old.kind, value)) return setTo(value);
  const base = fieldsOfResource(old.resource);
  if (Array.isArray(value)) return migrateJsonPatch(old.kind, value, base);
  requireNoComputedEntry(old, value);
  return migratePatch(old.kind, fieldsOf(value), base, after && fieldsOfResource(after));
}

function bodyOf(patch: unknown): unknown {
  return Array.isArray(patch) ? patch : fieldsOf(patch).spec;
}

function planWithBases(plan: Plan, events: readonly PatchEvent[]): void {
  const reachesOthers = (isBodyChanged: boolean): boolean =>
    events.some((event) => (isBodyChanged || !event.selector) && mayReachOthers(event, event.selector));
  const [always, ifBodyChanges] = [reachesOthers(false), reachesOthers(true)];
  for (const event of events) {
    const { patch, writes, isExternal, layer } = event;
    const step = stepFor(plan, patch);
    for (const { before, after } of writes) {
      const old = asOld(before);
      if (!old) continue;
      const change = attempt(() => changeFor(event, old, after));
      const staysTheSame = !(change instanceof Obstacle) && isEqual(change.value, patch.value);
      if (!staysTheSame) linkToObjects(plan, step, [old]);
      const checked = (): Change => {
        if (change instanceof Obstacle) throw change;
        if (staysTheSame) return change;
        if (isExternal) throw new Obstacle([], externalMessage(change.value));
        if (isEqual(bodyOf(change.value), bodyOf(patch.value)) ? always : ifBodyChanges) {
          throw new Obstacle([], REACHES_OTHERS);
        }
        return change;
      };
      decide(step, checked, layer);
    }
  }
}

/** Our kinds that the patch is meant for. */
export function kindsOfPatch({ patch, selector, matches, isExternal }: PatchEvent): Kind[] {
  const matched = isExternal ? [] : matches.map(kindOfResource);
  return [selector && kindOfSelector(selector), ownKindOf(fieldsOf(patch.value)), ...matched].filter(
    (kind) => kind !== undefined,
  );
}

export function concernsUs(event: PatchEvent): boolean {
  return kindsOfPatch(event).length > 0 || event.writes.some(({ before, after }) => kindOfResource(after ?? before));
}

/** A patch that finds no v1beta1 object among the files. */
function planWithoutBase(plan: Plan, event: PatchEvent): void {
  const { patch, selector, isExternal } = event;
  const hasOldBody = kindsOfPatch(event).some((kind) => isOldPatch(kind, patch.value));
  if (!hasOldBody && !oldKindOf(patch.value)) return;
  decide(stepFor(plan, patch), () => {
    if (!selector && oldKindOf(patch.value)) throw new Obstacle([], NO_BASE);
    if (hasOldBody) throw new Obstacle([], REACHES_NOTHING);
    // With a target, kustomize does not look at the patch's own version.
    const fields = fieldsOf(patch.value);
    const renamed = withFields(fields, { apiVersion: withNewVersion(String(fields.apiVersion)) });
    if (isExternal) throw new Obstacle([], externalMessage(renamed));
    return setTo(renamed);
  });
}

/** Takes all the uses of one patch. */
export function planPatch(plan: Plan, events: readonly PatchEvent[]): void {
  if (oldMatchesOf(events).length > 0) planWithBases(plan, events);
  else for (const event of events) planWithoutBase(plan, event);
}
