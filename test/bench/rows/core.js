import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import {
  aggregateConditions,
  convert,
  handleConversionReview,
  parse,
  reconcileMachinePool,
} from '../../../dist/index.js';
import * as inputs from '../inputs.js';
import { ensure, received } from '../support.js';

const clock = { now: inputs.NOW };
const options = {
  referenceVersions: { 'infrastructure.cluster.x-k8s.io': 'v1beta2', 'bootstrap.cluster.x-k8s.io': 'v1beta2' },
};

function settled(count, infraStatus, instances) {
  const { cluster, bootstrapConfig } = inputs;
  const observed = { cluster, bootstrapConfig, infraMachinePool: inputs.infraPool(count, infraStatus), ...instances };
  const { machinePool } = reconcileMachinePool({ ...observed, machinePool: inputs.newPool(count) }, clock);
  return received({ ...observed, machinePool });
}

const poolOf = (count) => settled(count, {}, { nodes: inputs.nodes(count) }).machinePool;

function review(count, to) {
  const object = convert(poolOf(count), to === 'v1beta1' ? 'v1beta2' : 'v1beta1', options);
  const request = { uid: 'u', desiredAPIVersion: `cluster.x-k8s.io/${to}`, objects: [object] };
  const text = JSON.stringify({ kind: 'ConversionReview', apiVersion: 'apiextensions.k8s.io/v1', request });
  const work = () => JSON.stringify(handleConversionReview(JSON.parse(text), options));
  ensure(work().includes('"Success"'), 'the conversion fails');
  return { baseline: () => JSON.stringify(JSON.parse(text)), work };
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
  { name: 'ConversionReview, down', make: (n) => review(n, 'v1beta1'), at: { 10: 1.25, 1000: 1.15, 10000: 1.15 } },
  { name: 'ConversionReview, up', make: (n) => review(n, 'v1beta2'), at: { 10: 1.25, 1000: 1.15, 10000: 1.15 } },
  { name: 'aggregateConditions', make: aggregate, at: { 1000: null, 10000: 0.08 } },
  { name: 'reconcileMachinePool, Machines', make: (n) => reconcile(n, 'machines'), at: { 1000: null, 10000: 0.25 } },
  { name: 'reconcileMachinePool, Nodes', make: (n) => reconcile(n, 'nodes'), at: { 1000: null, 10000: 0.25 } },
  { name: 'parse', make: (n) => check(n, (pool) => parse(pool).ok), at: { 10: 3, 1000: null, 10000: 3 } },
  { name: 'Ajv on our JSON Schema', make: (n) => check(n, ajv()), at: { 10: null, 10000: null } },
];
