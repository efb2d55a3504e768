import type { Issue } from '../../json/errors.js';
import { isAbsent, itemsOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { annotationIssues, labelIssues } from '../../kube/metadata-rules.js';
import { metadataOf, specOf } from '../../kube/object.js';
import { isStrictVersion } from '../../kube/semver.js';
import type { AdmissionOptions } from './default.js';

function clusterNameIssues(pool: unknown, old: unknown): Issue[] {
  const { clusterName } = specOf(pool);
  const invalid = (rule: string, expected: unknown): Issue[] =>
    clusterName === expected
      ? []
      : [
          {
            path: 'spec.clusterName',
            code: 'Invalid',
            message: `${rule} ${quote(expected)}, got ${quote(clusterName)}`,
          },
        ];
  return [
    ...(isAbsent(old) ? [] : invalid('cannot change from', specOf(old).clusterName)),
    ...invalid('must equal spec.template.spec.clusterName, which is', machineSpecOf(pool).clusterName),
  ];
}

function machineSpecIssues(pool: unknown): Issue[] {
  const { version, taints } = machineSpecOf(pool);
  const issues: Issue[] = [];
  if (readBootstrapSource(pool).type === 'none') {
    const message =
      'needs configRef or dataSecretName; a pool whose provider joins its own nodes has dataSecretName ""';
    issues.push({ path: 'spec.template.spec.bootstrap', code: 'Required', message });
  }
  if (version && !(typeof version === 'string' && isStrictVersion(version))) {
    const message = `must be v and a semantic version, such as v1.34.1, got ${quote(version)}`;
    issues.push({ path: 'spec.template.spec.version', code: 'Invalid', message });
  }
  if (itemsOf(taints).length) {
    issues.push({ path: 'spec.template.spec.taints', code: 'Forbidden', message: 'is not supported in a MachinePool' });
  }
  return issues;
}

/**
 * The rules that a pool breaks, beyond its schema, which `parse` checks. Empty if it may be stored.
 *
 * @example
 * const issues = validateMachinePool(pool, { old });
 */
export function validateMachinePool(pool: MachinePool, options?: AdmissionOptions): Issue[] {
  const { labels, annotations } = metadataOf(specOf(requireV1Beta2(pool, 'MachinePool', 'pool')).template);
  return [
    ...clusterNameIssues(pool, options?.old),
    ...machineSpecIssues(pool),
    ...labelIssues(labels, 'spec.template.metadata.labels'),
    ...annotationIssues(annotations, 'spec.template.metadata.annotations'),
  ];
}
