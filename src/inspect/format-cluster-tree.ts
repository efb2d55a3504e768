import type { ObservedCondition } from '../conditions/read.js';
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from '../json/read.js';
import { counted } from '../json/text.js';
import type { ClockOptions } from '../json/time.js';
import { specOf } from '../kube/object.js';
import { sumCounters } from '../replicas/stored-counters.js';
import type { ClusterTreeNode } from './cluster-tree.js';
import { drawRows, latestOf, type Row } from './draw-rows.js';
import { explain } from './subject.js';
import { conditionsToShow, summaryOf } from './view.js';

const HEADINGS: readonly string[] = ['REPLICAS', 'AVAILABLE', 'READY', 'UP TO DATE', 'STATUS'];

/** No tree of `clusterTree` is deeper. One that was made by hand may even contain itself. */
const MAX_DEPTH = 5;

/** The kinds of which there is one for each instance. */
const PER_INSTANCE = /(Machine|Config|^Node)$/;

const WORKERS = /^Machine(Deployment|Pool|Set)$/;

/** A node as it is read here: it may have come through JSON, or from plain JavaScript. */
interface Item {
  kind: string;
  name: string;
  status: string;
  /** Empty if all is well. */
  message: string;
  /** The condition that gave the verdict, if one did. */
  cause: ObservedCondition | undefined;
  counters: Fields;
  /** Its role in a Cluster, such as `ControlPlane - `. */
  role: string;
  /** Only those that are shown. */
  children: Item[];
}

function roleOf({ kind, name }: Fields, parent: Fields | undefined): string {
  if (parent?.kind !== 'Cluster') return '';
  const isNamedBy = (reference: unknown): boolean =>
    fieldsOf(reference).kind === kind && fieldsOf(reference).name === name;
  const { controlPlaneRef, infrastructureRef } = specOf(parent.object);
  if (isNamedBy(controlPlaneRef)) return 'ControlPlane - ';
  return isNamedBy(infrastructureRef) ? 'ClusterInfrastructure - ' : '';
}

/** A Machine is one replica, which its conditions count. */
function machineCounters(conditions: readonly ObservedCondition[]): Fields {
  const holding = new Map(conditions.map(({ type, status }) => [type, Number(status === 'True')]));
  const [availableReplicas, readyReplicas, upToDateReplicas] = ['Available', 'Ready', 'UpToDate'].map((type) =>
    holding.get(type),
  );
  return { replicas: 1, availableReplicas, readyReplicas, upToDateReplicas };
}

/** Reads nodes, and leaves out the healthy leaves. The Nodes of a pool without Machines are its instances, and stay. */
function itemsFrom(nodes: unknown, parent: Fields | undefined, depth: number): Item[] {
  return (depth < MAX_DEPTH ? itemsOf(nodes) : []).filter(isFields).flatMap((node) => {
    const health = fieldsOf(node.health);
    const [kind = '', name = '', status = '', text = ''] = [node.kind, node.name, health.status, health.message].map(
      textOf,
    );
    const message = status === 'Current' ? '' : text;
    const role = roleOf(node, parent);
    const children = itemsFrom(node.children, node, depth + 1);
    const isInstance = kind === 'Machine' || (kind === 'Node' && parent?.kind === 'MachinePool');
    if (parent && status === 'Current' && !role && !isInstance && !WORKERS.test(kind) && !children.length) return [];

    const conditions = conditionsToShow({ status: { conditions: node.conditions } });
    const cause = message ? conditions.find((one) => explain(one) === message) : summaryOf(conditions);
    const counters = kind === 'Machine' ? machineCounters(conditions) : fieldsOf(node.counters);
    return { kind, name, status, message, cause, counters, role, children };
  });
}

/** Items that say the same, and whose children do, share a key. */
function likenessOf({ kind, status, message, cause, children }: Item): string {
  return JSON.stringify([kind, status, message, cause?.reason, children.map(likenessOf)]);
}

function rowOf(group: readonly [Item, ...Item[]]): Row {
  const [{ kind, name, role, status, message }] = group;
  const sums = sumCounters(group.map(({ counters }) => counters));
  const replicas = sums.desiredReplicas === undefined ? sums.replicas : `${sums.replicas ?? 0}/${sums.desiredReplicas}`;
  const names = group.slice(0, 3).map((item, index) => (index < 2 ? item.name : '...'));
  const lines = [group.length > 1 && `See ${names.join(', ')}`, message];
  const children = group.flatMap((item) => item.children);
  return {
    name: group.length > 1 ? `${counted(group.length, kind)}...` : `${role}${kind}/${name}`,
    cells: [replicas, sums.availableReplicas, sums.readyReplicas, sums.upToDateReplicas, status].map(
      (cell) => `${cell ?? ''}`,
    ),
    condition: { ...latestOf(group.map(({ cause }) => cause)), message: lines.filter(Boolean).join('\n') },
    children: kind === 'Cluster' ? clusterRowsOf(children) : rowsOf(children),
  };
}

function rowsOf(items: readonly Item[]): Row[] {
  const groups = groupBy(items, (item) => (PER_INSTANCE.test(item.kind) ? likenessOf(item) : item));
  return Array.from(groups.values(), rowOf);
}

function clusterRowsOf(items: readonly Item[]): Row[] {
  const isWorker = ({ kind }: Item): boolean => kind === 'Machine' || WORKERS.test(kind);
  const workers = rowsOf(items.filter(isWorker));
  const others = rowsOf(items.filter((item) => !isWorker(item)));
  return workers.length ? [...others, { name: 'Workers', cells: [], children: workers }] : others;
}

/**
 * Draws the result of `clusterTree` as text, much as `clusterctl describe cluster` does. Machines that say the same
 * share a row, and healthy leaves are hidden. Control characters are escaped, so the result is safe to print. Never
 * throws.
 *
 * @example
 * console.log(formatClusterTree(clusterTree(objects), { now: new Date() }));
 */
export function formatClusterTree(roots: readonly ClusterTreeNode[], options: ClockOptions): string {
  return drawRows(HEADINGS, rowsOf(itemsFrom(roots, undefined, 0)), options);
}
