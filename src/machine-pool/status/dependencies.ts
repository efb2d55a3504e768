// The two objects that a pool waits for, and how it reports on them in both styles.
import { mirrorCondition as mirrorLegacy } from '../../conditions/legacy/mirror.js';
import type { ConditionInput as LegacyInput } from '../../conditions/legacy/write.js';
import { mirrorCondition } from '../../conditions/mirror.js';
import { NO_REASON, type ObservedCondition } from '../../conditions/read.js';
import { internalError, verdict } from '../../conditions/verdicts.js';
import { readBootstrapConfig } from '../../contract/read.js';
import { type Fields, fieldsOf, isFields, textOf } from '../../json/read.js';
import { fits } from '../../json/text.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import { MAX_NAME } from '../../kube/limits.js';
import { type Lookup, lookupOf } from '../../kube/lookup.js';
import { initializationOf } from '../../kube/object.js';
import type { Facts } from '../instances/facts.js';

export interface DependencyReport {
  condition: ObservedCondition;
  /** `undefined` if the object could not be read. */
  legacy: LegacyInput | undefined;
}

export interface BootstrapReport extends DependencyReport {
  /** Stays true once true. */
  isCreated: boolean;
  /** The name to copy into the pool's template. */
  dataSecretName?: string | undefined;
}

interface Dependency {
  object: Lookup<Fields>;
  kind: string;
  /** Its field under `status.initialization`. */
  flag: string;
  isDone: boolean;
}

function mirrorReady(type: string, { object, kind, flag, isDone }: Dependency): ObservedCondition {
  if (object === 'unreadable') return internalError(type);
  if (!object && isDone) return verdict(type, 'False', 'Deleted', `${kind} has been deleted`);
  if (!object) return verdict(type, 'False', 'DoesNotExist', `${kind} does not exist`);
  const fallback = isDone
    ? verdict(type, 'True', 'Ready')
    : verdict(type, 'False', 'NotReady', `${kind} status.initialization.${flag} is false`);
  const mirrored = mirrorCondition(object, 'Ready', { as: type, fallback });
  return mirrored.status === 'True' && mirrored.reason === NO_REASON ? { ...mirrored, reason: 'Ready' } : mirrored;
}

function mirrorLegacyReady(type: string, { object, isDone }: Dependency, reason: string): LegacyInput | undefined {
  if (object === 'unreadable') return undefined;
  return mirrorLegacy(object, {
    as: type,
    fallback: isDone ? { status: 'True' } : { status: 'False', reason, severity: 'Info' },
  });
}

export function infraKindOf({ pool, infra }: Facts): string {
  return textOf(fieldsOf(machineSpecOf(pool).infrastructureRef).kind) ?? textOf(fieldsOf(infra).kind) ?? 'Object';
}

export function reportInfrastructure(facts: Facts): DependencyReport {
  const type = 'InfrastructureReady';
  const infra = { object: facts.infra, kind: infraKindOf(facts), flag: 'provisioned', isDone: facts.isProvisioned };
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
    return { isCreated: true, condition, legacy: { type: legacyType, status: 'True' } };
  }

  const wasCreated = initializationOf(pool).bootstrapDataSecretCreated === true;
  if (source.type === 'none') {
    const message = 'spec.template.spec.bootstrap has neither configRef nor dataSecretName';
    const legacy: LegacyInput = { type: legacyType, status: 'False', reason: 'WaitingForDataSecret', severity: 'Info' };
    return { isCreated: wasCreated, condition: verdict(type, 'False', 'NotReady', message), legacy };
  }

  const object = lookupOf(bootstrapConfig, 'bootstrapConfig');
  const { dataSecretCreated, dataSecretName = '' } = readBootstrapConfig(isFields(object) ? object : undefined);
  const isCreated = wasCreated || dataSecretCreated;
  const config = { object, kind: source.configRef.kind, flag: 'dataSecretCreated', isDone: isCreated };
  return {
    isCreated,
    dataSecretName: (dataSecretCreated && fits(dataSecretName, MAX_NAME) && dataSecretName) || undefined,
    condition: mirrorReady(type, config),
    legacy: mirrorLegacyReady(legacyType, config, 'WaitingForDataSecret'),
  };
}
