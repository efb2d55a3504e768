import { ownerMarksOf } from '../../instances/node-owner.js';
import { uidOf } from '../../instances/nodes-by-id.js';
import { asMachinePool } from '../../instances/read.js';
import { fieldsOf, itemsOf, unlessEmpty } from '../../json/read.js';
import { itemsIn } from '../../json/unchecked.js';
import { withFields } from '../../json/update.js';
import { UNINITIALIZED_TAINT } from '../../kube/names.js';
import { isDeleting, type ObjectLike, specOf } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { deleteNodeWrite, nodeWrites } from '../../patch/write-builders.js';
import { type NodeMatch, nodeOwnerOf } from '../facts/nodes.js';
import type { Scope } from './input.js';
import { compareNames, pathsIn } from './lists.js';
import { hasEntries, withEntries } from './metadata-entries.js';

function isUninitializedTaint(taint: unknown): boolean {
  return fieldsOf(taint).key === UNINITIALIZED_TAINT;
}

function isTainted(node: ObjectLike): boolean {
  return itemsOf(specOf(node).taints).some(isUninitializedTaint);
}

function withoutTaint(node: ObjectLike): ObjectLike {
  if (!isTainted(node)) return node;
  const taints = itemsOf(specOf(node).taints).filter((taint) => !isUninitializedTaint(taint));
  return withFields(node, { spec: withFields(specOf(node), { taints: unlessEmpty(taints) }) });
}

/** Marks each of the pool's Nodes as the pool's, and opens it to Pods. */
export function nodeInitializationWrites(scope: Scope, { claimed, all }: NodeMatch): Write[] {
  const annotations = ownerMarksOf(nodeOwnerOf(scope.pool));
  const pathOf = pathsIn('nodes', all);
  return claimed
    .filter((node) => (isTainted(node) || !hasEntries(node, 'annotations', annotations)) && !isDeleting(node))
    .sort(compareNames)
    .flatMap((node) => {
      const path = pathOf(node);
      return nodeWrites(node, withEntries(withoutTaint(node), 'annotations', annotations, path), path);
    });
}

/**
 * Deletes the Nodes that have these uids. Those that the stored pool has no reference to go first: a later plan could
 * find them only through the others.
 */
export function nodeDeletionWrites(scope: Scope, uids: readonly unknown[], all: readonly ObjectLike[]): Write[] {
  if (uids.length === 0) return [];
  const doomed = new Set(uids);
  const referred = new Set(itemsIn(asMachinePool(scope.pool).status?.nodeRefs).map(({ uid }) => uid));
  const isReferred = (node: ObjectLike): boolean => referred.has(uidOf(node));
  const pathOf = pathsIn('nodes', all);
  return all
    .filter((node) => doomed.has(uidOf(node)) && !isDeleting(node))
    .sort((a, b) => Number(isReferred(a)) - Number(isReferred(b)) || compareNames(a, b))
    .map((node) => deleteNodeWrite(node, pathOf(node)));
}
