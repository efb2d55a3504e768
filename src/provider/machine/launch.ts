import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { asMachine } from '../../instances/read.js';
import { fieldsOf, isAbsent } from '../../json/read.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { Label } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { deletionMillisOf, optionalText } from '../checked.js';
import { isInfrastructureProvisioned, waitingFor } from '../facts/template.js';
import type { MachineLaunch } from './types.js';

/** What to launch for a Machine, or the Ready condition that says why not. */
export function launchFor(name: string, machine: ObjectLike, cluster: unknown): MachineLaunch | ObservedCondition {
  if (deletionMillisOf(machine, 'machine') !== undefined) {
    return verdict('Ready', 'False', 'Deleting', 'The Machine is being deleted');
  }
  if (!isInfrastructureProvisioned(cluster)) {
    return waitingFor('ClusterInfrastructure', "the Cluster's infrastructure to be provisioned");
  }
  const { metadata, spec } = asMachine(machine);
  const dataSecretName = optionalText(spec?.bootstrap?.dataSecretName, 'machine.spec.bootstrap.dataSecretName');
  const needsNoData = spec?.bootstrap?.dataSecretName === '' && isAbsent(spec.bootstrap.configRef);
  if (!dataSecretName && !needsNoData) return waitingFor('BootstrapData', 'the bootstrap data');
  return dropUndefinedInPlace({
    name,
    version: optionalText(spec?.version, 'machine.spec.version'),
    dataSecretName,
    failureDomain: optionalText(spec?.failureDomain, 'machine.spec.failureDomain'),
    isControlPlane: !isAbsent(fieldsOf(metadata?.labels)[Label.ControlPlane]),
  });
}
