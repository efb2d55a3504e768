// What a kind's CRD says besides its schema. Only `npm run schemas` reads this and each folder's presentation.ts,
// so they are left out of the package.
// Scripts cut up the output of `kubectl get`, so columns keep the names and order of the Go project's.
import type { Version } from '../kube/versions.js';
import type { Kind } from './table.js';

/** A column of `kubectl get`. */
export interface Column {
  name: string;
  type: 'string' | 'integer' | 'boolean' | 'date';
  jsonPath: string;
  priority?: number;
}

export interface Presentation {
  shortNames?: string[];
  /** A version that is left out shows only the age. */
  columns?: Partial<Record<Version, Column[]>>;
  /** A version that serves the status subresource although its schema has no status. */
  emptyStatusIn?: Version;
  /** The kind to move to, if this one is deprecated in every version. */
  replacedBy?: Kind;
}

export type Presentations = Partial<Record<Kind, Presentation>>;

export function text(name: string, jsonPath: string): Column {
  return { name, type: 'string', jsonPath };
}

export function count(name: string, jsonPath: string): Column {
  return { name, type: 'integer', jsonPath };
}

export function flag(name: string, jsonPath: string): Column {
  return { name, type: 'boolean', jsonPath };
}

export function condition(type: string, name: string = type): Column {
  return text(name, `.status.conditions[?(@.type=="${type}")].status`);
}

export function address(name: string, type: string): Column {
  return text(name, `.status.addresses[?(@.type=="${type}")].address`);
}

export function owner(kind: Kind): Column {
  return text(kind, `.metadata.ownerReferences[?(@.kind=="${kind}")].name`);
}

/** Only `-o wide` shows it. */
export function wide(column: Column): Column {
  return { ...column, priority: 10 };
}

export const age: Column = { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' };
export const cluster: Column = text('Cluster', '.spec.clusterName');
export const clusterLabel: Column = text('Cluster', ".metadata.labels['cluster\\.x-k8s\\.io/cluster-name']");
export const phase: Column = text('Phase', '.status.phase');
export const paused: Column = wide(condition('Paused'));
export const desired: Column = count('Desired', '.spec.replicas');
export const version: Column = text('Version', '.spec.version');
export const templateVersion: Column = text('Version', '.spec.template.spec.version');

/** The counters of any owner of machines, in v1beta2. */
export const counters: Column[] = [
  desired,
  count('Current', '.status.replicas'),
  count('Ready', '.status.readyReplicas'),
  count('Available', '.status.availableReplicas'),
  count('Up-to-date', '.status.upToDateReplicas'),
];

/** The first counters of an owner of Machines, in v1beta1. */
export const legacyCounters: Column[] = [
  wide(desired),
  count('Replicas', '.status.replicas'),
  count('Ready', '.status.readyReplicas'),
];

/** The further counters of an owner that rolls its Machines out, in v1beta1. */
export const legacyRolloutCounters: Column[] = [
  count('Updated', '.status.updatedReplicas'),
  count('Unavailable', '.status.unavailableReplicas'),
];
