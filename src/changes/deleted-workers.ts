// The topology controller deletes a worker that its Cluster no longer lists. That needs no class to see.
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf, getIn, itemsOf } from '../json/read.js';
import { WORKER_LISTS, type WorkerList } from '../kinds/cluster/admission-parts.js';
import { knownKindOf } from './meaning.js';

/** Each name once for every copy of the Cluster that has it. The lists are at the same place in both versions. */
function namesIn(copies: readonly Fields[], list: WorkerList): Map<string, unknown[]> {
  const workers = copies
    .filter((object) => knownKindOf(object) === 'Cluster')
    .flatMap((cluster) => itemsOf(getIn(cluster, ['spec', 'topology', 'workers', list])));
  return groupBy(workers, (worker) => String(fieldsOf(worker).name));
}

/** The names of the workers that go. Of a Cluster that is given several times, any copy may be the one applied. */
export function deletedWorkers(before: readonly Fields[], after: readonly Fields[]): string[] {
  return WORKER_LISTS.flatMap((list) => {
    const kept = namesIn(after, list);
    const gone = [...namesIn(before, list)].filter(([name, { length }]) => (kept.get(name)?.length ?? 0) < length);
    return gone.map(([name]) => name);
  });
}
