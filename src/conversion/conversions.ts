import { cluster } from '../kinds/cluster/conversion.js';
import { clusterClass } from '../kinds/cluster-class/conversion.js';
import { clusterResourceSet, clusterResourceSetBinding } from '../kinds/cluster-resource-set/conversion.js';
import { devCluster, devClusterTemplate, devMachine, devMachineTemplate } from '../kinds/dev/conversion.js';
import {
  dockerMachine,
  dockerMachinePool,
  dockerMachinePoolTemplate,
  dockerMachineTemplate,
} from '../kinds/docker/conversion.js';
import { dockerCluster, dockerClusterTemplate } from '../kinds/docker-cluster/conversion.js';
import { kubeadmConfig, kubeadmConfigTemplate } from '../kinds/kubeadm/conversion.js';
import { kubeadmControlPlane, kubeadmControlPlaneTemplate } from '../kinds/kubeadm-control-plane/conversion.js';
import { machine } from '../kinds/machine/conversion.js';
import { machineDeployment, machineSet } from '../kinds/machine-deployment/conversion.js';
import { machineDrainRule } from '../kinds/machine-drain-rule/conversion.js';
import { machineHealthCheck } from '../kinds/machine-health-check/conversion.js';
import { machinePool } from '../kinds/machine-pool/conversion.js';
import type { Kind } from '../kinds/table.js';
import type { Conversion } from '../rules/conversion.js';

/** `undefined` for a kind that has only one version. */
export const CONVERSIONS: Readonly<Record<Kind, Conversion | undefined>> = {
  Cluster: cluster,
  ClusterClass: clusterClass,
  MachinePool: machinePool,
  Machine: machine,
  MachineDeployment: machineDeployment,
  MachineSet: machineSet,
  MachineHealthCheck: machineHealthCheck,
  MachineDrainRule: machineDrainRule,
  KubeadmConfig: kubeadmConfig,
  KubeadmConfigTemplate: kubeadmConfigTemplate,
  KubeadmControlPlane: kubeadmControlPlane,
  KubeadmControlPlaneTemplate: kubeadmControlPlaneTemplate,
  ClusterResourceSet: clusterResourceSet,
  ClusterResourceSetBinding: clusterResourceSetBinding,
  DockerCluster: dockerCluster,
  DockerClusterTemplate: dockerClusterTemplate,
  DockerMachine: dockerMachine,
  DockerMachineTemplate: dockerMachineTemplate,
  DockerMachinePool: dockerMachinePool,
  DockerMachinePoolTemplate: dockerMachinePoolTemplate,
  DevCluster: devCluster,
  DevClusterTemplate: devClusterTemplate,
  DevMachine: devMachine,
  DevMachineTemplate: devMachineTemplate,
  DevMachinePool: undefined,
  DevMachinePoolTemplate: undefined,
};
