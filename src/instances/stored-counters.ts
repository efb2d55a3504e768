import { statedLayout } from '../conditions/layout.js';
import { MAX_INT32 } from '../json/limits.js';
import { countOf, type Fields, fieldsOf, isFields, itemsOf, textOf } from '../json/read.js';
import { deprecatedStatusOf, specOf, statusOf } from '../kube/object.js';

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

const COUNTER_NAMES: readonly (keyof ReplicaCounters)[] = [
  'desiredReplicas',
  'replicas',
  'readyReplicas',
  'availableReplicas',
  'upToDateReplicas',
];

/** The part of the status that has v1beta2's meaning. A provider's kind shows its layout only by what it has. */
export function modernStatusOf(object: unknown): Fields {
  const status = statusOf(object);
  const layout = statedLayout(object, undefined);
  const isNested = layout ? layout === 'v1beta1' : isFields(status.v1beta2);
  return isNested ? fieldsOf(status.v1beta2) : status;
}

/** The part of the status that has v1beta1's meaning. */
export function legacyStatusOf(object: unknown): Fields {
  const status = statusOf(object);
  return statedLayout(object, undefined) === 'v1beta2' || status.deprecated ? deprecatedStatusOf(object) : status;
}

/** The counters with v1beta2's meaning, wherever this version keeps them. */
export function storedCounters(object: unknown): ReplicaCounters {
  const modern = modernStatusOf(object);
  return {
    desiredReplicas: countOf(specOf(object).replicas),
    replicas: countOf(statusOf(object).replicas),
    readyReplicas: countOf(modern.readyReplicas),
    availableReplicas: countOf(modern.availableReplicas),
    upToDateReplicas: countOf(modern.upToDateReplicas),
  };
}

/** A counter that none of the parts reports is absent. */
export function sumCounters(
  parts: readonly Readonly<Partial<Record<keyof ReplicaCounters, unknown>>>[],
): ReplicaCounters {
  const sums: ReplicaCounters = {};
  for (const key of COUNTER_NAMES) {
    for (const part of parts) {
      const count = countOf(part[key]);
      if (count !== undefined) sums[key] = Math.min((sums[key] ?? 0) + count, MAX_INT32);
    }
  }
  return sums;
}

export function storedVersions(object: unknown): { version: string | undefined; replicas: number }[] {
  return itemsOf(statusOf(object).versions)
    .map(fieldsOf)
    .map(({ version, replicas }) => ({ version: textOf(version), replicas: countOf(replicas) ?? 0 }));
}
