import { BOOTSTRAP, type KindTraits } from '../traits.js';

export const traits = {
  KubeadmConfig: BOOTSTRAP,
  KubeadmConfigTemplate: BOOTSTRAP,
} satisfies Record<string, KindTraits>;
