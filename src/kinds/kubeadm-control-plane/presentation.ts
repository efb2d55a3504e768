import {
  age,
  clusterLabel,
  condition,
  counters,
  flag,
  legacyCounters,
  legacyRolloutCounters,
  owner,
  type Presentations,
  paused,
  version,
} from '../presentation.js';

export const presentations: Presentations = {
  KubeadmControlPlane: {
    shortNames: ['kcp'],
    columns: {
      v1beta1: [
        clusterLabel,
        flag('Initialized', '.status.initialized'),
        flag('API Server Available', '.status.ready'),
        ...legacyCounters,
        ...legacyRolloutCounters,
        age,
        version,
      ],
      v1beta2: [
        clusterLabel,
        condition('Available'),
        ...counters,
        paused,
        flag('Initialized', '.status.initialization.controlPlaneInitialized'),
        age,
        version,
      ],
    },
  },
  KubeadmControlPlaneTemplate: { columns: { v1beta2: [owner('ClusterClass'), age] } },
};
