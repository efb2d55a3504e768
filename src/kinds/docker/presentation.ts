import {
  address,
  age,
  clusterLabel,
  owner,
  type Presentation,
  type Presentations,
  paused,
  text,
  wide,
} from '../presentation.js';

export const machineColumns: Presentation['columns'] = {
  v1beta1: [
    clusterLabel,
    owner('Machine'),
    text('ProviderID', '.spec.providerID'),
    text('Ready', '.status.ready'),
    age,
  ],
  v1beta2: [
    clusterLabel,
    wide(text('Provider ID', '.spec.providerID')),
    text('Failure domain', '.status.failureDomain'),
    wide(address('IP', 'InternalIP')),
    paused,
    text('Provisioned', '.status.initialization.provisioned'),
    age,
  ],
};

export const presentations: Presentations = {
  DockerMachine: { replacedBy: 'DevMachine', columns: machineColumns },
  DockerMachineTemplate: { replacedBy: 'DevMachineTemplate' },
  DockerMachinePool: { replacedBy: 'DevMachinePool' },
  DockerMachinePoolTemplate: { replacedBy: 'DevMachinePoolTemplate' },
};
