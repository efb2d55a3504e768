// Tells, for each place of the new value, which member of the old text goes there.

import { type Path, valueAt } from '../../json/path.js';
import type { Relocation } from '../objects/change.js';
import { countBefore, MERGE_KEY, memberOf } from '../read/tree.js';
import { type Origin, partsOf } from './origin.js';
import type { Source } from './source.js';

/** What arrives at one place of the new value. */
export interface Arrivals {
  here?: Origin;
  /** What arrives here or further down. */
  within: Origin[];
  below?: Map<string | number, Arrivals>;
}

export interface Routes {
  arrivals: Arrivals;
  /** The members that leave their place, and whether each arrives at another. */
  departures: Map<Origin, boolean>;
  /** The aliases and merge keys through which a moved field is reached. To lose one would turn sharing into a copy. */
  shared: Set<Origin>;
}

export function partAt(source: Source, owner: Origin, key: string | number): Origin | undefined {
  const member = memberOf(owner.node, key);
  if (!member) return undefined;
  const parts = partsOf(source, owner);
  return parts[countBefore(parts, ({ start }) => start, member.start)];
}

function originAt(source: Source, root: Origin, path: Path, shared: Set<Origin>): Origin | undefined {
  let origin = root;
  for (const key of path) {
    const own = partAt(source, origin, key);
    const sharing = own ? undefined : origin.node.type === 'alias' ? origin : partAt(source, origin, MERGE_KEY);
    if (sharing) shared.add(sharing);
    // A merge key may hold its map in place of an alias.
    const part = own ?? (sharing && partAt(source, sharing, key));
    if (!part) return undefined;
    origin = part;
  }
  return origin;
}

function arrive(root: Arrivals, path: Path, origin: Origin): boolean {
  let place = root;
  for (const key of path) {
    place.below ??= new Map();
    const next: Arrivals = place.below.get(key) ?? { within: [] };
    place.below.set(key, next);
    next.within.push(origin);
    place = next;
  }
  place.here ??= origin;
  return place.here === origin;
}

export function routesOf(source: Source, root: Origin, value: unknown, relocations: readonly Relocation[]): Routes {
  const routes: Routes = { arrivals: { within: [] }, departures: new Map(), shared: new Set() };
  for (const { from, to } of relocations) {
    const isKept = to !== undefined && valueAt(value, to) !== undefined;
    const origin = originAt(source, root, from, isKept ? routes.shared : new Set());
    if (origin) routes.departures.set(origin, isKept && arrive(routes.arrivals, to, origin));
  }
  return routes;
}
