import { statedLayout } from '../conditions/layout.js';
import { countOf, fieldsOf, itemsOf, textOf } from '../json/read.js';
import { specOf, statusOf } from '../kube/object.js';

/** The counters of a pool, or of any object that has replicas. One that is not reported is absent. */
export interface ReplicaCounters {
  /** How many instances are wanted. */
  desiredReplicas?: number;
  /** How many exist. */
  replicas?: number;
  /** How many are Ready. */
  readyReplicas?: number;
  /** How many are Available. */
  availableReplicas?: number;
  /** How many match the template. */
  upToDateReplicas?: number;
}

/** The counters with v1beta2's meaning, wherever this version keeps them. */
export function storedCounters(object: unknown): ReplicaCounters {
  const status = statusOf(object);
  const modern = statedLayout(object, undefined) === 'v1beta1' ? fieldsOf(status.v1beta2) : status;
  return {
    desiredReplicas: countOf(specOf(object).replicas),
    replicas: countOf(status.replicas),
    readyReplicas: countOf(modern.readyReplicas),
    availableReplicas: countOf(modern.availableReplicas),
    upToDateReplicas: countOf(modern.upToDateReplicas),
  };
}

export function storedVersions(object: unknown): { version: string | undefined; replicas: number }[] {
  return itemsOf(statusOf(object).versions)
    .map(fieldsOf)
    .map(({ version, replicas }) => ({ version: textOf(version), replicas: countOf(replicas) ?? 0 }));
}
