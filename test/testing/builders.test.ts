import { planInfraMachinePool } from 'cluster-api-ts/provider';
import {
  buildBootstrapSecret,
  buildCluster,
  buildMachine,
  buildMachinePool,
  buildNode,
  withInfra,
} from 'cluster-api-ts/testing';
import { expect, test } from 'vitest';
import { expectValid } from '../support/assert.js';
import { clock } from '../support/objects.js';

const apiVersion = 'acme.example/v1';

test.each([buildCluster, buildMachine, buildMachinePool])(
  '%o gives a valid object, also once it is linked',
  (build) => {
    expectValid(build());
    const [owner, infra] = withInfra(build(), { apiVersion, kind: 'Thing' });
    expectValid(owner);
    const { name, uid } = owner.metadata;
    expect((owner.spec.template ?? owner).spec.infrastructureRef).toEqual({
      apiGroup: 'acme.example',
      kind: 'Thing',
      name,
    });
    expect(infra.metadata).toMatchObject({
      name,
      namespace: 'default',
      labels: { 'cluster.x-k8s.io/cluster-name': 'demo' },
      ownerReferences: [{ uid, controller: true }],
    });
  },
);

test('changes merge objects, replace lists and remove fields', () => {
  const { spec } = buildMachine({ spec: { version: undefined, bootstrap: { dataSecretName: 'other' } } });
  expect(Object.keys(spec)).toEqual(['clusterName', 'bootstrap', 'infrastructureRef']);
  expect(spec.bootstrap).toEqual({ dataSecretName: 'other' });
  expect(buildNode({ status: { conditions: [] } }).status).toEqual({
    nodeInfo: { kubeletVersion: 'v1.34.1' },
    conditions: [],
  });
});

test('a name and a cluster reach every field that repeats them', () => {
  const { metadata, spec } = buildMachinePool({ metadata: { name: 'gpu' }, spec: { clusterName: 'prod' } });
  expect(metadata).toMatchObject({
    uid: 'uid-MachinePool-default-gpu',
    labels: { 'cluster.x-k8s.io/cluster-name': 'prod' },
  });
  expect(spec.template.spec).toMatchObject({ clusterName: 'prod', infrastructureRef: { name: 'gpu' } });
});

test('the defaults fit together, so that a planner launches at once', () => {
  const infra = { apiVersion, kind: 'Pool', metadata: { finalizers: ['acme.example/instances'] }, spec: {} };
  const [machinePool, infraMachinePool] = withInfra(buildMachinePool(), infra);
  const observed = { cluster: buildCluster(), machinePool, infraMachinePool, instances: [], nodes: [] };
  const secret = buildBootstrapSecret('é');
  expect(planInfraMachinePool(observed, clock).launch).toMatchObject([{ dataSecretName: secret.metadata.name }]);
  expect(Buffer.from(secret.data.value, 'base64').toString()).toBe('é');
});
