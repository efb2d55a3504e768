// What a MachinePool, a MachineDeployment and a MachineSet have in common.
import { isAbsent } from '../../json/read.js';
import { invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { Annotation } from '../../kube/names.js';
import { annotationOf, specOf } from '../../kube/object.js';
import { type Default, set } from '../admission.js';
import { integerOf, isInt32, TEMPLATE_SPEC } from '../admission-values.js';
import { desiredReplicasOf, machineSpecOf } from '../machine-pool/spec.js';
import { CLUSTER_NAME, clusterChangeVerdicts } from './admission.js';

export const AUTOSCALER_ANNOTATIONS: readonly string[] = [Annotation.AutoscalerMinSize, Annotation.AutoscalerMaxSize];

/** With an autoscaler, a manifest leaves replicas out, and applying it again must not resize the group. */
export function replicaDefaults(group: unknown, old: unknown): (Default | Verdict)[] {
  if (!isAbsent(specOf(group).replicas)) return [];
  const at = ['spec', 'replicas'];
  const [min, max] = AUTOSCALER_ANNOTATIONS.map((key) => annotationOf(group, key));
  if (min === undefined || max === undefined) return [set(at, 1)];
  const issues = [min, max].flatMap((text, index) => {
    const message = `must have an integer at ${AUTOSCALER_ANNOTATIONS[index]}, got ${quote(text)}`;
    return isInt32(integerOf(text)) ? [] : invalid(['metadata', 'annotations'], message);
  });
  if (issues.length) return issues;
  const current = desiredReplicasOf(old);
  const isBelow = current === undefined || current < Number(min);
  return [set(at, isBelow ? Number(min) : Math.min(current, Number(max)))];
}

export function groupClusterVerdicts(group: unknown, old: unknown): Verdict[] {
  const changes = clusterChangeVerdicts(group, old);
  const [name, templateName] = [specOf(group).clusterName, machineSpecOf(group).clusterName];
  if (name === templateName) return changes;
  const message = `must equal spec.template.spec.clusterName, which is ${quote(templateName)}, got ${quote(name)}`;
  return [...changes, invalid(CLUSTER_NAME, message, [...TEMPLATE_SPEC, 'clusterName'])];
}
