// Small valid objects. Each builder takes what a test cares about, and freezes its result.
import { convert } from 'cluster-api-ts';
import { frozen } from './assert.js';

export const CLUSTER = 'cluster.x-k8s.io';
export const INFRA = 'infrastructure.cluster.x-k8s.io';
export const BOOTSTRAP = 'bootstrap.cluster.x-k8s.io';
export const CONTROL_PLANE = 'controlplane.cluster.x-k8s.io';
export const KEPT = 'cluster.x-k8s.io/conversion-data';
export const REVISION = 'cluster-api-ts/revision';

export const EARLIER = '2026-07-01T11:00:00Z';
export const NOW = '2026-07-01T12:00:00Z';
export const clock = frozen({ now: NOW });
export const referenceVersions = frozen({ [INFRA]: 'v1beta2', [BOOTSTRAP]: 'v1beta2', [CONTROL_PLANE]: 'v1beta2' });

export const down = (object) => convert(object, 'v1beta1', { referenceVersions });
export const up = (object) => convert(object, 'v1beta2');

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** A deep merge in which `undefined` removes a field, and lists are replaced. */
export function merged(base, changes) {
  if (!isRecord(base) || !isRecord(changes)) return frozen(changes);
  const entries = Object.keys({ ...base, ...changes })
    .map((key) => [key, key in changes ? merged(base[key], changes[key]) : base[key]])
    .filter(([, value]) => value !== undefined);
  return frozen(Object.fromEntries(entries));
}

export const inTemplate = (spec) => ({ spec: { template: { spec } } });

export const condition = (type, status, reason = 'Because', message = '', lastTransitionTime = EARLIER) => ({
  type,
  status,
  reason,
  message,
  lastTransitionTime,
});

export const configRef = frozen({ apiGroup: BOOTSTRAP, kind: 'KubeadmConfig', name: 'workers' });

const machineSpec = {
  clusterName: 'demo',
  version: 'v1.34.1',
  bootstrap: { dataSecretName: 'join' },
  infrastructureRef: { apiGroup: INFRA, kind: 'AcmeMachinePool', name: 'workers' },
};

export const pool = (changes = {}) =>
  merged(
    {
      apiVersion: `${CLUSTER}/v1beta2`,
      kind: 'MachinePool',
      metadata: { name: 'workers', namespace: 'default', generation: 1 },
      spec: { clusterName: 'demo', replicas: 2, template: { spec: machineSpec } },
    },
    changes,
  );

export const oldPool = (changes = {}) => {
  const infrastructureRef = { apiGroup: undefined, apiVersion: `${INFRA}/v1beta2`, namespace: 'default' };
  return merged(pool({ apiVersion: `${CLUSTER}/v1beta1`, ...inTemplate({ infrastructureRef }) }), changes);
};

export const idOf = (name) => `acme://${name}`;

export const machine = (name, changes = {}) =>
  merged(
    {
      apiVersion: `${CLUSTER}/v1beta2`,
      kind: 'Machine',
      metadata: { name, namespace: 'default' },
      spec: { ...machineSpec, providerID: idOf(name) },
      status: { conditions: [condition('Available', 'True'), condition('Ready', 'True')] },
    },
    changes,
  );

export const withConditions = (...conditions) => ({ status: { conditions } });

export const node = (name, changes = {}) =>
  merged(
    {
      metadata: { name, uid: `uid-${name}` },
      spec: { providerID: idOf(name) },
      status: {
        nodeInfo: { kubeletVersion: 'v1.34.1' },
        conditions: [condition('Ready', 'True', 'KubeletReady', 'kubelet is posting ready status')],
      },
    },
    changes,
  );

export const infraPool = (names, changes = {}) =>
  merged(
    {
      apiVersion: `${INFRA}/v1alpha1`,
      kind: 'AcmeMachinePool',
      metadata: { name: 'workers', namespace: 'default' },
      spec: { providerIDList: names.map(idOf) },
      status: { replicas: names.length, initialization: { provisioned: true } },
    },
    changes,
  );

export const cluster = frozen({ spec: {}, status: { initialization: { infrastructureProvisioned: true } } });

export const docker = (kind, changes = {}) =>
  merged({ apiVersion: `${INFRA}/v1beta2`, kind, metadata: { name: 'd', generation: 1 }, spec: {} }, changes);

/** A pool without Machines, whose two Nodes are ready. */
export const observed = (changes = {}) =>
  frozen({
    machinePool: pool(),
    cluster,
    infraMachinePool: infraPool(['a', 'b']),
    bootstrapConfig: undefined,
    nodes: [node('a'), node('b')],
    ...changes,
  });

export const conversionReview = (desiredAPIVersion, objects) =>
  frozen({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'ConversionReview',
    request: { uid: 'u-1', desiredAPIVersion, objects },
  });

export const admissionReview = (object, more = {}) =>
  frozen({
    apiVersion: 'admission.k8s.io/v1',
    kind: 'AdmissionReview',
    request: { uid: 'u-1', operation: more.oldObject ? 'UPDATE' : 'CREATE', object, ...more },
  });
