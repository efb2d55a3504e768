// A wrong value at each place of valid arguments.
import * as api from 'cluster-api-ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyValidObject, crdOf, placesIn, replacedAt } from './support/arbitraries.js';
import { frozen, stored } from './support/assert.js';
import { runsOf, sweep } from './support/depth.js';
import {
  admissionReview,
  CLUSTER,
  clock,
  cluster,
  condition,
  configRef,
  conversionReview,
  docker,
  infraPool,
  inTemplate,
  machine,
  merged,
  observed,
  pool,
  referenceVersions,
} from './support/objects.js';

const { legacy } = api;
const nest = (wrap) => Array.from({ length: 3000 }).reduce((inner) => Object.freeze(wrap(inner)), 1);

const WRONG = {
  null: null,
  'a number': -1.5,
  'a string': 'constructor',
  'a boolean': true,
  'an object with no methods': frozen({ toString: 1, valueOf: 1 }),
  '[null]': frozen([null]),
  'a __proto__ key': frozen(
    JSON.parse('{"__proto__": {"polluted": true}, "constructor": {"prototype": {"polluted": true}}}'),
  ),
  'a long string': `${'a-'.repeat(50_000)}!`,
  'deep objects': nest((inner) => ({ inner })),
  'deep lists': nest((inner) => [inner]),
};

const ready = condition('Ready', 'False', 'Broken', 'why');
const bootstrapConfig = {
  apiVersion: 'b/v1',
  spec: { files: [{ path: '/a' }] },
  status: { ready: true, dataSecretName: 's' },
};
const seen = observed({
  machinePool: pool({
    metadata: { resourceVersion: '1' },
    ...inTemplate({ bootstrap: { configRef }, minReadySeconds: 5 }),
  }),
  infraMachinePool: infraPool(['a', 'b'], { status: { conditions: [ready], failureMessage: 'no quota' } }),
  bootstrapConfig,
  revision: 'a:b',
});
const full = stored(api.reconcileMachinePool(seen, clock).machinePool);
const old = stored(
  api.convert(merged(full, inTemplate({ deletion: { nodeDrainTimeoutSeconds: 9 } })), 'v1beta1', { referenceVersions }),
);
const small = pool({
  status: { conditions: [ready], deprecated: { v1beta1: { conditions: [{ ...ready, severity: 'Info' }] } } },
});
const ofMachines = {
  ...seen,
  infraMachinePool: infraPool([], { status: { infrastructureMachineKind: 'M' } }),
  machines: [machine('a')],
};
const template = docker(
  'DockerMachineTemplate',
  inTemplate({ bootstrapTimeout: '1m', extraMounts: [{ hostPath: '/' }] }),
);
const crd = JSON.parse(
  JSON.stringify(crdOf('DockerMachinePool'), (key, value) =>
    /^(description|items|additionalPrinterColumns|template)$/.test(key) ? undefined : value,
  ),
);
const running = { state: 'running', providerID: 'd', addresses: [{ type: 'Hostname', address: 'd' }] };
const mapping = { flags: { ready: 'provisioned' }, deprecated: ['a'], promoted: ['b'] };
const readers = (module) =>
  ['getConditions', 'getCondition', 'isTrue', 'isFalse', 'isUnknown'].map((name) => [module[name], small, 'Ready']);

const NEVER_THROW = [
  [api.parse, full, { kind: 'MachinePool' }],
  [api.handleConversionReview, conversionReview(`${CLUSTER}/v1beta1`, [full]), { referenceVersions }],
  [api.handleConversionReview, conversionReview(`${CLUSTER}/v1beta2`, [old])],
  [api.handleMutatingReview, admissionReview(old, { oldObject: pool() })],
  [api.handleMutatingReview, admissionReview(pool())],
  [
    api.handleValidatingReview,
    admissionReview(pool({ spec: { template: { metadata: { labels: { a: 'b' } } } } }), { oldObject: pool() }),
  ],
  [api.handleValidatingReview, admissionReview(template, { oldObject: template })],
  ...readers(api),
  ...readers(legacy),
  [api.isCurrent, small, 'Ready', { layout: 'v1beta2' }],
  [api.readInfraMachinePool, seen.infraMachinePool],
  [api.readBootstrapConfig, bootstrapConfig],
  [api.checkInfraMachinePool, seen.infraMachinePool],
  [api.checkInfraMachinePoolCrd, crd],
  [api.health, full],
  [api.health, merged(old, { status: { v1beta2: undefined } })],
  [api.replicaCounters, old],
  [api.conditionsToShow, small],
  [api.conditionTransitions, small, machine('a')],
];

const writers = (module) => [
  [module.setCondition, small, { ...ready, status: 'True' }, { ...clock, layout: 'v1beta2' }],
  [module.setConditions, small, [ready], clock],
  [module.removeCondition, small, 'Ready'],
  [module.mergeConditions, { before: small, after: machine('a'), latest: small }, { ...clock, owned: ['Ready'] }],
];

const MAY_THROW = [
  ...writers(api),
  ...writers(legacy),
  [api.mirrorCondition, small, 'Ready', { as: 'A', fallback: ready }],
  [
    api.summarizeConditions,
    small,
    {
      types: ['Ready', 'B'],
      as: 'A',
      negativePolarity: ['B'],
      ignoreIfMissing: ['B'],
      override: [ready],
      reasons: { issue: 'X' },
    },
  ],
  [api.aggregateConditions, [small, machine('a')], 'Ready', { as: 'A', reasons: { issue: 'X' } }],
  [
    (definition, ...rest) => api.defineConditionSet(definition).set(...rest),
    { summary: 'All', types: ['Ready'] },
    small,
    [ready],
    clock,
  ],
  [legacy.markFalse, small, 'A', { ...clock, severity: 'Info', reason: 'X', message: 'x' }],
  [legacy.mirrorCondition, pool(), { as: 'A', fallback: ready }],
  [
    legacy.summarizeConditions,
    merged(old, { status: { v1beta2: undefined } }),
    { types: ['Resized', 'InfrastructureReady'], sourceRef: true, stepCounterIfOnly: ['A'] },
  ],
  [legacy.aggregateConditions, [small, small], { as: 'A', sourceRef: true }],
  [api.convert, old, 'v1beta2'],
  [api.convert, full, 'v1beta1', { referenceVersions }],
  [api.keepFields, small, ['spec.template', { path: ['status', 'conditions'] }]],
  [api.restoreFields, api.keepFields(small, ['spec.replicas']), ['spec.replicas']],
  [api.toV1Beta1Layout, small, mapping],
  [api.toV1Beta2Layout, { status: { ready: true, a: 1, v1beta2: { b: 1 } } }, mapping],
  [api.referenceVersionsFromCrds, [{ ...crd, spec: { ...crd.spec, versions: [] } }]],
  [api.reconcileMachinePool, { ...seen, machinePool: full }, clock],
  [api.reconcileMachinePool, ofMachines, clock],
  [api.countReplicas, seen, clock],
  [api.outdatedInstances, ofMachines],
  [api.summarizeWorkers, [full], { skipUnreported: true }],
  [api.bootstrapSource, seen.machinePool],
  [api.templateRevision, seen.machinePool, { bootstrapConfig, extra: { image: 'a' } }],
  [api.defaultMachinePool, pool({ spec: { replicas: undefined } }), { old: pool() }],
  [api.validateMachinePool, pool(), { old: pool() }],
  [api.machinePoolPhase, small],
  [api.pausedCondition, small, cluster],
  [api.machinePoolLabelValue, 'a'],
  [
    api.reconcileDockerMachine,
    {
      dockerMachine: docker('DockerMachine'),
      cluster,
      machine: machine('a'),
      container: running,
      bootstrap: { state: 'succeeded' },
    },
    clock,
  ],
  [
    api.reconcileDockerMachinePool,
    {
      dockerMachinePool: docker('DockerMachinePool'),
      cluster,
      machinePool: pool(),
      dockerMachines: [small, machine('a')],
    },
    clock,
  ],
  [api.objectPatch, seen.machinePool, small],
  [api.statusPatch, seen.machinePool, small],
  [api.formatTree, small, [machine('a'), machine('b')], clock],
];

/** What went wrong that must not, if anything. */
function faultOf(call, args, mayThrow) {
  try {
    call(...args);
  } catch (error) {
    if (!(mayThrow && error instanceof api.ClusterApiError && error.path)) return String(error).slice(0, 200);
  }
  return [{}, []].some((value) => 'polluted' in value) ? 'polluted a prototype' : undefined;
}

describe.each([
  ['never throws', NEVER_THROW, false],
  ['throws only a ClusterApiError with a path', MAY_THROW, true],
])('%s', (_, calls, mayThrow) => {
  test.each(calls.map(([call, ...args]) => [call.name, call, frozen(args)]))('%s', (_, call, args) => {
    expect(faultOf(call, args, false)).toBeUndefined();
    const cases = placesIn(args)
      .slice(1)
      .flatMap((place) => Object.keys(WRONG).map((name) => [place, name]));
    const faults = sweep(cases).flatMap(([place, name]) => {
      const fault = faultOf(call, replacedAt(args, place, WRONG[name]), mayThrow);
      return fault ? [`${name} at ${place.join('.')}: ${fault}`] : [];
    });
    expect(faults.slice(0, 5)).toEqual([]);
  });
});

test('the same holds at random places of random objects of every kind', () => {
  const damaged = anyValidObject.chain((object) =>
    fc.tuple(fc.constant(object), fc.constantFrom(...placesIn(object)), fc.constantFrom(...Object.keys(WRONG))),
  );
  fc.assert(
    fc.property(damaged, ([valid, place, wrong]) => {
      const object = replacedAt(valid, place, WRONG[wrong]);
      const to = valid.apiVersion.endsWith('1') ? 'v1beta2' : 'v1beta1';
      const review = {
        ...conversionReview(),
        request: { uid: 'u', desiredAPIVersion: valid.apiVersion.replace(/v1beta\d/, to), objects: [object] },
      };
      const faults = [
        ...[api.parse, api.health, api.getConditions, api.replicaCounters].map((call) =>
          faultOf(call, [object], false),
        ),
        faultOf(api.handleConversionReview, [review, { referenceVersions }], false),
        faultOf(api.convert, [object, to, { referenceVersions }], true),
      ];
      expect(faults.filter(Boolean)).toEqual([]);
    }),
    { numRuns: runsOf(1000) },
  );
});

test('a __proto__ key stays a plain field', () => {
  const status = JSON.parse('{"__proto__": {"replicas": 9}, "bootstrapReady": true, "phase": null}');
  const object = { ...old, status };
  for (const result of [
    api.parse(object).value,
    api.convert(object, 'v1beta2'),
    api.setCondition(object, ready, clock),
  ]) {
    expect([result.status.replicas, Object.hasOwn(result.status, '__proto__')]).toEqual([undefined, true]);
  }
});
