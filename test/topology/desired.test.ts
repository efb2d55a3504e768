import { convert } from 'cluster-api-ts/conversion';
import { renderCluster } from 'cluster-api-ts/topology';
import { describe, expect, test } from 'vitest';
import { CORE, INFRA, openCrd, PLANE } from './providers.js';
import { objectOf, partOf, render, template, world } from './world.js';

const OWNED = { [`${CORE}/cluster-name`]: 'shop', [`topology.${CORE}/owned`]: '' };
const taints = (key) => [{ key, effect: 'NoSchedule', propagation: 'Always' }];

test('the Cluster comes first, and each part has its role, its name and its template', () => {
  const { ok, objects, parts } = render();
  expect(ok).toBe(true);
  expect(objects).toEqual(parts.map(({ object }) => object));
  expect(parts.map(({ id, object, template }) => [id, object.kind, object.metadata.name, template?.name])).toEqual([
    ['cluster', 'Cluster', 'shop', undefined],
    ['infrastructure', 'ToyCluster', 'shop-xxxxx', 'site'],
    ['controlPlane', 'KubeadmControlPlane', 'shop-xxxxx', 'plane'],
    ['controlPlane.infrastructure', 'ToyMachineTemplate', 'shop-xxxxx', 'node'],
    ['machineDeployment[web]', 'MachineDeployment', 'shop-web-xxxxx', undefined],
    ['machineDeployment[web].bootstrap', 'KubeadmConfigTemplate', 'shop-web-xxxxx', 'join'],
    ['machineDeployment[web].infrastructure', 'ToyMachineTemplate', 'shop-web-xxxxx', 'node'],
    ['machineDeployment[train]', 'MachineDeployment', 'shop-train-xxxxx', undefined],
    ['machineDeployment[train].bootstrap', 'KubeadmConfigTemplate', 'shop-train-xxxxx', 'join'],
    ['machineDeployment[train].infrastructure', 'ToyMachineTemplate', 'shop-train-xxxxx', 'node'],
    ['machinePool[batch]', 'MachinePool', 'shop-batch-xxxxx', undefined],
    ['machinePool[batch].bootstrap', 'KubeadmConfig', 'shop-batch-xxxxx', 'join'],
    ['machinePool[batch].infrastructure', 'ToyMachinePool', 'shop-batch-xxxxx', 'group'],
  ]);
  expect(objects[0]).toMatchObject({
    metadata: { labels: OWNED },
    spec: { infrastructureRef: { apiGroup: INFRA, kind: 'ToyCluster', name: 'shop-xxxxx' } },
  });
});

test('a class and a Cluster in v1beta1 give the same objects', () => {
  const { cluster, objects } = world({ inClass: { deployment: { deletion: { nodeDrainTimeoutSeconds: 90 } } } });
  const [clusterClass, ...templates] = objects;
  const old = renderCluster(convert(cluster, 'v1beta1'), [convert(clusterClass, 'v1beta1'), ...templates]);
  expect(old).toEqual(renderCluster(cluster, objects));
});

test("a Cluster's metadata wins over its class's, and the annotations that hold back an upgrade stay behind", () => {
  const rendering = render({
    inClass: { deployment: { metadata: { labels: { tier: 'class', team: 'a' } } } },
    inCluster: {
      deployment: {
        metadata: { labels: { tier: 'cluster' }, annotations: { [`topology.${CORE}/defer-upgrade`]: '' } },
      },
    },
  });
  const { metadata, spec } = objectOf(rendering, 'machineDeployment[web]');
  const labels = { ...OWNED, tier: 'cluster', team: 'a', [`topology.${CORE}/deployment-name`]: 'web' };
  expect([metadata, spec.template.metadata]).toMatchObject([{ labels }, { labels }]);
  expect([metadata.annotations, spec.template.metadata.annotations]).toEqual([undefined, undefined]);
});

test('timeouts are passed down one by one, and a rollout as a whole', () => {
  const rendering = render({
    inClass: {
      deployment: {
        deletion: { nodeDrainTimeoutSeconds: 1, nodeDeletionTimeoutSeconds: 2 },
        rollout: { strategy: { type: 'OnDelete' } },
      },
    },
    inCluster: {
      deployment: { deletion: { nodeDrainTimeoutSeconds: 0 }, rollout: { after: '2026-01-01T02:00:00+02:00' } },
    },
  });
  const { spec } = objectOf(rendering, 'machineDeployment[web]');
  expect(spec.template.spec.deletion).toEqual({ nodeDrainTimeoutSeconds: 0, nodeDeletionTimeoutSeconds: 2 });
  expect(spec.rollout.after).toBe('2026-01-01T00:00:00Z');
  expect(spec.rollout.strategy?.type).not.toBe('OnDelete');
  expect(objectOf(rendering, 'machineDeployment[train]').spec.rollout.strategy.type).toBe('OnDelete');
});

describe('the contract of a control plane', () => {
  const options = {
    templates: { plane: template(`${PLANE}/v1`, 'ToyPlaneTemplate', 'plane', {}) },
    inClass: { controlPlane: { deletion: { nodeDrainTimeoutSeconds: 90 }, taints: taints('class') } },
    inCluster: { controlPlane: { taints: taints('cluster') } },
  };
  const infrastructureRef = { kind: 'ToyMachineTemplate', name: 'shop-xxxxx' };
  const guesses = ({ unchecked }) => unchecked.filter(({ message }) => message.includes('guessed'));

  test.each([
    [
      'v1beta1',
      {
        infrastructureRef: { ...infrastructureRef, apiVersion: `${INFRA}/v1`, namespace: 'demo' },
        nodeDrainTimeout: '1m30s',
        taints: taints('cluster'),
      },
    ],
    [
      'v1beta2',
      {
        spec: {
          infrastructureRef: { ...infrastructureRef, apiGroup: INFRA },
          deletion: { nodeDrainTimeoutSeconds: 90 },
          taints: taints('cluster'),
        },
      },
    ],
  ])('comes from its CRD: %s', (contract, expected) => {
    const rendering = render(options, openCrd(`${PLANE}/v1`, 'ToyPlane', contract));
    expect(objectOf(rendering, 'controlPlane').spec.machineTemplate).toEqual({
      metadata: { labels: OWNED },
      ...expected,
    });
    expect(guesses(rendering)).toEqual([]);
  });

  test('is guessed without one', () => {
    expect(guesses(render(options))).toMatchObject([{ path: 'spec.controlPlane.templateRef' }]);
  });

  test('is an issue if the CRD lists only other versions', () => {
    expect(render(options, openCrd(`${PLANE}/v2`, 'ToyPlane')).issues).toMatchObject([
      { path: 'spec.controlPlane.templateRef' },
    ]);
  });
});

describe('a health check', () => {
  const healthCheck = {
    checks: { nodeStartupTimeoutSeconds: 100 },
    remediation: { triggerIf: { unhealthyLessThanOrEqualTo: 2 } },
  };
  const specOf = (own) =>
    objectOf(
      render({ inClass: { deployment: { healthCheck } }, inCluster: { deployment: { healthCheck: own } } }),
      'machineDeployment[web].healthCheck',
    )?.spec;

  test("is the class's, and selects its own Machines", () => {
    const matchLabels = { [`topology.${CORE}/owned`]: '', [`topology.${CORE}/deployment-name`]: 'web' };
    expect(specOf(undefined)).toEqual({ clusterName: 'shop', selector: { matchLabels }, ...healthCheck });
  });

  test("is replaced whole by the Cluster's", () => {
    expect(specOf({ checks: { nodeStartupTimeoutSeconds: 50 } }).remediation).toBeUndefined();
    expect(specOf({ remediation: { maxInFlight: 1 } }).remediation).toBeUndefined();
  });

  test('can be switched off', () => {
    expect(specOf({ enabled: false })).toBeUndefined();
  });
});

describe('names', () => {
  const named = (text) => render({ inClass: { deployment: { naming: { template: text } } } });

  test.each([
    ['{{ .machineDeployment.topologyName }}-of-{{ .cluster.name }}', 'web-of-shop'],
    [`{{ .random }}-${'a'.repeat(60)}`, `xxxxx-${'a'.repeat(52)}xxxxx`],
  ])('%s', (text, name) => {
    expect(objectOf(named(text), 'machineDeployment[web]').metadata.name).toBe(name);
  });

  test('two parts must not get the same one', () => {
    expect(named('{{ .cluster.name }}').issues).toMatchObject([
      { code: 'Duplicate', part: 'machineDeployment[train]' },
    ]);
  });

  test.each(['{{ .machinePool.topologyName }}', '{{ .cluster.name | upper }}'])('%s gives none', (text) => {
    expect(named(text).issues[0].path).toBe('spec.workers.machineDeployments[0].naming.template');
  });
});

test('a class in another namespace finds its templates there', () => {
  const { cluster, objects } = world({
    metadata: { namespace: 'team' },
    topology: { classRef: { name: 'standard', namespace: 'demo' } },
  });
  const decoy = {
    ...template(`${INFRA}/v1`, 'ToyClusterTemplate', 'site', { size: 'other' }),
    metadata: { name: 'site', namespace: 'team' },
  };
  const rendering = renderCluster(cluster, [...objects, decoy]);
  expect(objectOf(rendering, 'infrastructure')).toMatchObject({
    metadata: { namespace: 'team' },
    spec: { size: 'small' },
  });
  expect(partOf(rendering, 'infrastructure').template).toEqual({
    kind: 'ToyClusterTemplate',
    name: 'site',
    namespace: 'demo',
  });
});

test('a blank endpoint is left to the provider', () => {
  const site = template(`${INFRA}/v1`, 'ToyClusterTemplate', 'site', {
    size: 'small',
    controlPlaneEndpoint: { host: '', port: 0 },
  });
  expect(objectOf(render({ templates: { site } }), 'infrastructure').spec).toEqual({ size: 'small' });
});
