// Objects at the edge of a rule, each with the faults that `parse` must find. test/e2e/schema.test.ts asks the server too.
import { KINDS } from '../../src/kinds/table.js';
import { stored } from '../support/assert.js';

export function objectOf(kind, version, spec) {
  return stored({
    apiVersion: `${KINDS[kind].group}/${version}`,
    kind,
    metadata: { name: 'edge', namespace: 'default' },
    spec,
  });
}

const kubeadm = (spec, version = 'v1beta2') => objectOf('KubeadmConfig', version, spec);
const flags = (...pairs) =>
  kubeadm({
    joinConfiguration: { nodeRegistration: { kubeletExtraArgs: pairs.map(([name, value]) => ({ name, value })) } },
  });
const disk = (fields, version) => kubeadm({ diskSetup: { partitions: [{ device: '/dev/sdb', ...fields }] } }, version);
const partition = (partitionType) => disk({ diskLayout: [{ percentage: 100, partitionType }] });
const drainRule = (...pods) => objectOf('MachineDrainRule', 'v1beta2', { drain: { behavior: 'Skip' }, pods });
const labelled = (matchLabels, rest) => ({ selector: { matchLabels, ...rest } });
const variables = (...list) =>
  objectOf('Cluster', 'v1beta2', { topology: { classRef: { name: 'a' }, version: 'v1.34.0', variables: list } });
const classVariable = (openAPIV3Schema) =>
  objectOf('ClusterClass', 'v1beta1', { variables: [{ name: 'a', required: true, schema: { openAPIV3Schema } }] });
const maxUnhealthy = (value) =>
  objectOf('MachineHealthCheck', 'v1beta1', { clusterName: 'a', selector: {}, maxUnhealthy: value });

function machineCheck(type) {
  const checks = { unhealthyMachineConditions: [{ type, status: 'False', timeoutSeconds: 0 }] };
  return objectOf('MachineHealthCheck', 'v1beta2', { clusterName: 'a', selector: {}, checks });
}

export function authority(certificateAuthorityData) {
  const kubeConfig = { cluster: { certificateAuthorityData }, user: { exec: { command: 'login' } } };
  return kubeadm({ joinConfiguration: { discovery: { file: { kubeConfigPath: '/a', kubeConfig } } } });
}

function divisor(value) {
  const extraEnvs = [{ name: 'A', valueFrom: { resourceFieldRef: { resource: 'limits.cpu', divisor: value } } }];
  return kubeadm({ clusterConfiguration: { scheduler: { extraEnvs } } });
}

const FLAGS = 'spec.joinConfiguration.nodeRegistration.kubeletExtraArgs';
const DISK = 'spec.diskSetup.partitions[0]';
const NOT_BASE64 = ['spec.joinConfiguration.discovery.file.kubeConfig.cluster.certificateAuthorityData Invalid'];
const NOT_A_QUANTITY = ['spec.clusterConfiguration.scheduler.extraEnvs[0].valueFrom.resourceFieldRef.divisor Invalid'];
const REPEATED_POD = ['spec.pods[1] Duplicate'];

export const EDGE_CASES = [
  ['flags of two names, one of them empty', flags(['a', '1'], ['b', '']), []],
  ['a flag with two values', flags(['a', '1'], ['a', '2']), [`${FLAGS}[1] Duplicate`]],
  ['the same flag twice', flags(['a', '1'], ['a', '1']), [`${FLAGS}[1] Duplicate`]],
  ['a flag with no value', flags(['a']), [`${FLAGS}[0].value Required`]],
  ['a layout of false, which is set', disk({ layout: false }), []],
  ['a disk with no layout', disk({ layout: null }), [`${DISK} Invalid`]],
  ['a disk with both layouts', disk({ layout: false, diskLayout: [{ percentage: 1 }] }), [`${DISK} Invalid`]],
  ['a disk with both layouts, in v1beta1', disk({ layout: true, diskLayout: [{ percentage: 1 }] }, 'v1beta1'), []],
  ['a partition type that is a GUID', partition('0FC63DAF-8483-4772-8e79-3d69d8477de4'), []],
  ['a partition type in lower case', partition('linux'), [`${DISK}.diskLayout[0].partitionType Invalid`]],
  ['a partition type with a line end', partition('Linux\n'), [`${DISK}.diskLayout[0].partitionType Invalid`]],
  ["a check of a Machine's own condition", machineCheck('NodeReady'), []],
  ["a check of a Machine's Ready", machineCheck('Ready'), ['spec.checks.unhealthyMachineConditions[0].type Invalid']],
  ['Pod selectors with other labels', drainRule(labelled({ a: '1' }), labelled({ a: '2' })), []],
  [
    'Pod selectors with labels in another order',
    drainRule(labelled({ a: '1', b: '2' }), labelled({ b: '2', a: '1' })),
    REPEATED_POD,
  ],
  [
    'Pod selectors that differ in an unknown field',
    drainRule(labelled({ a: '1' }), labelled({ a: '1' }, { x: 1 })),
    REPEATED_POD,
  ],
  ['Pod selectors with empty labels and with none', drainRule(labelled({}), labelled(undefined)), []],
  ['the same selector for Pods and for namespaces', drainRule({ selector: {} }, { namespaceSelector: {} }), []],
  ['a section with only an unknown field', kubeadm({ ntp: { x: 1 } }), ['spec.ntp Invalid']],
  ['a section with only a null', kubeadm({ ntp: { enabled: null } }), ['spec.ntp Invalid']],
  ['an empty section, in v1beta1', kubeadm({ ntp: {} }, 'v1beta1'), []],
  [
    'the empty values that have a meaning',
    kubeadm({ joinConfiguration: { controlPlane: {}, nodeRegistration: { taints: [] } } }),
    [],
  ],
  ['an empty mount', kubeadm({ mounts: [[]] }), ['spec.mounts[0] Invalid']],
  ['a null among commands', kubeadm({ bootCommands: [null] }), ['spec.bootCommands[0] TypeInvalid']],
  [
    'a null flag, in v1beta1',
    kubeadm({ clusterConfiguration: { scheduler: { extraArgs: { a: null } } } }, 'v1beta1'),
    [],
  ],
  ['base64 with padding', authority('YQ=='), []],
  ['base64 without its padding', authority('YQ'), NOT_BASE64],
  ['base64 for URLs', authority('a-b_'), NOT_BASE64],
  ['base64 on two lines', authority('YWJj\nYWJj'), NOT_BASE64],
  ['a quantity with a unit', divisor('1Mi'), []],
  ['a quantity with an unknown unit', divisor('1MB'), NOT_A_QUANTITY],
  ['a quantity that is a bare fraction', divisor(0.5), NOT_A_QUANTITY],
  ['an int-or-string that is any text', maxUnhealthy('most'), []],
  ['an int-or-string that is a fraction', maxUnhealthy(0.5), ['spec.maxUnhealthy Invalid']],
  ['an int-or-string that is a boolean', maxUnhealthy(true), ['spec.maxUnhealthy Invalid']],
  ['a variable that is false', variables({ name: 'a', value: false }), []],
  ['a variable with no value', variables({ name: 'a' }), ['spec.topology.variables[0].value Required']],
  ['a variable that is null', variables({ name: 'a', value: null }), ['spec.topology.variables[0].value Required']],
  [
    'a variable that is set twice',
    variables({ name: 'a', value: 1 }, { name: 'a', value: 2 }),
    ['spec.topology.variables[1] Duplicate'],
  ],
  ['a null among the values of an enum', classVariable({ enum: [null, 1] }), []],
  ['a nested schema of any shape', classVariable({ properties: { a: { type: 7 } }, items: 'text' }), []],
];
