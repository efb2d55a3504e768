import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { aggregateConditions, convert, handleConversionReview, parse, reconcileMachinePool } from 'cluster-api-ts';
import * as inputs from '../inputs.js';
import { mix, referenceVersions } from '../mix.js';
import { ensure, received } from '../support.js';

const clock = { now: inputs.NOW };
const options = { referenceVersions };

function settled(count, infraStatus, instances) {
  const { cluster, bootstrapConfig } = inputs;
  const observed = { cluster, bootstrapConfig, infraMachinePool: inputs.infraPool(count, infraStatus), ...instances };
  const { machinePool } = reconcileMachinePool({ ...observed, machinePool: inputs.newPool(count) }, clock);
  return received({ ...observed, machinePool });
}

const poolOf = (count) => settled(count, {}, { nodes: inputs.nodes(count) }).machinePool;

/** The API server sends one review for each object. */
function reviews(objects, to) {
  const texts = objects.map((object) => {
    const request = { uid: 'u', desiredAPIVersion: object.apiVersion.replace(/v1beta.$/, to), objects: [object] };
    return JSON.stringify({ kind: 'ConversionReview', apiVersion: 'apiextensions.k8s.io/v1', request });
  });
  const work = () => texts.map((text) => JSON.stringify(handleConversionReview(JSON.parse(text), options)));
  ensure(
    work().every((text) => text.includes('"Success"')),
    'the conversion fails',
  );
  return { baseline: () => texts.map((text) => JSON.stringify(JSON.parse(text))), work };
}

const otherThan = (version) => (version === 'v1beta1' ? 'v1beta2' : 'v1beta1');
const review = (count, to) => reviews([convert(poolOf(count), otherThan(to), options)], to);

function mixReviews(to) {
  const objects = mix(otherThan(to)).filter(({ kind }) => !kind.startsWith('DevMachinePool'));
  return { make: () => reviews(objects, to), at: { [objects.length]: 1.5 } };
}

function aggregate(count) {
  const text = JSON.stringify(inputs.machines(count));
  const machines = JSON.parse(text);
  return { baseline: () => JSON.parse(text), work: () => aggregateConditions(machines, 'Ready') };
}

function reconcile(count, key) {
  const observed =
    key === 'machines'
      ? settled(count, { infrastructureMachineKind: 'AWSMachine' }, { machines: inputs.machines(count) })
      : settled(count, {}, { nodes: inputs.nodes(count) });
  const text = JSON.stringify(observed[key]);
  const work = () => reconcileMachinePool(observed, clock);
  ensure(work().machinePool === observed.machinePool && work().changedMachines.length === 0, 'the pool is not settled');
  return { baseline: () => JSON.parse(text), work };
}

function check(count, isValid) {
  const text = JSON.stringify(poolOf(count));
  const pool = JSON.parse(text);
  ensure(isValid(pool), 'the pool is invalid');
  return { baseline: () => JSON.parse(text), work: () => isValid(pool) };
}

function ajv() {
  const schema = readFileSync(new URL('../../../schemas/json/machinepool_v1beta2.json', import.meta.url), 'utf8');
  return addFormats(new Ajv2020({ allErrors: true })).compile(JSON.parse(schema));
}

export const rows = [
  { name: 'ConversionReview, down', make: (n) => review(n, 'v1beta1'), at: { 10: 1.3, 1000: 1.1, 10000: 1.1 } },
  { name: 'ConversionReview, up', make: (n) => review(n, 'v1beta2'), at: { 10: 1.3, 1000: 1.1, 10000: 1.1 } },
  { name: 'ConversionReview of all kinds, down', ...mixReviews('v1beta1') },
  { name: 'ConversionReview of all kinds, up', ...mixReviews('v1beta2') },
  { name: 'aggregateConditions', make: aggregate, at: { 1000: null, 10000: 0.08 } },
  { name: 'reconcileMachinePool, Machines', make: (n) => reconcile(n, 'machines'), at: { 1000: null, 10000: 0.2 } },
  { name: 'reconcileMachinePool, Nodes', make: (n) => reconcile(n, 'nodes'), at: { 1000: null, 10000: 0.25 } },
  { name: 'parse', make: (n) => check(n, (pool) => parse(pool).ok), at: { 10: 3, 1000: null, 10000: 3 } },
  { name: 'Ajv on our JSON Schema', make: (n) => check(n, ajv()), at: { 10: null, 10000: null } },
];
