import { getCondition, type ObservedCondition } from '../conditions/read.js';
import { countOf, isText, itemsOf, textOf } from '../json/read.js';
import { dropUndefinedInPlace } from '../json/update.js';
import { deprecatedStatusOf, initializationOf, type ObjectLike, specOf, statusOf } from '../kube/object.js';

/** What any provider's object reports, under either contract. */
export interface ProviderView {
  /** Its Ready condition, in the Kubernetes style. */
  readyCondition?: ObservedCondition;
  /** Its failure, for programs. */
  failureReason?: string;
  /** Its failure, for people. */
  failureMessage?: string;
}

/** What an infrastructure provider's pool reports, under either contract. */
export interface InfraMachinePoolView extends ProviderView {
  /** `status.initialization.provisioned`, or `status.ready` if that is absent. */
  provisioned: boolean;
  /** The IDs of its instances, in its own order, less empty and repeated ones. */
  providerIDList: string[];
  /** The ID of the pool as a whole. */
  providerID?: string;
  /** How many instances it counts. */
  replicas?: number;
  /** The kind that stands for each instance. A pool has Machines when this is set. */
  infrastructureMachineKind?: string;
}

/** What a bootstrap provider's config reports, under either contract. */
export interface BootstrapConfigView extends ProviderView {
  /** `status.initialization.dataSecretCreated`, or `status.ready` if that is absent. */
  dataSecretCreated: boolean;
  /** The Secret that holds the data. */
  dataSecretName?: string;
}

function isInitialized(object: unknown, flag: string): boolean {
  return (initializationOf(object)[flag] ?? statusOf(object).ready) === true;
}

function readProvider(object: ObjectLike | undefined): ProviderView {
  const failure = (key: string): string | undefined =>
    textOf(statusOf(object)[key]) ?? textOf(deprecatedStatusOf(object)[key]);
  return {
    readyCondition: getCondition(object, 'Ready'),
    failureReason: failure('failureReason'),
    failureMessage: failure('failureMessage'),
  };
}

export function providerIDsOf(object: unknown): Set<string> {
  const ids = new Set<string>();
  for (const id of itemsOf(specOf(object).providerIDList)) if (isText(id)) ids.add(id);
  return ids;
}

/**
 * One typed view of any provider's pool. A field of the wrong type reads as absent. Never throws.
 *
 * @example
 * const { provisioned, providerIDList } = readInfraMachinePool(awsMachinePool);
 */
export function readInfraMachinePool(object: ObjectLike | undefined): InfraMachinePoolView {
  return dropUndefinedInPlace({
    provisioned: isInitialized(object, 'provisioned'),
    providerIDList: [...providerIDsOf(object)],
    providerID: textOf(specOf(object).providerID),
    replicas: countOf(statusOf(object).replicas),
    infrastructureMachineKind: textOf(statusOf(object).infrastructureMachineKind),
    ...readProvider(object),
  });
}

/**
 * One typed view of any bootstrap provider's config. A field of the wrong type reads as absent. Never throws.
 *
 * @example
 * const { dataSecretCreated, dataSecretName } = readBootstrapConfig(kubeadmConfig);
 */
export function readBootstrapConfig(object: ObjectLike | undefined): BootstrapConfigView {
  return dropUndefinedInPlace({
    dataSecretCreated: isInitialized(object, 'dataSecretCreated'),
    dataSecretName: textOf(statusOf(object).dataSecretName),
    ...readProvider(object),
  });
}
