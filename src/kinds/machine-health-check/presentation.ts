import { age, cluster, count, type Presentations, paused, text } from '../presentation.js';

export const presentations: Presentations = {
  MachineHealthCheck: {
    shortNames: ['mhc', 'mhcs'],
    columns: {
      v1beta1: [
        cluster,
        count('ExpectedMachines', '.status.expectedMachines'),
        text('MaxUnhealthy', '.spec.maxUnhealthy'),
        count('CurrentHealthy', '.status.currentHealthy'),
        age,
      ],
      v1beta2: [
        cluster,
        count('Replicas', '.status.expectedMachines'),
        count('Healthy', '.status.currentHealthy'),
        paused,
        age,
      ],
    },
  },
};
