import { ClusterApiError } from '../json/errors.js';
import { checkInfraMachinePoolCrd } from './check-crd.js';
import { defineKind } from './define-kind.js';
import type { InfraKind, InfraKindDefinition } from './infra-kind.js';
import type { InfraCluster, InfraMachine, InfraMachinePool } from './infra-objects.js';
import type { OutputOf, OwnFields } from './own-fields.js';

/**
 * Makes a provider's pool kind from its own fields: a typed schema, and CRDs that follow the contract.
 *
 * @throws ClusterApiError, naming the field, for a name or a schema that the API server could not take.
 * @example
 * const AcmeMachinePool = defineInfraMachinePool({
 *   group: 'infrastructure.cluster.x-k8s.io',
 *   kind: 'AcmeMachinePool',
 *   version: 'v1alpha1',
 *   spec: { size: z.enum(['small', 'large']) },
 * });
 */
export function defineInfraMachinePool<
  const Group extends string,
  const Kind extends string,
  const Name extends string,
  Spec extends OwnFields,
  Status extends OwnFields = Record<never, never>,
>(
  definition: InfraKindDefinition<Group, Kind, Name, Spec, Status>,
): InfraKind<InfraMachinePool<`${Group}/${Name}`, Kind, OutputOf<Spec>, OutputOf<Status>>>;
export function defineInfraMachinePool(definition: object): InfraKind {
  const pool = defineKind('InfraMachinePool', definition);
  // A provider's own `status.instances` can break the contract. A plural of its own is its choice, and the webhook comes later.
  const finding = checkInfraMachinePoolCrd(pool.crd).find(({ rule }) => rule !== 'crd-name' && rule !== 'conversion');
  if (finding) throw new ClusterApiError('Invalid', finding.path, finding.message);
  return pool;
}

/**
 * Makes a provider's kind for one instance from its own fields: a typed schema, and CRDs that follow the contract.
 *
 * @throws ClusterApiError, naming the field, for a name or a schema that the API server could not take.
 * @example
 * const AcmeMachine = defineInfraMachine({
 *   group: 'infrastructure.cluster.x-k8s.io',
 *   kind: 'AcmeMachine',
 *   version: 'v1alpha1',
 *   spec: { image: z.string().optional() },
 * });
 */
export function defineInfraMachine<
  const Group extends string,
  const Kind extends string,
  const Name extends string,
  Spec extends OwnFields,
  Status extends OwnFields = Record<never, never>,
>(
  definition: InfraKindDefinition<Group, Kind, Name, Spec, Status>,
): InfraKind<InfraMachine<`${Group}/${Name}`, Kind, OutputOf<Spec>, OutputOf<Status>>>;
export function defineInfraMachine(definition: object): InfraKind {
  return defineKind('InfraMachine', definition);
}

/**
 * Makes a provider's cluster kind from its own fields: a typed schema, and CRDs that follow the contract.
 *
 * @throws ClusterApiError, naming the field, for a name or a schema that the API server could not take.
 * @example
 * const AcmeCluster = defineInfraCluster({
 *   group: 'infrastructure.cluster.x-k8s.io',
 *   kind: 'AcmeCluster',
 *   version: 'v1alpha1',
 *   spec: { region: z.string() },
 * });
 */
export function defineInfraCluster<
  const Group extends string,
  const Kind extends string,
  const Name extends string,
  Spec extends OwnFields,
  Status extends OwnFields = Record<never, never>,
>(
  definition: InfraKindDefinition<Group, Kind, Name, Spec, Status>,
): InfraKind<InfraCluster<`${Group}/${Name}`, Kind, OutputOf<Spec>, OutputOf<Status>>>;
export function defineInfraCluster(definition: object): InfraKind {
  return defineKind('InfraCluster', definition);
}
