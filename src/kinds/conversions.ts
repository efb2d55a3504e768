// Apart from table.ts, so that a program which only reads objects loads no rules.
import type { Conversions } from '../rules/conversion.js';
import { conversions as cluster } from './cluster/conversion.js';
import { conversions as clusterClass } from './cluster-class/conversion.js';
import { conversions as clusterResourceSet } from './cluster-resource-set/conversion.js';
import { conversions as dev } from './dev/conversion.js';
import { conversions as docker } from './docker/conversion.js';
import { conversions as dockerCluster } from './docker-cluster/conversion.js';
import { conversions as kubeadm } from './kubeadm/conversion.js';
import { conversions as kubeadmControlPlane } from './kubeadm-control-plane/conversion.js';
import { conversions as machine } from './machine/conversion.js';
import { conversions as machineDeployment } from './machine-deployment/conversion.js';
import { conversions as machineDrainRule } from './machine-drain-rule/conversion.js';
import { conversions as machineHealthCheck } from './machine-health-check/conversion.js';
import { conversions as machinePool } from './machine-pool/conversion.js';
import type { KINDS } from './table.js';

export const CONVERSIONS: Conversions<typeof KINDS> = {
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
