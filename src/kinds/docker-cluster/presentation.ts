import { age, clusterLabel, type Presentations } from '../presentation.js';

export const presentations: Presentations = {
  DockerCluster: { replacedBy: 'DevCluster', columns: { v1beta1: [clusterLabel, age], v1beta2: [clusterLabel, age] } },
  DockerClusterTemplate: { replacedBy: 'DevClusterTemplate' },
};
