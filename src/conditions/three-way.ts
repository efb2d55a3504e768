import { requireList, requireObject } from '../json/require.js';
import { millisOf, nowOf } from '../json/time.js';
import type { WriteOptions } from './layout.js';
import { type Entry, editList, entriesAt, type Style } from './list.js';

/** Three revisions of one object. */
export interface MergeVersions<T> {
  /** What we read. */
  before: T;
  /** What we computed from it. */
  after: T;
  /** What is stored now. */
  latest: T;
}

/** The options of `mergeConditions`. */
export interface MergeOptions extends WriteOptions {
  /** The types that only we may write. Our changes to them always apply. */
  owned?: readonly string[] | undefined;
  /** Treats every type as owned. */
  force?: boolean | undefined;
}

/** `latest` with our changes, or the types that another writer changed in another way. */
export type MergeResult<T> = { ok: true; value: T } | { ok: false; conflicts: string[] };

type MaybeEntry = Entry | undefined;

const STATE: readonly string[] = ['type', 'status', 'severity', 'reason', 'message', 'observedGeneration'];

/** Go cannot tell a zero value from a missing one, so other writers flip between the two. */
function haveSameState(a: MaybeEntry, b: MaybeEntry): boolean {
  return STATE.every((key) => (a?.[key] || '') === (b?.[key] || ''));
}

function areIdentical(a: MaybeEntry, b: MaybeEntry): boolean {
  return haveSameState(a, b) && millisOf(a?.lastTransitionTime) === millisOf(b?.lastTransitionTime);
}

export function mergeThreeWay<T>(style: Style, versions: MergeVersions<T>, options: MergeOptions): MergeResult<T> {
  const now = nowOf(options);
  const owned = requireList(options.owned ?? [], 'owned');
  const peers = (['before', 'after', 'latest'] as const).map((name) => requireObject(versions?.[name], name));
  const placeIn = (peer: unknown): readonly string[] => style.placeOf(peer, options, peers);
  const lists = peers.map((peer) => entriesAt(peer, placeIn(peer)));

  const set: Entry[] = [];
  const remove: string[] = [];
  const conflicts: string[] = [];
  for (const type of new Set(lists.flatMap((list) => [...list.keys()]))) {
    const [old, ours, theirs] = lists.map((list) => list.get(type));
    if (areIdentical(old, ours)) continue;
    // A removal also goes ahead if the other writer has only moved the time.
    const isUntouched = ours ? areIdentical(theirs, old) : haveSameState(theirs, old);
    if (isUntouched || options.force || owned.includes(type)) {
      if (ours) set.push(ours);
      else remove.push(type);
    } else if (!haveSameState(theirs, ours)) conflicts.push(type);
  }

  if (conflicts.length) return { ok: false, conflicts: conflicts.sort() };
  return { ok: true, value: editList(style, versions.latest, placeIn(versions.latest), set, now, remove) };
}
