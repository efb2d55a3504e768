// Every list of kinds in the library derives from this table, which gathers the traits of each folder.
import { splitApiVersion } from '../kube/versions.js';
import { traits as cluster } from './cluster/traits.js';
import { traits as clusterClass } from './cluster-class/traits.js';
import { traits as clusterResourceSet } from './cluster-resource-set/traits.js';
import { traits as dev } from './dev/traits.js';
import { traits as docker } from './docker/traits.js';
import { traits as dockerCluster } from './docker-cluster/traits.js';
import { traits as kubeadm } from './kubeadm/traits.js';
import { traits as kubeadmControlPlane } from './kubeadm-control-plane/traits.js';
import { traits as machine } from './machine/traits.js';
import { traits as machineDeployment } from './machine-deployment/traits.js';
import { traits as machineDrainRule } from './machine-drain-rule/traits.js';
import { traits as machineHealthCheck } from './machine-health-check/traits.js';
import { traits as machinePool } from './machine-pool/traits.js';
import type { KindTraits } from './traits.js';

const TABLE = {
  ...cluster,
  ...clusterClass,
  ...machinePool,
  ...machine,
  ...machineDeployment,
  ...machineHealthCheck,
  ...machineDrainRule,
  ...kubeadm,
  ...kubeadmControlPlane,
  ...clusterResourceSet,
  ...dockerCluster,
  ...docker,
  ...dev,
};

/** The kinds that this library knows. */
export type Kind = keyof typeof TABLE;

export const KINDS: Readonly<Record<Kind, KindTraits>> = TABLE;

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && Object.hasOwn(KINDS, value);
}

export const KIND_NAMES: readonly Kind[] = /* @__PURE__ */ (() => Object.keys(KINDS).filter(isKind))();

/** The object's kind if it is one of ours, in any version. A provider may use the same name in a group of its own. */
export function ownKindOf({ kind, apiVersion }: { kind?: unknown; apiVersion?: unknown }): Kind | undefined {
  return isKind(kind) && KINDS[kind].group === splitApiVersion(apiVersion).group ? kind : undefined;
}
