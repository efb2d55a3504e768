import type { ReplicaCounters } from '../instances/stored-counters.js';
import { groupBy } from '../json/group-by.js';
import { fieldsOf } from '../json/read.js';
import { compareText, nameList } from '../json/text.js';
import type { ClockOptions } from '../json/time.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { isDeleting, type ObjectLike } from '../kube/object.js';
import { drawRows, latestOf, type Row } from './draw-rows.js';
import type { Health } from './health.js';
import { isReady, judgePool } from './judge-pool.js';
import { compareMembers, type Member, memberOf } from './members.js';
import { objectsIn, PER_INSTANCE } from './subject.js';
import { ACTIVITY_TYPES } from './view.js';

const WORK_TYPES: readonly string[] = ['Paused', 'Deleting', ...ACTIVITY_TYPES];

/** Available already tells of the infrastructure. */
const AWAITED_TYPES: readonly string[] = ['BootstrapConfigReady', 'MachinesReady'];

/** One object, or several that say the same. */
function rowOf(group: readonly [Member, ...Member[]], counters: ReplicaCounters): Row {
  const { desiredReplicas, readyReplicas = 0 } = counters;
  const [{ object, kind, name, summary }] = group;
  const label =
    group.length > 1
      ? nameList(
          kind,
          group.map((one) => one.name),
        )
      : `${kind}/${name}`;
  return {
    name: isDeleting(object) ? `${label} (deleting)` : label,
    cells: [desiredReplicas === undefined ? '' : `${readyReplicas}/${desiredReplicas}`, summary?.status],
    condition: latestOf(group.map((one) => one.summary)),
  };
}

/** Machines and Nodes that say the same share a key. Any other object stands alone. */
function likenessOf({ object, kind, summary }: Member): unknown {
  if (!PER_INSTANCE.test(kind)) return object;
  return JSON.stringify([kind, isDeleting(object), summary?.status, summary?.reason, summary?.message]);
}

/** What the pool is busy with, and what it waits for. */
function conditionRowsOf({ conditions, summary }: Member, { status, message }: Health): Row[] {
  const rows = conditions
    .filter(({ type, status }) => (status === 'True' ? WORK_TYPES : AWAITED_TYPES).includes(type))
    .map((condition) => ({ name: condition.type, cells: ['', condition.status], condition }));
  // The Go controller's pools stay Ready through most trouble, and have no condition that tells of it.
  const isTold = rows.length > 0 || status === 'Current' || (summary && summary.status !== 'True');
  return isTold ? rows : [{ name: status, cells: [], condition: { message } }];
}

/**
 * A text tree of a pool, what it is busy with, and the given objects, such as its infra pool and Machines. Like
 * Machines share a row. Control characters are escaped, so the result is safe to print. Never throws.
 *
 * @example
 * console.log(formatTree(pool, [infraMachinePool, ...machines], { now: new Date() }));
 */
export function formatTree(pool: ObjectLike, children: readonly ObjectLike[], options: ClockOptions): string {
  const own = memberOf(fieldsOf(pool));
  const others = objectsIn(children)
    .map(memberOf)
    .sort((a, b) => compareText(a.kind, b.kind) || compareMembers(a, b));
  const byKind = groupBy<Member, unknown>(others, ({ kind }) => kind);
  const [infra] = byKind.get(fieldsOf(machineSpecOf(pool).infrastructureRef).kind) ?? [];
  const { health, counters } = judgePool(own, { infra, machines: byKind.get('Machine'), nodes: byKind.get('Node') });
  // A pool that admits to trouble is shown in its own numbers.
  const root = rowOf([own], isReady(own) ? counters : own.counters);
  const childRows = Array.from(groupBy(others, likenessOf).values(), (group) => rowOf(group, group[0].counters));
  return drawRows(
    ['READY', 'STATUS'],
    [{ ...root, children: [...conditionRowsOf(own, health), ...childRows] }],
    options,
  );
}
