import type { Issue } from '../../json/errors.js';
import { itemsOf } from '../../json/read.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { annotationIssues, labelIssues } from '../../kube/metadata-rules.js';
import { metadataOf, specOf } from '../../kube/object.js';
import type { AdmissionOptions } from './default.js';
import { clusterChangeIssues, clusterNameIssues, versionIssues } from './machine-spec.js';

/** Kubernetes checks an object's own labels and annotations, but not those of its template. */
export function templateMetadataIssues(object: unknown): Issue[] {
  const { labels, annotations } = metadataOf(specOf(object).template);
  return [
    ...labelIssues(labels, 'spec.template.metadata.labels'),
    ...annotationIssues(annotations, 'spec.template.metadata.annotations'),
  ];
}

function machineSpecIssues(pool: unknown): Issue[] {
  const spec = machineSpecOf(pool);
  const issues: Issue[] = [];
  if (readBootstrapSource(pool).type === 'none') {
    const message =
      'needs configRef or dataSecretName; a pool whose provider joins its own nodes has dataSecretName ""';
    issues.push({ path: 'spec.template.spec.bootstrap', code: 'Required', message });
  }
  issues.push(...versionIssues(spec, 'spec.template.spec'));
  if (itemsOf(spec.taints).length) {
    issues.push({ path: 'spec.template.spec.taints', code: 'Forbidden', message: 'is not supported in a MachinePool' });
  }
  return issues;
}

/**
 * The rules that a pool breaks, beyond its schema, which `parse` checks. Empty if it may be stored.
 *
 * @example
 * const issues = validateMachinePool(pool, { old });
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool.
 */
export function validateMachinePool(pool: MachinePool, options?: AdmissionOptions): Issue[] {
  const { clusterName } = machineSpecOf(requireV1Beta2(pool, 'MachinePool', 'pool'));
  return [
    ...clusterChangeIssues(pool, options?.old),
    ...clusterNameIssues(pool, 'must equal spec.template.spec.clusterName, which is', clusterName),
    ...machineSpecIssues(pool),
    ...templateMetadataIssues(pool),
  ];
}
