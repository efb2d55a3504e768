import { canonicalJson } from '../json/canonical-json.js';
import { underPath } from '../json/errors.js';
import { fnv1a64 } from '../json/fnv.js';
import { isAbsent, textOf } from '../json/read.js';
import { requireObject } from '../json/require.js';
import { setIn } from '../json/update.js';
import { bootstrapSource } from '../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { ObjectLike } from '../kube/object.js';

/** What goes into a revision besides the pool. */
export interface RevisionOptions {
  /** The object that the pool's `bootstrap.configRef` names. */
  bootstrapConfig?: ObjectLike | undefined;
  /** The provider's own inputs, such as an image. Any JSON value. */
  extra?: unknown;
}

/** Instances carry revisions for life. Any change to what is hashed, or how, needs a new name here. */
const ALGORITHM = 'fnv1a64';

/** Older kubeadm providers wrote these into every config, and an upgrade removes them. */
function isOldDefault(key: string, value: unknown): boolean {
  return (key === 'format' && value === 'cloud-config') || (key === 'imagePullPolicy' && value === 'IfNotPresent');
}

/**
 * Names what an instance is made from, as `<algorithm>:<the config's apiVersion>:<hash>`. A provider stamps it on each
 * new instance with `instanceAnnotations`. When it changes, those instances are outdated.
 *
 * @example
 * const revision = templateRevision(pool, { bootstrapConfig, extra: { image } });
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool, or an option is not JSON.
 */
export function templateRevision(pool: MachinePool, options?: RevisionOptions): string {
  const source = bootstrapSource(pool);
  const { version, infrastructureRef } = machineSpecOf(pool);
  const given = source.type === 'config' ? options?.bootstrapConfig : undefined;
  const config = isAbsent(given) ? {} : requireObject(given, 'bootstrapConfig');
  // kubeadm rotates a token there every few minutes.
  const configSpec = setIn(config.spec, ['joinConfiguration', 'discovery'], undefined);

  const parts = [
    underPath('pool.spec.template.spec', () => canonicalJson({ version, infrastructureRef, bootstrap: source })),
    underPath('bootstrapConfig.spec', () => canonicalJson(configSpec, isOldDefault)),
    underPath('extra', () => canonicalJson(options?.extra)),
  ];
  const hash = fnv1a64(parts.join('\n')).toString(16).padStart(16, '0');
  return `${ALGORITHM}:${textOf(config.apiVersion) ?? ''}:${hash}`;
}
