// Some YAML means one thing to kubectl, and another to the tool that really reads it.

import { isEqual } from '../../json/equal.js';
import { memoizeWeakly } from '../../json/memoize.js';
import { isSamePath, type Path, valueAt } from '../../json/path.js';
import type { Kind } from '../../kinds/table.js';
import type { ParsedDocument } from '../read/document.js';
import type { ManifestObject } from '../read/objects.js';
import { MERGE_KEY, nodeAt, type SourceNode } from '../read/tree.js';
import { newPlaceOf } from './moved-fields.js';
import { Obstacle } from './obstacle.js';

/** The fields whose own value a later merge key overrides for kubectl. To kustomize and Flux, a map's own keys always win. */
function overriddenIn(node: SourceNode | undefined, path: Path): Path[] {
  if (node?.type === 'alias') return overriddenIn(node.target, path);
  if (node?.type !== 'map' && node?.type !== 'list') return [];
  return node.members.flatMap(({ key, node: member }) => {
    if (key === MERGE_KEY) return overriddenIn(member, path);
    const own = valueAt(node.value, [key]);
    return own === member.value || isEqual(own, member.value) ? overriddenIn(member, [...path, key]) : [[...path, key]];
  });
}

/** A field that only goes along with its parent keeps its text, and so reads to each tool as it did. */
function isRewritten(kind: Kind, path: Path): boolean {
  const { to, isReshaped } = newPlaceOf(kind, path);
  return isReshaped || !isSamePath([...(newPlaceOf(kind, path.slice(0, -1)).to ?? []), ...path.slice(-1)], to);
}

// A list's items share one document, which is searched once for them all.
const isForYtt = memoizeWeakly(({ comments, text }: ParsedDocument): boolean =>
  comments.some(({ start }) => /^#@(?: |overlay\/|yaml\/)/.test(text.slice(start, start + 10))),
);
const mayMerge = memoizeWeakly(({ text }: ParsedDocument): boolean => text.includes(MERGE_KEY));

/** Throws an `Obstacle` if the tools disagree about a value that is to be rewritten. */
export function requireOneReading(kind: Kind, { document, path }: ManifestObject): void {
  if (isForYtt(document)) {
    throw new Obstacle(
      [],
      'its #@ comments are code for ytt; migrate the output of ytt, and make the same changes here',
    );
  }
  if (!mayMerge(document)) return;
  const field = overriddenIn(nodeAt(document.root, path), []).find((one) => isRewritten(kind, one));
  if (!field) return;
  const message =
    'a merge key (<<) further down sets this field too, and kubectl takes that value while kustomize takes this one; keep one of the two, and migrate again';
  throw new Obstacle(field, message);
}
