// What the admission rules of every kind are made of. Each kind's rules are in its own folder, and read v1beta2.
import type { Path } from '../json/path.js';
import type { Fields } from '../json/read.js';
import type { Verdict } from '../json/remark.js';
import { setAt } from '../json/set-at.js';
import type { Cluster } from './cluster/v1beta2.js';
import type { ClusterClass } from './cluster-class/v1beta2.js';
import type { KubeadmControlPlane } from './kubeadm-control-plane/v1beta2.js';
import type { Machine } from './machine/v1beta2.js';
import type { MachineDeployment } from './machine-deployment/v1beta2.js';
import type { MachinePool } from './machine-pool/v1beta2.js';

/** A T as a webhook gets it, ahead of the schema check: any field may be missing, but none has the wrong type. */
export type Decoded<T> = unknown extends T
  ? T
  : T extends readonly (infer Item)[]
    ? readonly Decoded<Item>[]
    : T extends object
      ? { readonly [Key in keyof T]?: Decoded<T[Key]> | undefined }
      : T;

/** The kinds that rules look up. */
export interface StoredKinds {
  Cluster: Cluster;
  ClusterClass: ClusterClass;
  KubeadmControlPlane: KubeadmControlPlane;
  Machine: Machine;
  MachineDeployment: MachineDeployment;
  MachinePool: MachinePool;
}

export interface ObjectKey {
  name?: string | undefined;
  namespace?: string | undefined;
}

/** The other objects that a caller gave. A cluster may hold more. */
export interface Store {
  find<Kind extends keyof StoredKinds>(kind: Kind, key: ObjectKey): Decoded<StoredKinds[Kind]> | undefined;
  list<Kind extends keyof StoredKinds>(kind: Kind): readonly Decoded<StoredKinds[Kind]>[];
  /** An object of any kind, as it was given. */
  findAny(group: string, kind: string, key: ObjectKey): Fields | undefined;
}

/** Files often leave the namespace to `kubectl`, so an absent one may be any. */
export function mayShareNamespace(a: unknown, b: unknown): boolean {
  return !a || !b || a === b;
}

export interface Matcher {
  test(text: string): boolean;
}

/** Gives a regular expression of Go's, or `undefined` if Go would refuse it. */
export type PatternCompiler = (source: string) => Matcher | undefined;

/** A create, or with `old` an update. */
export type Request<T> = RequestOf<Decoded<T>>;

interface RequestOf<Given> {
  object: Given;
  old: Given | undefined;
  store: Store;
  /** The package root loads no engine for Go's patterns, and leaves them unchecked. */
  compilePattern: PatternCompiler | undefined;
  /** The topology controller tries a change in a dry run, to find out whether it needs a new template. */
  isTopologyDryRun: boolean;
}

/** A value that the defaulting webhook writes. */
export interface Default {
  type: 'default';
  at: Path;
  value: unknown;
}

/** A kind's defaulting and validating webhooks. */
export type Webhooks<T> = WebhooksOf<Decoded<T>>;

interface WebhooksOf<Given> {
  /** An issue says why a default cannot be given. */
  defaults?(request: RequestOf<Given>): Iterable<Default | Verdict>;
  validate?(request: RequestOf<Given>): Iterable<Verdict>;
}

export function set(at: Path, value: unknown): Default {
  return { type: 'default', at, value };
}

export function withDefaults<T>(object: T, defaults: Iterable<Default>): T {
  let result = object;
  for (const { at, value } of defaults) result = setAt(result, at, value);
  return result;
}

/** Defaults, apart from the issues that came with them. */
export function splitDefaults(steps: Iterable<Default | Verdict>): { defaults: Default[]; verdicts: Verdict[] } {
  const [defaults, verdicts]: [Default[], Verdict[]] = [[], []];
  for (const step of steps) {
    if (step.type === 'default') defaults.push(step);
    else verdicts.push(step);
  }
  return { defaults, verdicts };
}

/** Each item of a list that may be absent, with its path. */
export function placed<Item>(items: readonly Item[] | undefined, ...at: Path): [item: Item, at: Path][] {
  return items?.map((item, index) => [item, [...at, index]]) ?? [];
}
