import { age, type Column, condition, count, type Presentations, paused, phase, text, wide } from '../presentation.js';

function countersOf(prefix: string, part: 'controlPlane' | 'workers'): Column[] {
  return [
    count(`${prefix} Desired`, `.status.${part}.desiredReplicas`),
    wide(count(`${prefix} Current`, `.status.${part}.replicas`)),
    wide(count(`${prefix} Ready`, `.status.${part}.readyReplicas`)),
    count(`${prefix} Available`, `.status.${part}.availableReplicas`),
    count(`${prefix} Up-to-date`, `.status.${part}.upToDateReplicas`),
  ];
}

const topologyVersion: Column = text('Version', '.spec.topology.version');

export const presentations: Presentations = {
  Cluster: {
    shortNames: ['cl'],
    columns: {
      v1beta1: [text('ClusterClass', '.spec.topology.class'), phase, age, topologyVersion],
      v1beta2: [
        text('ClusterClass', '.spec.topology.classRef.name'),
        condition('Available'),
        ...countersOf('CP', 'controlPlane'),
        ...countersOf('W', 'workers'),
        paused,
        phase,
        age,
        topologyVersion,
      ],
    },
  },
};
