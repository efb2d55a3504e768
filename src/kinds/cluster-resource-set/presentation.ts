import { age, cluster, condition, type Presentations, paused } from '../presentation.js';

export const presentations: Presentations = {
  ClusterResourceSet: { columns: { v1beta2: [condition('ResourcesApplied', 'Applied'), paused, age] } },
  ClusterResourceSetBinding: { emptyStatusIn: 'v1beta1', columns: { v1beta2: [cluster, age] } },
};
