import type { ObservedCondition } from '../conditions/read.js';
import { sumCounters } from '../instances/stored-counters.js';
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from '../json/read.js';
import { counted } from '../json/text.js';
import type { ClockOptions } from '../json/time.js';
import type { ClusterTreeNode } from './cluster-tree.js';
import { drawRows, latestOf, type Row } from './draw-rows.js';
import { explain, PER_INSTANCE } from './subject.js';
import { conditionsToShow, summaryOf } from './view.js';

const HEADINGS: readonly string[] = ['REPLICAS', 'AVAILABLE', 'READY', 'UP TO DATE', 'STATUS'];

/** No tree of `clusterTree` is deeper. One that was made by hand may even contain itself. */
const MAX_DEPTH = 5;

const WORKER = /^Machine(Deployment|Pool|Set)?$/;

const CLUSTER_PART = /(Cluster|ControlPlane)$/;

/** A node as it is drawn. */
interface Item {
  kind: string;
  name: string;
  namespace: string;
  status: string;
  /** Empty if all is well. */
  message: string;
  /** The condition that gave the verdict, if one did. */
  cause: ObservedCondition | undefined;
  counters: Fields;
  children: Item[];
}

/** Reads nodes leniently, and leaves out the healthy leaves. A pool's own Nodes are its instances, and stay. */
function itemsFrom(nodes: unknown, parentKind: string, depth: number): Item[] {
  return (depth < MAX_DEPTH ? itemsOf(nodes) : []).filter(isFields).flatMap((node) => {
    const health = fieldsOf(node.health);
    const texts = [node.kind, node.name, node.namespace, health.status, health.message].map(textOf);
    const [kind = '', name = '', namespace = '', status = '', text = ''] = texts;
    const message = status === 'Current' ? '' : text;
    const children = itemsFrom(node.children, kind, depth + 1);
    const isMain = WORKER.test(kind) || CLUSTER_PART.test(kind) || (kind === 'Node' && parentKind === 'MachinePool');
    if (depth && !isMain && !message && !children.length) return [];

    const conditions = conditionsToShow({ status: { conditions: node.conditions } });
    const cause = message ? conditions.find((one) => explain(one) === message) : summaryOf(conditions);
    return { kind, name, namespace, status, message, cause, counters: fieldsOf(node.counters), children };
  });
}

/** Items that say the same, and whose children do, share a key. */
function likenessOf({ kind, namespace, status, message, children }: Item): string {
  return JSON.stringify([kind, namespace, status, message]) + children.map(likenessOf).join();
}

function rowOf(group: readonly [Item, ...Item[]]): Row {
  const [{ kind, name, status, message, counters }] = group;
  const { desiredReplicas, replicas = 0, availableReplicas, readyReplicas, upToDateReplicas } = sumCounters([counters]);
  const size = desiredReplicas === undefined ? '' : `${replicas}/${desiredReplicas}`;
  const names = group.slice(0, 3).map((item, index) => (index < 2 ? item.name : '...'));
  const lines = [group.length > 1 && `See ${names.join(', ')}`, message];
  const children = group.flatMap((item) => item.children);
  return {
    name: group.length > 1 ? `${counted(group.length, kind)}...` : `${kind}/${name}`,
    cells: [size, availableReplicas, readyReplicas, upToDateReplicas, status],
    condition: { ...latestOf(group.map(({ cause }) => cause)), message: lines.filter(Boolean).join('\n') },
    children: kind === 'Cluster' ? clusterRowsOf(children) : rowsOf(children),
  };
}

function rowsOf(items: readonly Item[]): Row[] {
  const groups = groupBy(items, (item) => (PER_INSTANCE.test(item.kind) ? likenessOf(item) : item));
  return Array.from(groups.values(), rowOf);
}

function clusterRowsOf(items: readonly Item[]): Row[] {
  const workers = rowsOf(items.filter(({ kind }) => WORKER.test(kind)));
  const others = rowsOf(items.filter(({ kind }) => !WORKER.test(kind)));
  return workers.length ? [...others, { name: 'Workers', cells: [], children: workers }] : others;
}

/** Only the roots need it, since all else is linked within a namespace. */
function withNamespaces(roots: readonly Item[]): readonly Item[] {
  const namespaces = new Set(roots.map(({ namespace }) => namespace).filter(Boolean));
  if (namespaces.size < 2) return roots;
  return roots.map((root) => (root.namespace ? { ...root, name: `${root.namespace}/${root.name}` } : root));
}

/**
 * Draws the result of `clusterTree` as text, much as `clusterctl describe cluster` does. Machines that say the same
 * share a row, and healthy leaves are hidden. Namespaces show if there are several. Control characters are escaped, so
 * the result is safe to print. Never throws.
 *
 * @example
 * console.log(formatClusterTree(clusterTree(objects), { now: new Date() }));
 */
export function formatClusterTree(roots: readonly ClusterTreeNode[], options: ClockOptions): string {
  return drawRows(HEADINGS, rowsOf(withNamespaces(itemsFrom(roots, '', 0))), options);
}
