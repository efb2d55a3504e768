import { INFRASTRUCTURE, type KindTraits } from '../traits.js';

export const traits = {
  DockerCluster: INFRASTRUCTURE,
  DockerClusterTemplate: INFRASTRUCTURE,
} satisfies Record<string, KindTraits>;
