import { secondsInDay, secondsInHour, secondsInMinute } from 'date-fns/constants';
import { differenceInSeconds } from 'date-fns/differenceInSeconds';
import { NO_REASON, type ObservedCondition } from '../conditions/read.js';
import { groupBy } from '../json/group-by.js';
import { requireList, requireObject } from '../json/require.js';
import { compareText, nameList } from '../json/text.js';
import { type ClockOptions, millisOf, nowOf } from '../json/time.js';
import { isDeleting, kindOf, nameOf, type ObjectLike, specOf, statusOf } from '../kube/object.js';
import { health } from './health.js';
import { replicaCounters } from './replica-counters.js';
import { formatTable } from './table.js';
import { ACTIVITY_TYPES, shownByType, summaryOf } from './view.js';

interface Row {
  name: string;
  ready?: string;
  condition: Partial<ObservedCondition> | undefined;
}

interface Child {
  object: ObjectLike;
  row: Row;
}

const HEADER: readonly string[] = ['NAME', 'READY', 'STATUS', 'REASON', 'SINCE', 'MESSAGE'];

const UNITS: readonly (readonly [suffix: string, seconds: number])[] = [
  ['d', secondsInDay],
  ['h', secondsInHour],
  ['m', secondsInMinute],
];

function ageOf(condition: Row['condition'], now: number): string {
  const since = millisOf(condition?.lastTransitionTime);
  if (since === undefined) return '';
  const seconds = Math.max(differenceInSeconds(now, since), 0);
  const [suffix, size] = UNITS.find(([, unit]) => seconds >= 2 * unit) ?? ['s', 1];
  return `${Math.floor(seconds / size)}${suffix}`;
}

function deletionMark(object: ObjectLike): string {
  return isDeleting(object) ? ' (deleting)' : '';
}

function rowOf(object: ObjectLike): Row {
  const { desiredReplicas, readyReplicas = 0 } = replicaCounters(object);
  return {
    name: `${kindOf(object)}/${nameOf(object)}${deletionMark(object)}`,
    ready: desiredReplicas === undefined ? '' : `${readyReplicas}/${desiredReplicas}`,
    condition: summaryOf(shownByType(object)),
  };
}

/** The items of a list of Nodes have no `kind`. A Machine has `nodeInfo` too, but it also names its Cluster. */
function withKind(child: ObjectLike): ObjectLike {
  return statusOf(child).nodeInfo && !child.kind && !specOf(child).clusterName ? { ...child, kind: 'Node' } : child;
}

/** Machines and Nodes that say the same share a key. Any other object stands alone. */
function likenessOf({ object, row }: Child): unknown {
  if (!/(Machine|^Node)$/.test(kindOf(object))) return object;
  const { status, reason, message } = row.condition ?? {};
  return JSON.stringify([kindOf(object), isDeleting(object), status, reason, message]);
}

/** A group shows the time of its latest transition. */
function groupRowOf(group: readonly Child[]): Row {
  const timeOf = ({ row }: Child): number => millisOf(row.condition?.lastTransitionTime) ?? 0;
  const latest = group.reduce((best, next) => (timeOf(next) > timeOf(best) ? next : best));
  if (group.length === 1) return latest.row;
  const names = group.map(({ object }) => nameOf(object));
  return { ...latest.row, name: nameList(kindOf(latest.object), names) + deletionMark(latest.object) };
}

/** What the pool is busy with, and what it waits for. Available already tells of the infrastructure. */
function conditionRowsOf(pool: ObjectLike): Row[] {
  const conditions = shownByType(pool);
  const rows = (types: readonly string[]): Row[] => types.map((name) => ({ name, condition: conditions.get(name) }));
  const busy = [
    ...rows(['Paused', 'Deleting', ...ACTIVITY_TYPES]).filter(({ condition }) => condition?.status === 'True'),
    ...rows(['BootstrapConfigReady', 'MachinesReady']).filter(
      ({ condition }) => condition && condition.status !== 'True',
    ),
  ];
  if (busy.length || summaryOf(conditions)?.status !== 'True') return busy;
  // The Go controller's pools stay Ready while they scale, and have no condition that says so.
  const { status: name, message } = health(pool);
  return name === 'Current' ? [] : [{ name, condition: { message } }];
}

/** A message's further lines get rows of their own, under `stem`. */
function linesOf({ name, ready = '', condition }: Row, branch: string, stem: string, now: number): string[][] {
  const [first = '', ...more] = condition?.message?.split('\n') ?? [];
  const reason = condition?.reason === NO_REASON ? undefined : condition?.reason;
  return [
    [branch + name, ready, condition?.status ?? '', reason ?? '', ageOf(condition, now), first],
    ...more.map((line) => [stem, '', '', '', '', line]),
  ];
}

/**
 * A text tree of a pool, what it is busy with, and the given objects, such as its infra pool and Machines. Like
 * Machines share a row. Control characters are escaped, so the result is safe to print.
 *
 * @example
 * console.log(formatTree(pool, [infraMachinePool, ...machines], { now: new Date() }));
 */
export function formatTree(pool: ObjectLike, children: readonly ObjectLike[], options: ClockOptions): string {
  const now = nowOf(options);
  const sorted = requireList(children, 'children')
    .map(withKind)
    .toSorted((a, b) => compareText(kindOf(a), kindOf(b)) || compareText(nameOf(a), nameOf(b)))
    .map((object) => ({ object, row: rowOf(object) }));
  const rows = [...conditionRowsOf(pool), ...Array.from(groupBy(sorted, likenessOf).values(), groupRowOf)];
  return formatTable([
    HEADER,
    ...linesOf(rowOf(requireObject(pool, 'pool')), '', rows.length ? '│' : '', now),
    ...rows.flatMap((row, index) =>
      index < rows.length - 1 ? linesOf(row, '├─', '│', now) : linesOf(row, '└─', '', now),
    ),
  ]);
}
