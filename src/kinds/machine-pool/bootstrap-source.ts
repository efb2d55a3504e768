import { fieldsOf, isFields, textOf } from '../../json/read.js';
import { requireV1Beta2 } from '../identify.js';
import type { Bootstrap, ContractReference } from '../machine/v1beta2.js';
import { machineSpecOf } from './spec.js';
import type { MachinePool } from './v1beta2.js';

/**
 * Where a pool's bootstrap data comes from: a bootstrap provider's `config`, a `secret` that someone made, or nowhere,
 * because the pool is `managed` and its provider joins its own nodes. Admission refuses a pool that has `none`.
 */
export type BootstrapSource =
  | { type: 'config'; configRef: ContractReference }
  | { type: 'secret'; dataSecretName: string }
  | { type: 'managed' }
  | { type: 'none' };

/** Reads the source from the `bootstrap` field of a Machine, or of a pool's template. */
export function sourceOfBootstrap(bootstrap: unknown): BootstrapSource {
  const { configRef, dataSecretName } = fieldsOf(bootstrap);
  if (isFields(configRef)) {
    const [apiGroup = '', kind = '', name = ''] = [configRef.apiGroup, configRef.kind, configRef.name].map(textOf);
    if (apiGroup || kind || name) return { type: 'config', configRef: { apiGroup, kind, name } };
  }
  if (typeof dataSecretName !== 'string') return { type: 'none' };
  return dataSecretName ? { type: 'secret', dataSecretName } : { type: 'managed' };
}

/** Reads the source from a pool's template. Unlike `bootstrapSource`, it takes either version. */
export function readBootstrapSource(pool: unknown): BootstrapSource {
  return sourceOfBootstrap(machineSpecOf(pool).bootstrap);
}

/**
 * Tells where a pool's bootstrap data comes from.
 *
 * @example
 * const source = bootstrapSource(pool);
 * if (source.type === 'config') await fetchConfig(source.configRef);
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool.
 */
export function bootstrapSource(pool: MachinePool): BootstrapSource {
  return readBootstrapSource(requireV1Beta2(pool, 'MachinePool', 'pool'));
}

/**
 * The `bootstrap` of a pool whose provider joins its own nodes, as on EKS, AKS and GKE. Never throws.
 *
 * @example
 * const template = { spec: { clusterName, infrastructureRef, bootstrap: managedBootstrap() } };
 */
export function managedBootstrap(): Bootstrap {
  return { dataSecretName: '' };
}
