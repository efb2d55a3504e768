import { machineColumns } from '../docker/presentation.js';
import { age, clusterLabel, type Presentations } from '../presentation.js';

export const presentations: Presentations = {
  DevCluster: { columns: { v1beta1: [clusterLabel, age], v1beta2: [clusterLabel, age] } },
  DevClusterTemplate: {},
  DevMachine: { columns: machineColumns },
  DevMachineTemplate: {},
  DevMachinePool: {},
  DevMachinePoolTemplate: {},
};
