import { down, merged } from '../../support/objects.js';
import {
  annotated,
  BAD_LABELS,
  controlPlane,
  controlPlaneTemplate,
  kubeadmConfig,
  kubeadmConfigTemplate,
  tainted,
} from '../objects.js';
import { allowed, refused } from './case.js';

const secret = { secret: { name: 'a', key: 'b' } };
const partition = (changes) => ({ diskSetup: { partitions: [{ device: '/dev/sdb', ...changes }] } });
const filesystem = (changes) => ({
  diskSetup: { filesystems: [{ device: '/dev/sdb', filesystem: 'ext4', ...changes }] },
});
const discoveryUser = (user) => ({
  joinConfiguration: { discovery: { file: { kubeConfigPath: '/a', kubeConfig: { user } } } },
});

const BEYOND_IGNITION = {
  'users[0].inactive': { users: [{ name: 'a', inactive: true }] },
  'files[0].encoding': { files: [{ path: '/a', encoding: 'gzip+base64' }] },
  bootCommands: { bootCommands: ['true'] },
  'diskSetup.partitions[0].tableType': partition({ layout: true, tableType: 'mbr' }),
  'diskSetup.filesystems[0].replaceFS': filesystem({ replaceFS: 'ntfs' }),
  'diskSetup.filesystems[0].partition': filesystem({ partition: 'auto' }),
};

function casesOfConfig([build, at]) {
  const ignition = { ignition: { containerLinuxConfig: { strict: true } } };
  return [
    allowed(
      'files from text and a secret',
      build({
        files: [
          { path: '/a', content: 'a' },
          { path: '/b', contentFrom: secret },
        ],
      }),
    ),
    refused(
      'a file from both',
      `${at}.files[0].contentFrom`,
      build({ files: [{ path: '/a', content: 'a', contentFrom: secret }] }),
    ),
    refused(
      'a secret without a key',
      `${at}.files[0].contentFrom.secret.key`,
      build({ files: [{ path: '/a', contentFrom: { secret: { name: 'a' } } }] }),
    ),
    refused('a path twice', `${at}.files[1].path`, build({ files: [{ path: '/a' }, { path: '/a' }] })),
    refused(
      'a password from both',
      `${at}.users[0].passwdFrom`,
      build({ users: [{ name: 'a', passwd: 'a', passwdFrom: secret }] }),
    ),
    refused(
      'two ways to log in',
      `${at}.joinConfiguration.discovery.file.kubeConfig.user.exec`,
      build(discoveryUser({ authProvider: { name: 'a' }, exec: { command: 'a' } })),
    ),
    refused(
      'partitions of 101 percent',
      `${at}.diskSetup.partitions[0].diskLayout`,
      build(partition({ diskLayout: [{ percentage: 51 }, { percentage: 50 }] })),
    ),
    allowed('partitions of 100 percent', build(partition({ diskLayout: [{ percentage: 50 }, { percentage: 50 }] }))),
    refused(
      'a bad token',
      `${at}.initConfiguration.bootstrapTokens[0].token`,
      build({ initConfiguration: { bootstrapTokens: [{ token: 'abc.def' }] } }),
    ),
    refused('ignition without its format', `${at}.format`, build(ignition)),
    allowed(
      'ignition',
      build({
        format: 'ignition',
        ...ignition,
        ...partition({ layout: true, tableType: 'gpt' }),
        users: [{ name: 'a', inactive: false }],
      }),
    ),
    ...Object.entries(BEYOND_IGNITION).flatMap(([field, spec]) => [
      refused(`${field} with ignition`, `${at}.${field}`, build({ format: 'ignition', ...spec })),
      allowed(`${field} with cloud-init`, build(spec)),
    ]),
  ];
}

const configured = (clusterConfiguration) => ({ kubeadmConfigSpec: { clusterConfiguration } });
const surging = (maxSurge) => ({ rollout: { strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge } } } });
const external = { endpoints: ['https://etcd'], caFile: '/a', certFile: '/b', keyFile: '/c' };
const TIMEOUT = 'controlPlaneComponentHealthCheckSeconds';
const timeouts = (seconds) => ({ timeouts: { [TIMEOUT]: seconds } });
const renewing = {
  ...configured({ certificateValidityPeriodDays: 30 }),
  rollout: { before: { certificatesExpiryDays: 30 } },
};

function casesOfSettings([build, at]) {
  const configuration = `${at}.kubeadmConfigSpec.clusterConfiguration`;
  const rolled = (spec) => build({ ...spec, rollout: { ...surging(1).rollout, ...spec.rollout } });
  return [
    refused('a surge of 2', `${at}.rollout.strategy.rollingUpdate.maxSurge`, build(surging(2))),
    refused(
      'a CoreDNS tag that is no version',
      `${configuration}.dns.imageTag`,
      build(configured({ dns: { imageTag: 'latest' } })),
    ),
    refused(
      'a plus in the CoreDNS tag',
      `${configuration}.dns.imageTag`,
      build(configured({ dns: { imageTag: 'v1.11.1+a' } })),
    ),
    allowed("a vendor's CoreDNS tag", build(configured({ dns: { imageTag: 'v1.11.1_vendor.1' } }))),
    refused(
      'a plus in the etcd tag',
      `${configuration}.etcd.local.imageTag`,
      build(configured({ etcd: { local: { imageTag: '3.5+a' } } })),
    ),
    refused(
      'local and external etcd',
      `${configuration}.etcd.local`,
      build(configured({ etcd: { local: { dataDir: '/a' }, external } })),
    ),
    refused(
      'certificates that outlive their authority',
      `${configuration}.certificateValidityPeriodDays`,
      rolled(configured({ certificateValidityPeriodDays: 31, caCertificateValidityPeriodDays: 30 })),
    ),
    refused('a renewal from the first day', `${at}.rollout.before.certificatesExpiryDays`, rolled(renewing)),
    refused(
      'a timeout for init alone',
      ['init', 'join'].map((step) => `${at}.kubeadmConfigSpec.${step}Configuration.timeouts.${TIMEOUT}`),
      build({ kubeadmConfigSpec: { initConfiguration: timeouts(60) } }),
    ),
    allowed(
      'one timeout for both',
      build({ kubeadmConfigSpec: { initConfiguration: timeouts(60), joinConfiguration: timeouts(60) } }),
    ),
    refused(
      'a reserved taint',
      `${at}.machineTemplate.spec.taints[0].key`,
      build({ machineTemplate: { spec: tainted('node.kubernetes.io/a') } }),
    ),
    allowed(
      "a control plane's taint",
      build({ machineTemplate: { spec: tainted('node-role.kubernetes.io/control-plane') } }),
    ),
    refused(
      'a bad label for its Machines',
      `${at}.machineTemplate.metadata.labels`,
      build({ machineTemplate: { metadata: BAD_LABELS } }),
    ),
    allowed(
      'a naming template',
      build({ machineNaming: { template: '{{ .kubeadmControlPlane.name }}-{{ .random }}' } }),
    ),
    ...['{{ .cluster.name }}', '{{ .machineSet.name }}-{{ .random }}', '{{ .random }}-'].map((template) =>
      refused(
        `the naming template ${template}`,
        `${at}.machineNaming.template`,
        build({ machineNaming: { template } }),
      ),
    ),
  ];
}

const CONFIGURATION = 'spec.kubeadmConfigSpec.clusterConfiguration';
const DNS_TAG = `${CONFIGURATION}.dns.imageTag`;
const withDns = (imageTag, metadata) => controlPlane(configured({ dns: { imageTag } }), metadata);
const withRepository = (more) => controlPlane(configured({ imageRepository: 'example.com', ...more }));

const controlPlanes = [
  allowed('gets a size, a v and a strategy', controlPlane({ version: '1.33.1' }), {
    defaults: { spec: { replicas: 1, version: 'v1.33.1', ...surging(1) } },
  }),
  refused('half a version', 'spec.version', controlPlane({ version: 'v1.33' })),
  ...[0, 2].map((replicas) => refused(`${replicas} replicas`, 'spec.replicas', controlPlane({ replicas }))),
  allowed('2 replicas with external etcd', controlPlane({ replicas: 2, ...configured({ etcd: { external } }) })),
  refused('no surge with 1 replica', 'spec.rollout.strategy.rollingUpdate.maxSurge', controlPlane(surging(0))),
  allowed('no surge with 3 replicas', controlPlane({ replicas: 3, ...surging(0) })),
  allowed('a surge in quotes', controlPlane(surging('1'))),
  refused('no machine template', 'spec.machineTemplate', controlPlane({ machineTemplate: undefined })),
  refused(
    'a machine template without a name, in v1beta1',
    'spec.machineTemplate.infrastructureRef.name',
    merged(down(controlPlane()), { spec: { machineTemplate: { infrastructureRef: { name: undefined } } } }),
  ),
  ...['v1.34.9', 'v1.31.0'].map((version) =>
    allowed(`a change to ${version}`, controlPlane({ version }), { old: controlPlane() }),
  ),
  ...['v1.35.0', 'v1.35.0-rc.0', 'v2.0.0'].map((version) =>
    refused(`a change to ${version}`, 'spec.version', controlPlane({ version }), { old: controlPlane() }),
  ),
  ...Object.entries({
    controlPlaneEndpoint: 'a:6443',
    certificatesDir: '/a',
    caCertificateValidityPeriodDays: 90,
  }).flatMap(([field, value]) => [
    refused(`a new ${field}`, `${CONFIGURATION}.${field}`, withRepository({ [field]: value }), {
      old: withRepository(),
    }),
    refused(`no more ${field}`, `${CONFIGURATION}.${field}`, withRepository(), {
      old: withRepository({ [field]: value }),
    }),
  ]),
  allowed(
    'other edits',
    controlPlane({
      replicas: 3,
      kubeadmConfigSpec: {
        clusterConfiguration: { apiServer: { certSANs: ['a'] }, encryptionAlgorithm: 'RSA-4096' },
        files: [{ path: '/a' }],
        initConfiguration: { skipPhases: ['a'] },
      },
    }),
    { old: withRepository() },
  ),
  refused('no more clusterConfiguration', CONFIGURATION, controlPlane(), { old: withRepository() }),
  ...['initConfiguration', 'joinConfiguration'].map((section) =>
    refused(`no more ${section}`, `spec.kubeadmConfigSpec.${section}`, controlPlane(), {
      old: controlPlane({ kubeadmConfigSpec: { [section]: { skipPhases: ['a'] } } }),
    }),
  ),
  refused('no more kubeadmConfigSpec', 'spec.kubeadmConfigSpec', controlPlane({ kubeadmConfigSpec: undefined }), {
    old: controlPlane(),
  }),
  refused('a move to external etcd', `${CONFIGURATION}.etcd.external`, withRepository({ etcd: { external } }), {
    old: withRepository(),
  }),
  refused('a move to local etcd', `${CONFIGURATION}.etcd.external`, withRepository(), {
    old: withRepository({ etcd: { external } }),
  }),
  allowed('a CoreDNS upgrade', withDns('v1.12.0'), { old: withDns('1.11.1'), unchecked: [] }),
  refused('a CoreDNS downgrade', DNS_TAG, withDns('v1.11.1'), { old: withDns('v1.12.0') }),
  refused('a CoreDNS without a migration', DNS_TAG, withDns('v1.11.2'), { old: withDns('v1.11.1') }),
  allowed('the same CoreDNS from a vendor', withDns('v1.11.2-vendor.1'), { old: withDns('v1.11.2') }),
  allowed(
    'any CoreDNS when it is skipped',
    withDns('v1.11.1', annotated('controlplane.cluster.x-k8s.io/skip-coredns')),
    { old: withDns('v1.12.0') },
  ),
  allowed('a CoreDNS later than we know', withDns('v1.99.0'), { old: withDns('v1.12.0'), unchecked: [DNS_TAG] }),
];

const pulling = { nodeRegistration: { imagePullPolicy: 'IfNotPresent' } };
const formerDefaults = {
  ...surging(1),
  kubeadmConfigSpec: { format: 'cloud-config', initConfiguration: pulling, joinConfiguration: pulling },
};
const joiningWith = (nodeRegistration) =>
  controlPlaneTemplate({ kubeadmConfigSpec: { joinConfiguration: { nodeRegistration } } });

const templates = [
  ...[kubeadmConfigTemplate, controlPlaneTemplate].map((build) =>
    refused('a bad label', 'spec.template.metadata.labels', build({}, BAD_LABELS)),
  ),
  allowed('an edit', kubeadmConfigTemplate({ verbosity: 5 }), { old: kubeadmConfigTemplate() }),
  refused('an edit', 'spec.template.spec', controlPlaneTemplate({ kubeadmConfigSpec: { verbosity: 5 } }), {
    old: controlPlaneTemplate(),
  }),
  refused('no taints in place of the default one', 'spec.template.spec', joiningWith({ name: 'a', taints: [] }), {
    old: joiningWith({ name: 'a' }),
  }),
  allowed('new labels', controlPlaneTemplate({}, { labels: { a: 'b' } }), { old: controlPlaneTemplate() }),
  allowed('the defaults of earlier releases left out', controlPlaneTemplate(), {
    old: controlPlaneTemplate(formerDefaults),
  }),
  allowed('a renewal that only its control planes are refused for', controlPlaneTemplate(renewing), {
    warnings: ['spec.template.spec.rollout.before.certificatesExpiryDays'],
  }),
];

export const kubeadmCases = [
  ...[
    [kubeadmConfig, 'spec'],
    [kubeadmConfigTemplate, 'spec.template.spec'],
    [(kubeadmConfigSpec) => controlPlane({ kubeadmConfigSpec }), 'spec.kubeadmConfigSpec'],
    [(kubeadmConfigSpec) => controlPlaneTemplate({ kubeadmConfigSpec }), 'spec.template.spec.kubeadmConfigSpec'],
  ].flatMap(casesOfConfig),
  ...[
    [controlPlane, 'spec'],
    [controlPlaneTemplate, 'spec.template.spec'],
  ].flatMap(casesOfSettings),
  ...controlPlanes,
  ...templates,
];
