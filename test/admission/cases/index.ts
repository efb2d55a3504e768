import { classCases } from './classes.js';
import { clusterCases } from './clusters.js';
import { dockerCases } from './docker.js';
import { kubeadmCases } from './kubeadm.js';
import { machineCases } from './machines.js';
import { variableCases } from './variables.js';

export const CASES = [
  ...clusterCases,
  ...classCases,
  ...variableCases,
  ...machineCases,
  ...kubeadmCases,
  ...dockerCases,
].map((one) => ({ ...one, name: `${one.object.kind}: ${one.name}` }));
