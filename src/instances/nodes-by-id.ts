// Which Node an ID has. An instance that registers again under a new name leaves a twin with the same ID.
import { isTrue } from '../conditions/read.js';
import { textOf } from '../json/read.js';
import { compareText } from '../json/text.js';
import { isDeleting, nameOf, type ObjectLike } from '../kube/object.js';
import { asNode, asObject } from './read.js';

export function nodeIDOf(node: unknown): string | undefined {
  return textOf(asNode(node).spec?.providerID);
}

export function uidOf(object: unknown): string | undefined {
  return textOf(asObject(object).metadata?.uid);
}

/** By name, and then by uid: a list from two sources can hold an object and its successor. */
export function compareIdentities(a: unknown, b: unknown): number {
  return compareText(nameOf(a), nameOf(b)) || compareText(uidOf(a) ?? '', uidOf(b) ?? '');
}

/** The order is total, so the choice never depends on the order of a list. */
function compareTwins(a: ObjectLike, b: ObjectLike): number {
  return (
    Number(isTrue(b, 'Ready')) - Number(isTrue(a, 'Ready')) ||
    Number(isDeleting(a)) - Number(isDeleting(b)) ||
    compareIdentities(a, b)
  );
}

/** The Node of each ID: a Ready one, then one that is not being deleted, then the first by name. */
export function nodesByID<Node extends ObjectLike>(nodes: readonly Node[]): Map<string, Node> {
  const byID = new Map<string, Node>();
  for (const node of nodes) {
    const id = nodeIDOf(node);
    if (!id) continue;
    const twin = byID.get(id);
    if (!twin || compareTwins(node, twin) < 0) byID.set(id, node);
  }
  return byID;
}
