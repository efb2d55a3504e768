// What 0.2.0 left in the API server and the cloud, halfway through replacing four instances.
import { readFileSync } from 'node:fs';
import { planInfraMachinePool } from 'cluster-api-ts/provider';
import { applyWrites, buildNode, createStore, getObject, listObjects, putObject } from 'cluster-api-ts/testing';
import { expect, test } from 'vitest';
import { says } from '../support/assert.js';
import { IN_FLIGHT } from './scene.js';

const { options, objects, listed, notYetListed } = JSON.parse(
  readFileSync(new URL('../fixtures/rollout-0.2.0.jsonl', import.meta.url), 'utf8'),
);

test('a rollout that 0.2.0 began finishes with no extra launch', () => {
  let store = createStore(objects, options);
  const pool = () => getObject(store, 'AcmeMachinePool', 'workers');
  expect(Object.keys(JSON.parse(pool().metadata.annotations[IN_FLIGHT]))).toEqual(['launching', 'removing', 'gone']);

  let instances = listed;
  const launched = [];
  for (let seconds = 0; seconds < 120; seconds += 5) {
    const now = new Date(Date.parse(options.now) + seconds * 1000);
    const observed = {
      infraMachinePool: pool(),
      machinePool: getObject(store, 'MachinePool', 'workers'),
      cluster: getObject(store, 'Cluster', 'demo'),
      nodes: listObjects(store, 'Node'),
      instances,
    };
    const { writes, launch, terminate } = planInfraMachinePool(observed, { ...options, now });
    ({ store } = applyWrites(store, writes, { now }));
    launched.push(...launch);
    const arrivals = [
      ...launch.map(({ name, stamps }) => ({ name, stamps, providerID: `acme:///${name}` })),
      ...(seconds === 20 ? notYetListed : []),
    ];
    instances = [...instances.filter((instance) => !terminate.includes(instance)), ...arrivals];
    for (const { name, providerID } of arrivals) {
      store = putObject(store, buildNode({ metadata: { name }, spec: { providerID } }), { now });
    }
  }

  const [{ stamps }] = notYetListed;
  const kept = [...listed, ...notYetListed].filter((one) => JSON.stringify(one.stamps) === JSON.stringify(stamps));
  expect([kept.length, launched.length]).toEqual([2, 2]);
  expect(instances.map(({ name }) => name).sort()).toEqual([...kept, ...launched].map(({ name }) => name).sort());
  expect([says(pool(), 'Ready'), pool().metadata.annotations?.[IN_FLIGHT]]).toEqual(['True | Ready', undefined]);
});
