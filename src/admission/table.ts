import type { ObjectOf } from '../conversion/object-of.js';
import type { Fields } from '../json/read.js';
import type { Webhooks } from '../kinds/admission.js';
import { cluster } from '../kinds/cluster/admission.js';
import { clusterClass } from '../kinds/cluster-class/admission.js';
import { clusterResourceSet, clusterResourceSetBinding } from '../kinds/cluster-resource-set/admission.js';
import { devCluster, devClusterTemplate, devMachine, devMachineTemplate } from '../kinds/dev/admission.js';
import { dockerMachine, dockerMachineTemplate } from '../kinds/docker/admission.js';
import { dockerCluster, dockerClusterTemplate } from '../kinds/docker-cluster/admission.js';
import { kubeadmConfig, kubeadmConfigTemplate } from '../kinds/kubeadm/admission.js';
import { kubeadmControlPlane, kubeadmControlPlaneTemplate } from '../kinds/kubeadm-control-plane/admission.js';
import { machine } from '../kinds/machine/admission.js';
import { machineDeployment, machineSet } from '../kinds/machine-deployment/admission.js';
import { machineDrainRule } from '../kinds/machine-drain-rule/admission.js';
import { machineHealthCheck } from '../kinds/machine-health-check/admission.js';
import { machinePool } from '../kinds/machine-pool/admission.js';
import type { Kind } from '../kinds/table.js';
import { classNaming, controlPlaneNaming, controlPlaneTemplateNaming, workerNaming } from './naming.js';
import { patchTemplates } from './patch-templates.js';
import { classVariables } from './variables/class-variables.js';
import { clusterVariables } from './variables/cluster-variables.js';

/** Each kind's own rules, and then those that need Go's templates or patterns, which a kind's folder cannot import. */
const WEBHOOKS: { readonly [K in Kind]: readonly Webhooks<ObjectOf<K, 'v1beta2'>>[] } = {
  Cluster: [cluster, clusterVariables],
  ClusterClass: [clusterClass, classVariables, patchTemplates, classNaming],
  MachinePool: [machinePool],
  Machine: [machine],
  MachineDeployment: [machineDeployment, workerNaming],
  MachineSet: [machineSet, workerNaming],
  MachineHealthCheck: [machineHealthCheck],
  MachineDrainRule: [machineDrainRule],
  KubeadmConfig: [kubeadmConfig],
  KubeadmConfigTemplate: [kubeadmConfigTemplate],
  KubeadmControlPlane: [kubeadmControlPlane, controlPlaneNaming],
  KubeadmControlPlaneTemplate: [kubeadmControlPlaneTemplate, controlPlaneTemplateNaming],
  ClusterResourceSet: [clusterResourceSet],
  ClusterResourceSetBinding: [clusterResourceSetBinding],
  DockerCluster: [dockerCluster],
  DockerClusterTemplate: [dockerClusterTemplate],
  DockerMachine: [dockerMachine],
  DockerMachineTemplate: [dockerMachineTemplate],
  DockerMachinePool: [],
  DockerMachinePoolTemplate: [],
  DevCluster: [devCluster],
  DevClusterTemplate: [devClusterTemplate],
  DevMachine: [devMachine],
  DevMachineTemplate: [devMachineTemplate],
  DevMachinePool: [],
  DevMachinePoolTemplate: [],
};

export function webhooksOf(kind: Kind): readonly Webhooks<Fields>[] {
  // `decode` gives the type of the object's own kind, which TypeScript cannot follow through a lookup.
  return WEBHOOKS[kind] as readonly Webhooks<Fields>[];
}
