// An InfraMachine and an InfraCluster each stand for one thing in the cloud, and so their plans share these steps.
import { asObject } from '../../instances/read.js';
import { type ClockOptions, nowOf } from '../../json/time.js';
import type { OwnerReference } from '../../kube/metadata.js';
import type { ObjectLike } from '../../kube/object.js';
import { referenceTo } from '../../kube/owners.js';
import { splitApiVersion } from '../../kube/versions.js';
import { deletionMillisOf, optionalNames, requireName } from '../checked.js';
import { lagMillisOf } from '../facts/context.js';

/** The options of `planInfraMachine` and `planInfraCluster`. */
export interface InfraPlanOptions extends ClockOptions {
  /** The object's finalizer. By default `<its API group>/instances` for a machine, and `<its API group>/infrastructure` for a cluster. */
  finalizer?: string | undefined;
  /**
   * The longest that something new takes to show in the cloud's answers. A request that has not shown by then has
   * failed, and is made again. 30 by default.
   */
  maxLagSeconds?: number | undefined;
}

/** The object that a plan is for, checked once for all its steps. */
export interface Subject {
  object: ObjectLike;
  /** Its name among the caller's arguments. */
  path: string;
  /** An owner reference to it, which is also its identity. */
  self: OwnerReference;
  namespace: string;
  isDeleting: boolean;
  finalizer: string;
  lagMillis: number;
  now: number;
}

/** `held` names what the default finalizer waits for. */
export function subjectOf(object: ObjectLike, path: string, held: string, options: InfraPlanOptions): Subject {
  const now = nowOf(options);
  const self = referenceTo(object, path);
  const { metadata } = asObject(object);
  requireName(metadata?.name, `${path}.metadata.name`);
  optionalNames(metadata?.finalizers, `${path}.metadata.finalizers`);
  return {
    object,
    path,
    self,
    namespace: requireName(metadata?.namespace, `${path}.metadata.namespace`),
    isDeleting: deletionMillisOf(object, path) !== undefined,
    finalizer: requireName(options.finalizer ?? `${splitApiVersion(self.apiVersion).group}/${held}`, 'finalizer'),
    lagMillis: lagMillisOf(options.maxLagSeconds),
    now,
  };
}
