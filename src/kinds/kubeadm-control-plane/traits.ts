import { CONTROL_PLANE, type KindTraits } from '../traits.js';

export const traits = {
  KubeadmControlPlane: {
    ...CONTROL_PLANE,
    isScalable: true,
    mustHold: ['EtcdClusterHealthy', 'ControlPlaneComponentsHealthy', 'MachinesSpecUpToDate'],
    countsUpdated: true,
  },
  KubeadmControlPlaneTemplate: CONTROL_PLANE,
} satisfies Record<string, KindTraits>;
