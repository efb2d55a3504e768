import {
  age,
  cluster,
  condition,
  count,
  counters,
  legacyCounters,
  legacyRolloutCounters,
  type Presentations,
  paused,
  phase,
  templateVersion,
} from '../presentation.js';

export const presentations: Presentations = {
  MachineDeployment: {
    shortNames: ['md'],
    columns: {
      v1beta1: [cluster, ...legacyCounters, ...legacyRolloutCounters, phase, age, templateVersion],
      v1beta2: [cluster, condition('Available'), ...counters, paused, phase, age, templateVersion],
    },
  },
  MachineSet: {
    shortNames: ['ms'],
    columns: {
      v1beta1: [cluster, ...legacyCounters, count('Available', '.status.availableReplicas'), age, templateVersion],
      v1beta2: [cluster, ...counters, paused, age, templateVersion],
    },
  },
};
