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
  SCALE_WITH_SELECTOR,
  templateVersion,
} from '../presentation.js';

export const presentations: Presentations = {
  MachineDeployment: {
    shortNames: ['md'],
    scale: SCALE_WITH_SELECTOR,
    columns: {
      v1beta1: [cluster, ...legacyCounters, ...legacyRolloutCounters, phase, age, templateVersion],
      v1beta2: [cluster, condition('Available'), ...counters, paused, phase, age, templateVersion],
    },
  },
  MachineSet: {
    shortNames: ['ms'],
    scale: SCALE_WITH_SELECTOR,
    columns: {
      v1beta1: [cluster, ...legacyCounters, count('Available', '.status.availableReplicas'), age, templateVersion],
      v1beta2: [cluster, ...counters, paused, age, templateVersion],
    },
  },
};
