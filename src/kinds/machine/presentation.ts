import {
  address,
  age,
  cluster,
  condition,
  type Presentations,
  paused,
  phase,
  text,
  version,
  wide,
} from '../presentation.js';

export const presentations: Presentations = {
  Machine: {
    shortNames: ['ma'],
    columns: {
      v1beta1: [
        cluster,
        text('NodeName', '.status.nodeRef.name'),
        text('ProviderID', '.spec.providerID'),
        phase,
        age,
        version,
      ],
      v1beta2: [
        cluster,
        text('Node Name', '.status.nodeRef.name'),
        wide(text('Provider ID', '.spec.providerID')),
        text('Failure domain', '.status.failureDomain'),
        condition('Ready'),
        condition('Available'),
        condition('UpToDate', 'Up-to-date'),
        wide(address('Internal-IP', 'InternalIP')),
        wide(address('External-IP', 'ExternalIP')),
        wide(text('OS-Image', '.status.nodeInfo.osImage')),
        paused,
        phase,
        age,
        version,
      ],
    },
  },
};
