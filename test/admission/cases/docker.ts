import { inTemplate } from '../../support/objects.js';
import {
  BAD_LABELS,
  devCluster,
  devClusterTemplate,
  devMachine,
  devMachinePool,
  devMachinePoolTemplate,
  devMachineTemplate,
  dockerCluster,
  dockerClusterTemplate,
  dockerMachine,
  dockerMachinePool,
  dockerMachinePoolTemplate,
  dockerMachineTemplate,
} from '../objects.js';
import { allowed, refused } from './case.js';

const TEMPLATE = 'spec.template.spec';
const port = (number) => ({ controlPlaneEndpoint: { port: number } });
const inDocker = (docker) => ({ backend: { docker } });
const asItIs = (spec) => spec;
const domains = (...names) => ({ failureDomains: names.map((name) => ({ name })) });

function casesOfCluster([build, buildTemplate, inBackend, backendAt]) {
  const defaults = { ...port(6443), ...inBackend({ failureDomains: [{ name: 'a', controlPlane: false }] }) };
  const [sorted, unsorted] = [domains('a'), domains('b', 'a')].map(inBackend);
  return [
    allowed('gets a port and flags', build(sorted), { defaults: { spec: defaults } }),
    allowed('gets a port and flags', buildTemplate(sorted), { defaults: inTemplate(defaults) }),
    allowed('keeps its port', build(port(443)), { old: build(), defaults: { spec: port(443) } }),
    refused('unsorted domains', `spec${backendAt}.failureDomains`, build(unsorted)),
    refused('unsorted domains', `${TEMPLATE}${backendAt}.failureDomains`, buildTemplate(unsorted)),
    refused('a bad label', 'spec.template.metadata.labels', buildTemplate({}, BAD_LABELS)),
    refused('an edit', TEMPLATE, buildTemplate(port(443)), { old: buildTemplate() }),
    allowed('its defaults spelled out', buildTemplate(defaults), { old: buildTemplate(sorted) }),
  ];
}

function casesOfMachine([build, buildTemplate, inBackend, backendAt]) {
  const [withImage, withOther] = ['a', 'b'].map((customImage) => inBackend({ customImage }));
  const waiting = (bootstrapTimeout) => inBackend({ bootstrapTimeout });
  return [
    refused('another image', `spec${backendAt}.customImage`, build(withOther), { old: build(withImage) }),
    allowed('a provider ID', build({ ...withImage, providerID: 'docker:////a' }), { old: build(withImage) }),
    refused('a timeout in days', `spec${backendAt}.bootstrapTimeout`, build(waiting('1d'))),
    refused('an edit', TEMPLATE, buildTemplate(withOther), { old: buildTemplate(withImage) }),
    allowed('a timeout spelled otherwise', buildTemplate(waiting('180s')), { old: buildTemplate(waiting('3m')) }),
    refused('a bad label', 'spec.template.metadata.labels', buildTemplate({}, BAD_LABELS)),
    refused('a new bad label', 'spec.template.metadata.labels', buildTemplate({}, BAD_LABELS), {
      old: buildTemplate(),
    }),
  ];
}

const inMemory = { backend: { inMemory: {} } };
const DEV = [inDocker, '.backend.docker'];

export const dockerCases = [
  ...[
    [dockerCluster, dockerClusterTemplate, asItIs, ''],
    [devCluster, devClusterTemplate, ...DEV],
  ].flatMap(casesOfCluster),
  ...[
    [dockerMachine, dockerMachineTemplate, asItIs, ''],
    [devMachine, devMachineTemplate, ...DEV],
  ].flatMap(casesOfMachine),
  ...[devCluster, devMachine].flatMap((build) => [
    allowed('gets Docker as its backend', build(), { defaults: { spec: inDocker({}) } }),
    allowed('stays in memory', build(inMemory), { isUnchanged: true }),
  ]),
  allowed('gets Docker as its backend', devMachineTemplate(), { defaults: inTemplate(inDocker({})) }),
  refused('another backend', TEMPLATE, devMachineTemplate(inMemory), { old: devMachineTemplate() }),
  ...[dockerMachinePool, dockerMachinePoolTemplate, devMachinePool, devMachinePoolTemplate].map((build) =>
    allowed('has no webhook', build(), { old: build() }),
  ),
];
