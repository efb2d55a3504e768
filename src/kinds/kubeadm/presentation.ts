import { age, clusterLabel, owner, type Presentations, paused, text } from '../presentation.js';

export const presentations: Presentations = {
  KubeadmConfig: {
    columns: {
      v1beta1: [clusterLabel, age],
      v1beta2: [clusterLabel, paused, text('Data secret created', '.status.initialization.dataSecretCreated'), age],
    },
  },
  KubeadmConfigTemplate: { columns: { v1beta2: [owner('ClusterClass'), owner('Cluster'), age] } },
};
