// What a setting reaches in a build, and what follows from that for its step.
import { isKind, KINDS, type Kind } from '../../kinds/table.js';
import { identityOf, kindOfResource, type Resource } from '../build/resource.js';
import { matchesPattern, selectorOf } from '../build/select.js';
import type { Setting } from '../build/setting.js';
import type { Event } from '../build/trace.js';
import type { FiledObject } from '../read/repository.js';
import { link, type Plan, type Step, stepFor } from '../steps/plan.js';

/** One of our objects in v1beta1, on its way through a build. */
export interface OldResource {
  kind: Kind;
  object: FiledObject;
  resource: Resource;
}

export function asOld(resource: Resource): OldResource | undefined {
  const { object } = resource;
  const kind = identityOf(resource).version === 'v1beta1' && kindOfResource(resource);
  return kind && object ? { kind, object, resource } : undefined;
}

export function oldMatchesOf(events: readonly Event[]): OldResource[] {
  return events.flatMap(({ matches }) => matches.flatMap((resource) => asOld(resource) ?? []));
}

/** The step will be taken only if the objects are migrated, and they only if it is. */
export function linkToObjects(plan: Plan, step: Step, old: readonly OldResource[]): void {
  for (const object of new Set(old.map((one) => one.object))) link(step, stepFor(plan, object));
}

/** The kind, if the selector names exactly one and it is ours. */
export function kindOfSelector(selector: Setting): Kind | undefined {
  const { kind, group } = selectorOf(selector);
  return isKind(kind) && matchesPattern(group, KINDS[kind].group) ? kind : undefined;
}

/** Whether the selector would stop matching once its objects are migrated. */
export function namesOldVersion(selector: Setting): boolean {
  const { version } = selectorOf(selector);
  return matchesPattern(version, 'v1beta1') && !matchesPattern(version, 'v1beta2');
}

/** Whether the setting also reaches objects that are not migrated, or may among those that are not known. */
export function mayReachOthers({ matches, isComplete }: Event, selector: Setting | undefined): boolean {
  const namesOne = !selector || (kindOfSelector(selector) && /^[^*+?|[]+$/.test(selectorOf(selector).name));
  return !matches.every(asOld) || (!isComplete && !(namesOne && matches.length > 0));
}

export const REACHES_OTHERS =
  'it may also select objects that are not migrated; give it the kind and name of one object, and migrate again';

export const REACHES_NOTHING =
  'this is written for v1beta1, but selects no v1beta1 object among the files, and kustomize skips a target that does not match; change it by hand when its object moves';

/** The way out for whatever the command will not change, since an object in a file by itself is migrated. */
export const BY_HAND = 'migrate the files of its objects by themselves, and change it by hand in the same commit';

/** The objects of such a setting may be in any repository, so a rewrite could break what is not to be seen. */
export function externalMessage(newForm: unknown): string {
  return `another tool applies this, as Flux and Argo CD do, so it is not rewritten; ${BY_HAND}. In v1beta2 it reads ${JSON.stringify(newForm)}`;
}
