// What new instances are made from, once all of it is there.

import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { readBootstrapConfig } from '../../contract/read.js';
import { isConfigLagging } from '../../instances/bootstrap-lag.js';
import { type InstanceAnnotations, instanceAnnotations } from '../../instances/instance-annotations.js';
import { asMachinePool, templateSpecOf } from '../../instances/read.js';
import type { RevisionOptions } from '../../instances/template-revision.js';
import { stampsIn } from '../../instances/up-to-date.js';
import { ClusterApiError } from '../../json/errors.js';
import { fieldsOf, isFields, textOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { lookupOf } from '../../kube/lookup.js';
import { Annotation } from '../../kube/names.js';
import { initializationOf, statusOf } from '../../kube/object.js';
import { optionalNames, optionalText } from '../checked.js';
import type { Context } from './context.js';
import type { Members } from './members.js';

export const MACHINE_SPEC_PATH = 'machinePool.spec.template.spec';

export interface InstanceTemplate {
  version: string | undefined;
  dataSecretName: string | undefined;
  stamps: InstanceAnnotations;
  failureDomains: readonly string[];
  /** Whether the bootstrap config has an edit that its controller has not seen. */
  isConfigLagging: boolean;
}

export function waitingFor(reason: string, what: string): ObservedCondition {
  return verdict('Ready', 'False', `WaitingFor${reason}`, `Waiting for ${what}`);
}

export function isInfrastructureProvisioned(cluster: unknown): boolean {
  return (initializationOf(cluster).infrastructureProvisioned ?? statusOf(cluster).infrastructureReady) === true;
}

/** The pool's own choice, or else all that the Cluster has: a list in v1beta2, and a map in v1beta1. */
function failureDomainsOf(owner: MachinePool, cluster: unknown): readonly string[] {
  const chosen = optionalNames(asMachinePool(owner).spec?.failureDomains, 'machinePool.spec.failureDomains');
  if (chosen.length) return chosen;
  const single = optionalText(templateSpecOf(owner).failureDomain, `${MACHINE_SPEC_PATH}.failureDomain`);
  if (single) return [single];
  const offered = statusOf(cluster).failureDomains;
  if (!Array.isArray(offered)) return Object.keys(fieldsOf(offered)).sort();
  return offered.flatMap((domain) => textOf(fieldsOf(domain).name) ?? []);
}

/** `undefined` while there is no data yet. A managed pool needs none. */
function bootstrapDataOf(owner: MachinePool, given: unknown): { dataSecretName: string | undefined } | undefined {
  const { type } = readBootstrapSource(owner);
  if (type === 'managed') return { dataSecretName: undefined };
  const config = lookupOf(given, 'bootstrapConfig');
  if (type === 'config' && config) {
    // After a change of config, the MachinePool names the old Secret until the new one exists.
    const { dataSecretCreated, dataSecretName } = readBootstrapConfig(isFields(config) ? config : undefined);
    return dataSecretCreated && dataSecretName ? { dataSecretName } : undefined;
  }
  const dataSecretName = textOf(templateSpecOf(owner).bootstrap?.dataSecretName);
  return dataSecretName ? { dataSecretName } : undefined;
}

function stampsFor(owner: MachinePool, { bootstrapConfig, extra }: RevisionOptions): InstanceAnnotations {
  // A pool's own spec lists its instances. Were that hashed, each replacement would outdate the others, for ever.
  const inputs = isFields(extra) ? withFields(extra, { providerIDList: undefined }) : extra;
  try {
    return instanceAnnotations(owner, { bootstrapConfig, extra: inputs });
  } catch (error) {
    if (!(error instanceof ClusterApiError)) throw error;
    throw new ClusterApiError(error.code, error.path.replace(/^pool\b/, 'machinePool'), error.issue.message);
  }
}

/** The template, or the Ready condition that says what is missing. */
export function templateOf(
  { cluster }: Context,
  owner: MachinePool,
  { bootstrapConfig, extra }: { bootstrapConfig: unknown; extra: unknown },
): InstanceTemplate | ObservedCondition {
  if (!isInfrastructureProvisioned(cluster)) {
    return waitingFor('ClusterInfrastructure', "the Cluster's infrastructure to be provisioned");
  }
  const data = bootstrapDataOf(owner, bootstrapConfig);
  if (!data) return waitingFor('BootstrapData', 'the bootstrap data');
  return {
    version: optionalText(templateSpecOf(owner).version, `${MACHINE_SPEC_PATH}.version`),
    dataSecretName: data.dataSecretName,
    stamps: stampsFor(owner, { bootstrapConfig: isFields(bootstrapConfig) ? bootstrapConfig : undefined, extra }),
    failureDomains: failureDomainsOf(owner, cluster),
    isConfigLagging: readBootstrapSource(owner).type === 'config' && isConfigLagging(bootstrapConfig),
  };
}

/**
 * An instance that was made now would have the stamps of the edited config, and the data of the old one. If all that
 * exists has the present revision, there was no such edit: kubeadm changes the config whenever it rotates the token.
 */
export function lagObstacleOf(
  template: InstanceTemplate,
  { byName }: Members,
  groupStamps?: unknown,
): ObservedCondition | undefined {
  if (!template.isConfigLagging) return undefined;
  const inUse = [groupStamps, ...Array.from(byName.values(), ({ instance }) => instance.stamps)];
  const revisions = new Set(inUse.flatMap((stamps) => stampsIn(stamps).revision ?? []));
  if (revisions.size === 1 && revisions.has(template.stamps[Annotation.Revision])) return undefined;
  return waitingFor('BootstrapData', "the bootstrap config's controller to see its last edit");
}
