import { valueAt } from '../../json/path.js';
import { isFields, itemsOf } from '../../json/read.js';
import { forbidden, type Verdict } from '../../json/remark.js';
import type { Default, Webhooks } from '../admission.js';
import { TEMPLATE_SPEC, templateMetadataVerdicts, versionVerdicts } from '../admission-values.js';
import { bootstrapVerdicts, clusterLabelDefaults, machineSpecDefaults } from '../machine/admission.js';
import { groupClusterVerdicts, replicaDefaults } from '../machine/admission-groups.js';
import { machineSpecOf } from './spec.js';
import type { MachinePool } from './v1beta2.js';

/** Nothing need have checked the pool, and `old` may be in either version. */
export function poolDefaults(pool: unknown, old: unknown): (Default | Verdict)[] {
  if (!isFields(valueAt(pool, ['spec']))) return [];
  return [
    ...clusterLabelDefaults(pool),
    ...machineSpecDefaults(valueAt(pool, TEMPLATE_SPEC), TEMPLATE_SPEC),
    ...replicaDefaults(pool, old),
  ];
}

export function poolVerdicts(pool: unknown, old: unknown): Verdict[] {
  const spec = machineSpecOf(pool);
  const hasTaints = itemsOf(spec.taints).length > 0;
  return [
    ...groupClusterVerdicts(pool, old),
    ...bootstrapVerdicts(spec, TEMPLATE_SPEC, '; a pool whose provider joins its own nodes has dataSecretName ""'),
    ...versionVerdicts(spec.version, [...TEMPLATE_SPEC, 'version']),
    ...(hasTaints ? [forbidden([...TEMPLATE_SPEC, 'taints'], 'is not supported in a MachinePool')] : []),
    ...templateMetadataVerdicts(pool),
  ];
}

export const machinePool: Webhooks<MachinePool> = {
  defaults: ({ object, old }) => poolDefaults(object, old),
  validate: ({ object, old }) => poolVerdicts(object, old),
};
