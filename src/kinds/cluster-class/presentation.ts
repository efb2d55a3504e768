import { age, condition, type Presentations, paused } from '../presentation.js';

export const presentations: Presentations = {
  ClusterClass: {
    shortNames: ['cc'],
    columns: { v1beta2: [paused, condition('VariablesReady', 'Variables Ready'), age] },
  },
};
