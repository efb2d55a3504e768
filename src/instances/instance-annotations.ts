import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import { Annotation } from '../kube/names.js';
import { type RevisionOptions, templateRevision } from './template-revision.js';
import { bootstrapStampOf } from './up-to-date.js';

/** The annotations that record what an instance was made from. */
export type InstanceAnnotations = Record<typeof Annotation.Revision | typeof Annotation.BootstrapSource, string>;

/**
 * The annotations that a provider puts on each new InfraMachine or Node: the pool's `templateRevision`, and the kind of
 * its bootstrap source. When either changes, the instances that carry the old value are outdated.
 *
 * @example
 * const annotations = instanceAnnotations(pool, { bootstrapConfig, extra: { image } });
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool, or an option is not JSON.
 */
export function instanceAnnotations(pool: MachinePool, options?: RevisionOptions): InstanceAnnotations {
  return {
    [Annotation.Revision]: templateRevision(pool, options),
    [Annotation.BootstrapSource]: bootstrapStampOf(pool),
  };
}
