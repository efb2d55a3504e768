import type { KubernetesObject, V1CustomResourceDefinition, V1Node } from '@kubernetes/client-node';
import {
  aggregateConditions,
  type Converter,
  convert,
  defineConditionSet,
  defineInfraMachinePool,
  health,
  legacy,
  mirrorCondition,
  parse,
  reconcileMachinePool,
  referenceVersionsFromCrds,
  restoreFields,
  setCondition,
  statusPatch,
  summarizeConditions,
  toV1Beta2Layout,
  type v1beta1,
  type v1beta2,
} from 'cluster-api-ts';
import { expectTypeOf } from 'vitest';
import * as z from 'zod';

declare const oldPool: v1beta1.MachinePool;
declare const pool: v1beta2.MachinePool & { mine: true };
declare const mixed: v1beta2.Machine | v1beta2.DockerMachine;
declare const oldList: v1beta1.MachineList;
declare const anyObject: KubernetesObject;
declare const node: V1Node;
declare const crds: V1CustomResourceDefinition[];
const clock = { now: new Date() };

// convert infers its result.
expectTypeOf(convert(oldPool, 'v1beta2')).toEqualTypeOf<v1beta2.MachinePool>();
expectTypeOf(convert(mixed, 'v1beta1')).toEqualTypeOf<v1beta1.Machine | v1beta1.DockerMachine>();
expectTypeOf(convert(oldList, 'v1beta2')).toEqualTypeOf<v1beta2.MachineList>();
convert(anyObject, 'v1beta1', { referenceVersions: referenceVersionsFromCrds(crds) });
// @ts-expect-error There is no such version.
convert(oldPool, 'v1');

// parse narrows, by its options or by the object's own fields.
const asked = parse(anyObject, { kind: 'Machine', version: 'v1beta2' });
if (asked.ok) expectTypeOf(asked.value).toEqualTypeOf<v1beta2.Machine>();
const found = parse(anyObject);
if (found.ok && found.value.kind === 'MachinePool' && found.value.apiVersion === 'cluster.x-k8s.io/v1beta1') {
  expectTypeOf(found.value).toEqualTypeOf<v1beta1.MachinePool>();
}

// A function given a T returns that T, and the client's own types need no cast.
expectTypeOf(setCondition(pool, mirrorCondition(node, 'Ready'), clock)).toEqualTypeOf<typeof pool>();
expectTypeOf(legacy.markTrue(anyObject, 'Own', { ...clock, layout: undefined })).toEqualTypeOf<KubernetesObject>();
const observed = { machinePool: pool, cluster: anyObject, infraMachinePool: anyObject, nodes: [node] };
const { machinePool } = reconcileMachinePool({ ...observed, bootstrapConfig: 'unreadable' }, clock);
expectTypeOf(machinePool).toEqualTypeOf<typeof pool>();
statusPatch(anyObject, node);
health(node);
// @ts-expect-error bootstrapConfig is forgotten.
reconcileMachinePool(observed, clock);
// @ts-expect-error The pool must be converted first.
reconcileMachinePool({ ...observed, bootstrapConfig: undefined, machinePool: oldPool }, clock);

const conditions = defineConditionSet({ types: ['NetworkReady'] });
expectTypeOf(conditions.ownedTypes).toEqualTypeOf<readonly ('Ready' | 'NetworkReady')[]>();
const mirrored = mirrorCondition(node, 'Ready', { as: 'NetworkReady' });
conditions.set(pool, [mirrored, aggregateConditions([node], 'NetworkReady')], clock);
conditions.set(pool, [summarizeConditions(node, { types: ['Ready'], as: 'NetworkReady' })], clock);
// @ts-expect-error Without `as`, the mirror is a Ready.
conditions.set(pool, [mirrorCondition(node, 'Ready')], clock);
// @ts-expect-error The type is outside the set.
conditions.set(pool, [{ type: 'NetworkRaedy', status: 'True', reason: 'Created' }], clock);

const acme = defineInfraMachinePool({
  group: 'a.io',
  kind: 'APool',
  version: 'v1',
  spec: { size: z.enum(['s', 'l']) },
});
type Acme = z.infer<typeof acme.schema>;
expectTypeOf<Acme['apiVersion']>().toEqualTypeOf<'a.io/v1'>();
expectTypeOf<Acme['spec']['size']>().toEqualTypeOf<'s' | 'l'>();
expectTypeOf<Acme['spec']['providerIDList']>().toEqualTypeOf<string[] | undefined>();
acme.crd.spec.conversion = { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig: {} } };

const renaming: Converter = (object) => {
  const { flavor, ...rest } = toV1Beta2Layout(object).spec ?? {};
  return { ...object, spec: { ...rest, size: flavor ?? restoreFields(object, []).spec?.size } };
};
renaming(renaming(pool, 'v1'), 'v2');
