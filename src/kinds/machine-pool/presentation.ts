import {
  age,
  cluster,
  counters,
  desired,
  type Presentations,
  paused,
  phase,
  templateVersion,
  text,
  wide,
} from '../presentation.js';

export const presentations: Presentations = {
  MachinePool: {
    shortNames: ['mp'],
    columns: {
      v1beta1: [cluster, wide(desired), text('Replicas', '.status.replicas'), phase, age, templateVersion],
      v1beta2: [cluster, ...counters, paused, phase, age, templateVersion],
    },
  },
};
