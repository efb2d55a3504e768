// The two objects that a pool waits for, and how it reports on them in both styles.
import { mirrorCondition as mirrorLegacy } from '../../conditions/legacy/mirror.js';
import type { ConditionInput as LegacyInput } from '../../conditions/legacy/write.js';
import { mirrorCondition } from '../../conditions/mirror.js';
import { NO_REASON, type ObservedCondition } from '../../conditions/read.js';
import { internalError, verdict } from '../../conditions/verdicts.js';
import { type BootstrapConfigView, readBootstrapConfig } from '../../contract/read.js';
import { type Fields, fieldsOf, isFields, textOf } from '../../json/read.js';
import { fits } from '../../json/text.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import { MAX_NAME } from '../../kube/limits.js';
import { type Lookup, lookupOf } from '../../kube/lookup.js';
import { initializationOf, statusOf } from '../../kube/object.js';
import type { Facts } from '../facts/gather-facts.js';

export interface DependencyReport {
  condition: ObservedCondition;
  /** `undefined` if the object could not be read. */
  legacy: LegacyInput | undefined;
}

export interface BootstrapReport extends DependencyReport {
  /** Stays true once true. */
  isCreated: boolean;
  /** False if the pool has a config, and it could not be read. */
  wasRead: boolean;
  /** What the config reports, if there is one. */
  config?: BootstrapConfigView;
  /** The name to copy into the pool's template. */
  dataSecretName?: string | undefined;
}

interface Dependency {
  object: Lookup<Fields>;
  kind: string;
  /** Whether it has ever been ready. */
  isDone: boolean;
  /** The field by which it says that it is not ready, if it does. This counts when it has no Ready condition. */
  falseField: string | undefined;
}

function mirrorReady(type: string, { object, kind, isDone, falseField }: Dependency): ObservedCondition {
  if (object === 'unreadable') return internalError(type);
  if (!object && isDone) return verdict(type, 'False', 'Deleted', `${kind} has been deleted`);
  if (!object) return verdict(type, 'False', 'DoesNotExist', `${kind} does not exist`);
  const fallback = falseField
    ? verdict(type, 'False', 'NotReady', `${kind} ${falseField} is false`)
    : verdict(type, 'True', 'Ready');
  const mirrored = mirrorCondition(object, 'Ready', { as: type, fallback });
  return mirrored.status === 'True' && mirrored.reason === NO_REASON ? { ...mirrored, reason: 'Ready' } : mirrored;
}

function mirrorLegacyReady(type: string, { object, falseField }: Dependency, reason: string): LegacyInput | undefined {
  if (object === 'unreadable') return undefined;
  return mirrorLegacy(object, {
    as: type,
    fallback: falseField ? { status: 'False', reason, severity: 'Info' } : { status: 'True' },
  });
}

export function infraKindOf({ pool, infra }: Facts): string {
  return textOf(fieldsOf(machineSpecOf(pool).infrastructureRef).kind) ?? textOf(fieldsOf(infra).kind) ?? 'Object';
}

/** The pool stays provisioned for good, but its provider can take back that it is ready. */
function falseFieldOfInfra({ infra, isProvisioned }: Facts): string | undefined {
  if (!isProvisioned || initializationOf(infra).provisioned === false) return 'status.initialization.provisioned';
  return statusOf(infra).ready === false ? 'status.ready' : undefined;
}

export function reportInfrastructure(facts: Facts): DependencyReport {
  const type = 'InfrastructureReady';
  const infra = {
    object: facts.infra,
    kind: infraKindOf(facts),
    isDone: facts.isProvisioned,
    falseField: falseFieldOfInfra(facts),
  };
  return {
    condition: mirrorReady(type, infra),
    legacy: infra.object
      ? mirrorLegacyReady(type, infra, 'WaitingForInfrastructure')
      : { type, status: 'False', reason: 'IncorrectExternalRef', severity: 'Error' },
  };
}

export function reportBootstrap(pool: Fields, bootstrapConfig: unknown): BootstrapReport {
  const [type, legacyType] = ['BootstrapConfigReady', 'BootstrapReady'];
  const source = readBootstrapSource(pool);
  if (source.type === 'secret' || source.type === 'managed') {
    const condition = verdict(type, 'True', source.type === 'secret' ? 'DataSecretProvided' : 'ManagedByProvider');
    return { isCreated: true, wasRead: true, condition, legacy: { type: legacyType, status: 'True' } };
  }

  const wasCreated = initializationOf(pool).bootstrapDataSecretCreated === true;
  if (source.type === 'none') {
    const message = 'spec.template.spec.bootstrap has neither configRef nor dataSecretName';
    const legacy: LegacyInput = { type: legacyType, status: 'False', reason: 'WaitingForDataSecret', severity: 'Info' };
    return { isCreated: wasCreated, wasRead: true, condition: verdict(type, 'False', 'NotReady', message), legacy };
  }

  const object = lookupOf(bootstrapConfig, 'bootstrapConfig');
  const config = readBootstrapConfig(isFields(object) ? object : undefined);
  const { dataSecretCreated, dataSecretName = '' } = config;
  const isCreated = wasCreated || dataSecretCreated;
  const falseField = isCreated ? undefined : 'status.initialization.dataSecretCreated';
  const dependency = { object, kind: source.configRef.kind, isDone: isCreated, falseField };
  return {
    isCreated,
    wasRead: object !== 'unreadable',
    config,
    dataSecretName: (dataSecretCreated && fits(dataSecretName, MAX_NAME) && dataSecretName) || undefined,
    condition: mirrorReady(type, dependency),
    legacy: mirrorLegacyReady(legacyType, dependency, 'WaitingForDataSecret'),
  };
}
