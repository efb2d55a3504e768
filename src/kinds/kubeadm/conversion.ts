import { isEmpty } from '../../json/read.js';
import { commandArguments, duration } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { adjust, drop, fill, keepZero, listAsMap, move, omitEmpty } from '../../rules/fields.js';
import type { Rule, Rules, SharedRules } from '../../rules/rule.js';
import { at, each, moveObject } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { emptyStatus, templateMetadata } from '../machine/conversion.js';
import type { ControlPlaneComponentOf } from './common.js';
import { timeouts } from './timeouts.conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const extraArgs: readonly Rule<'extraArgs', 'extraArgs' | 'extraEnvs'>[] = [
  listAsMap('extraArgs', commandArguments),
  omitEmpty('extraArgs', 'extraEnvs'),
];

const component: Rules<ControlPlaneComponentOf<Old.ExtraArgs>, ControlPlaneComponentOf<New.ExtraArgs>> = [
  ...extraArgs,
  each('extraVolumes', [keepZero('readOnly', false)], { key: 'hostPath' }),
  omitEmpty('extraVolumes'),
];

const clusterConfiguration: Rules<Old.ClusterConfiguration, New.ClusterConfiguration> = [
  drop('apiVersion', 'kind', 'clusterName', 'kubernetesVersion', 'networking'),
  at('apiServer', [...component, omitEmpty('certSANs')]),
  at('controllerManager', component),
  at('scheduler', component),
  at('etcd.local', [...extraArgs, omitEmpty('serverCertSANs', 'peerCertSANs')]),
  omitEmpty('apiServer', 'controllerManager', 'scheduler', 'dns', 'etcd', 'etcd.local'),
];

/** What `init` and `join` have in common. */
const nodeConfiguration: SharedRules<
  Old.InitConfiguration,
  New.InitConfiguration,
  Old.JoinConfiguration,
  New.JoinConfiguration
> = [
  drop('apiVersion', 'kind'),
  at('nodeRegistration', [
    listAsMap('kubeletExtraArgs', commandArguments),
    omitEmpty('kubeletExtraArgs', 'ignorePreflightErrors'),
  ]),
  omitEmpty('nodeRegistration', 'patches', 'skipPhases'),
];

const blankEndpoint: Rule<never, 'localAPIEndpoint' | 'localAPIEndpoint.bindPort'> = omitEmpty(
  'localAPIEndpoint',
  'localAPIEndpoint.bindPort',
);

const initConfiguration: Rules<Old.InitConfiguration, New.InitConfiguration> = [
  ...nodeConfiguration,
  each('bootstrapTokens', [move('ttl', 'ttlSeconds', duration), omitEmpty('groups', 'usages')]),
  blankEndpoint,
  omitEmpty('bootstrapTokens'),
];

const joinConfiguration: Rules<Old.JoinConfiguration, New.JoinConfiguration> = [
  ...nodeConfiguration,
  at('controlPlane', [blankEndpoint]),
  at('discovery.bootstrapToken', [keepZero('unsafeSkipCAVerification', false), omitEmpty('caCertHashes')]),
  at('discovery.file.kubeConfig', [
    at('cluster', [keepZero('insecureSkipTLSVerify', false)]),
    at('user.exec', [keepZero('provideClusterInfo', false), omitEmpty('args', 'env')]),
    omitEmpty('cluster', 'user'),
  ]),
  omitEmpty('discovery', 'discovery.bootstrapToken', 'discovery.file.kubeConfig'),
];

/** v1beta1 requires `layout`, and v1beta2 refuses it beside `diskLayout`. */
const partition: Rules<Old.PartitionTable, New.PartitionTable> = [
  fill('down', 'layout', () => false),
  adjust('up', ({ layout, diskLayout }) => (layout === false && !isEmpty(diskLayout) ? { layout: undefined } : {})),
];

export const kubeadmConfigSpec: Rules<Old.KubeadmConfigSpec, New.KubeadmConfigSpec> = [
  // First, since it saves to the top of the spec, and the others save below it.
  ...timeouts,
  at('clusterConfiguration', clusterConfiguration),
  // Unlike `at`, this drops a configuration that held nothing but timeouts.
  moveObject('initConfiguration', 'initConfiguration', initConfiguration),
  moveObject('joinConfiguration', 'joinConfiguration', joinConfiguration),
  drop('useExperimentalRetryJoin'),
  each('files', [keepZero('append', false)], { key: 'path' }),
  each('diskSetup.partitions', partition),
  at('ignition.containerLinuxConfig', [keepZero('strict', false)]),
  omitEmpty(
    'clusterConfiguration',
    'initConfiguration',
    'joinConfiguration',
    'ignition',
    'ignition.containerLinuxConfig',
  ),
  omitEmpty(
    'bootCommands',
    'preKubeadmCommands',
    'postKubeadmCommands',
    'files',
    'users',
    'mounts',
    'diskSetup',
    'ntp',
  ),
];

export const conversions: Conversions<typeof traits> = {
  KubeadmConfig: conversion<Old.KubeadmConfig, New.KubeadmConfig>([
    at('spec', kubeadmConfigSpec),
    status({ flags: { ready: 'dataSecretCreated' }, deprecated: ['failureReason', 'failureMessage'] }),
    omitEmpty('spec'),
    emptyStatus,
  ]),
  KubeadmConfigTemplate: conversion<Old.KubeadmConfigTemplate, New.KubeadmConfigTemplate>([
    at('spec', [at('template', [templateMetadata, at('spec', kubeadmConfigSpec)])]),
    omitEmpty('spec', 'spec.template', 'spec.template.spec'),
  ]),
};
