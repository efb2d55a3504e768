import { base64 } from '../../json/encoding.js';
import { fnv1a32 } from '../../json/fnv.js';
import { requireString } from '../../json/require.js';
import { isLabelValue } from '../../kube/metadata-rules.js';

/**
 * The value of the label `cluster.x-k8s.io/pool-name` for a pool: its name, or a hash if that is no valid value.
 *
 * @example
 * const labels = { [Label.PoolName]: machinePoolLabelValue('workers') };
 * @throws {ClusterApiError} If `name` is not a string.
 */
export function machinePoolLabelValue(name: string): string {
  if (isLabelValue(requireString(name, 'name'))) return name;
  const hash = fnv1a32(name);
  const digits = base64(Uint8Array.of(hash >>> 24, hash >>> 16, hash >>> 8, hash));
  return `hash_${digits.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}_z`;
}
