// What new instances are made from, once all of it is there.
import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { readBootstrapConfig } from '../../contract/read.js';
import { ClusterApiError } from '../../json/errors.js';
import { fieldsOf, isFields, textOf } from '../../json/read.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { lookupOf } from '../../kube/lookup.js';
import { initializationOf, specOf, statusOf } from '../../kube/object.js';
import { type InstanceAnnotations, instanceAnnotations } from '../../machine-pool/instances/instance-annotations.js';
import type { RevisionOptions } from '../../machine-pool/instances/template-revision.js';
import { optionalNames, optionalText } from '../checked.js';
import type { Context } from './context.js';

export const MACHINE_SPEC_PATH = 'machinePool.spec.template.spec';

export interface InstanceTemplate {
  version: string | undefined;
  dataSecretName: string | undefined;
  stamps: InstanceAnnotations;
  failureDomains: readonly string[];
}

export function waitingFor(reason: string, what: string): ObservedCondition {
  return verdict('Ready', 'False', `WaitingFor${reason}`, `Waiting for ${what}`);
}

function isInfrastructureProvisioned(cluster: unknown): boolean {
  return (initializationOf(cluster).infrastructureProvisioned ?? statusOf(cluster).infrastructureReady) === true;
}

/** The pool's own choice, or else all that the Cluster has: a list in v1beta2, and a map in v1beta1. */
function failureDomainsOf(owner: MachinePool, cluster: unknown): readonly string[] {
  const chosen = optionalNames(specOf(owner).failureDomains, 'machinePool.spec.failureDomains');
  if (chosen.length) return chosen;
  const single = optionalText(machineSpecOf(owner).failureDomain, `${MACHINE_SPEC_PATH}.failureDomain`);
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
  const dataSecretName = textOf(fieldsOf(machineSpecOf(owner).bootstrap).dataSecretName);
  return dataSecretName ? { dataSecretName } : undefined;
}

function stampsFor(owner: MachinePool, options: RevisionOptions): InstanceAnnotations {
  try {
    return instanceAnnotations(owner, options);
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
    version: optionalText(machineSpecOf(owner).version, `${MACHINE_SPEC_PATH}.version`),
    dataSecretName: data.dataSecretName,
    stamps: stampsFor(owner, { bootstrapConfig: isFields(bootstrapConfig) ? bootstrapConfig : undefined, extra }),
    failureDomains: failureDomainsOf(owner, cluster),
  };
}
