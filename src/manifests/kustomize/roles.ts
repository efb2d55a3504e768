import type { Fields } from '../../json/read.js';
import type { Builds } from '../build/build-all.js';
import { fieldsOfResource, kindOfResource } from '../build/resource.js';
import { objectOf } from '../build/setting.js';
import type { Event } from '../build/trace.js';
import type { ParsedDocument } from '../read/document.js';
import type { FiledObject } from '../read/repository.js';
import { concernsUs } from './plan-patch.js';

/** A kustomize patch or replacement, with the class as it was before and after. */
export interface Overlay {
  patch: FiledObject;
  before: Fields;
  after: Fields;
}

/** What the kustomizations say about the other documents. */
export interface Roles {
  /** The patches on our kinds, which are no objects in their own right. */
  handled: ReadonlySet<ParsedDocument>;
  /** Our objects that are listed as resources, each with the forms that patches and replacements give it. */
  resources: ReadonlyMap<FiledObject, ReadonlySet<Fields>>;
  overlays: ReadonlyMap<FiledObject, readonly Overlay[]>;
}

function resourcesOf({ builds, events }: Builds): Map<FiledObject, Set<Fields>> {
  const forms = new Map<FiledObject, Set<Fields>>();
  const listed = builds.filter(({ isExternal }) => !isExternal).map(({ resources }) => resources);
  for (const { isExternal, matches } of events) if (!isExternal) listed.push(matches);
  for (const { object } of listed.flat().filter(kindOfResource)) if (object) forms.set(object, new Set());
  for (const resource of builds.flatMap(({ resources }) => resources)) {
    if (resource.object && resource.history.length > 0) forms.get(resource.object)?.add(fieldsOfResource(resource));
  }
  return forms;
}

function overlaysOf(events: readonly Event[]): Map<FiledObject, Overlay[]> {
  const overlays = new Map<FiledObject, Overlay[]>();
  for (const event of events) {
    if (event.type !== 'patch' && event.type !== 'replacement') continue;
    const patch = event.type === 'patch' ? event.patch : objectOf(event.target);
    for (const { before, after } of event.writes) {
      if (!before.object || !after || kindOfResource(before) !== 'ClusterClass') continue;
      const overlay = { patch, before: fieldsOfResource(before), after: fieldsOfResource(after) };
      overlays.set(before.object, [...(overlays.get(before.object) ?? []), overlay]);
    }
  }
  return overlays;
}

export function rolesIn(builds: Builds): Roles {
  const resources = resourcesOf(builds);
  const handled = new Set(
    builds.events.flatMap((event) =>
      event.type === 'patch' && !event.isExternal && concernsUs(event) ? event.patch.document : [],
    ),
  );
  for (const { document } of resources.keys()) handled.delete(document);
  return { handled, resources, overlays: overlaysOf(builds.events) };
}
