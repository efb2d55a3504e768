// A round trip keeps a zero whether or not the annotation has it. Only after a Go client has dropped it does that show.
import { convert } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { placesIn, replacedAt } from '../support/arbitraries.js';
import { CONVERSION_DATA, PAIRS } from './pairs.js';

const ZEROS = { boolean: false, number: 0 };
const valueAt = (object, place) => place.reduce((value, key) => value?.[key], object);
const down = (object) => convert(object, 'v1beta1', { referenceVersions: () => 'v1' });

/** The names of the fields whose `false` or `0` the annotation carries. */
function keptZerosOf(object) {
  const kept = placesIn(object).filter((place) => {
    const zero = ZEROS[typeof valueAt(object, place)];
    if (zero === undefined || place.includes('openAPIV3Schema') || place.includes('timeouts')) return false;
    const text = down(replacedAt(object, place, zero)).metadata.annotations[CONVERSION_DATA];
    return text?.includes(`"${place.at(-1)}":${zero}`) && valueAt(JSON.parse(text), place) === zero;
  });
  return [...new Set(kept.map((place) => place.at(-1)))].sort();
}

const KUBEADM = 'append insecureSkipTLSVerify provideClusterInfo readOnly strict unsafeSkipCAVerification';

const KEPT = {
  Cluster: 'controlPlaneInitialized infrastructureProvisioned paused',
  ClusterClass: 'controlPlane definitionsConflict infrastructureCluster',
  Machine: 'bootstrapDataSecretCreated infrastructureProvisioned minReadySeconds',
  MachinePool: 'bootstrapDataSecretCreated infrastructureProvisioned',
  MachineSet: 'minReadySeconds',
  MachineDeployment: 'paused',
  MachineHealthCheck: 'currentHealthy expectedMachines remediationsAllowed',
  KubeadmConfig: `${KUBEADM} dataSecretCreated`,
  KubeadmConfigTemplate: KUBEADM,
  KubeadmControlPlane: `${KUBEADM} controlPlaneInitialized retryPeriodSeconds`,
  KubeadmControlPlaneTemplate: `${KUBEADM} retryPeriodSeconds`,
  DockerCluster: 'provisioned',
  DockerMachine: 'provisioned',
  DevCluster: 'provisioned',
  DevMachine: 'provisioned',
};

const v1beta2Of = (kind) => PAIRS.find((pair) => pair.kind === kind).v1beta2;

test.each(Object.entries(KEPT))('the annotation of a %s keeps just these zeros: %s', (kind, names) => {
  expect(keptZerosOf(v1beta2Of(kind))).toEqual(names.split(' ').sort());
});

test.each([
  [undefined, false],
  [0, false],
  [1, true],
])('a control plane with %s ready replicas is ready in v1beta1: %s', (readyReplicas, ready) => {
  const status = { deprecated: { v1beta1: { readyReplicas } } };
  expect(down({ ...v1beta2Of('KubeadmControlPlane'), status }).status.ready).toBe(ready);
});
