import { CORE, type KindTraits } from '../traits.js';

export const traits = {
  Cluster: {
    ...CORE,
    mustHold: [
      'InfrastructureReady',
      'ControlPlaneReady',
      'ControlPlaneAvailable',
      'WorkersAvailable',
      'TopologyReconciled',
      'ControlPlaneMachinesReady',
      'WorkerMachinesReady',
      'ControlPlaneMachinesUpToDate',
      'WorkerMachinesUpToDate',
    ],
    settledPhase: 'Provisioned',
    canPause: true,
  },
} satisfies Record<string, KindTraits>;
