import { countOf, isText } from '../../json/read.js';
import { nanosecondsOf } from '../../kube/duration.js';
import { duration, reference } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { adjust, drop, fill, move, omitEmpty, remember } from '../../rules/fields.js';
import { valuesThat } from '../../rules/memory.js';
import type { Codec, SharedRules } from '../../rules/rule.js';
import { at, moveObject } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { kubeadmConfigSpec } from '../kubeadm/conversion.js';
import { emptyStatus, templateMetadata } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** v1beta1 cannot tell a period of zero from none. */
const retryPeriod: Codec = {
  ...duration,
  up: (value, context) => (isText(value) && nanosecondsOf(value) === 0 ? undefined : duration.up(value, context)),
};

/** What a control plane and its template have in common. */
const spec: SharedRules<
  Old.KubeadmControlPlaneSpec,
  New.KubeadmControlPlaneSpec,
  Old.KubeadmControlPlaneTemplateResourceSpec,
  New.KubeadmControlPlaneTemplateResourceSpec
> = [
  at('kubeadmConfigSpec', kubeadmConfigSpec),
  fill('down', 'kubeadmConfigSpec', () => ({})),
  at('machineTemplate', [
    templateMetadata,
    move('taints', 'spec.taints'),
    move('nodeDrainTimeout', 'spec.deletion.nodeDrainTimeoutSeconds', duration),
    move('nodeVolumeDetachTimeout', 'spec.deletion.nodeVolumeDetachTimeoutSeconds', duration),
    move('nodeDeletionTimeout', 'spec.deletion.nodeDeletionTimeoutSeconds', duration),
    omitEmpty('spec', 'spec.taints'),
  ]),
  move('machineNamingStrategy', 'machineNaming'),
  move('rolloutAfter', 'rollout.after'),
  move('rolloutBefore', 'rollout.before'),
  moveObject('remediationStrategy', 'remediation', [
    move('minHealthyPeriod', 'minHealthyPeriodSeconds', duration),
    move('retryPeriod', 'retryPeriodSeconds', retryPeriod),
  ]),
  remember(
    'remediation.retryPeriodSeconds',
    valuesThat((value) => value === 0),
  ),
  omitEmpty('kubeadmConfigSpec', 'machineTemplate', 'machineNaming', 'remediation'),
  omitEmpty(
    'rollout',
    'rollout.before',
    'rollout.before.certificatesExpiryDays',
    'rollout.strategy',
    'rollout.strategy.rollingUpdate',
  ),
];

export const conversions: Conversions<typeof traits> = {
  KubeadmControlPlane: conversion<Old.KubeadmControlPlane, New.KubeadmControlPlane>([
    at('spec', [
      move('rolloutStrategy', 'rollout.strategy'),
      ...spec,
      at('machineTemplate', [
        move('infrastructureRef', 'spec.infrastructureRef', reference),
        move('readinessGates', 'spec.readinessGates'),
        omitEmpty('spec.readinessGates'),
      ]),
    ]),
    status({
      flags: { initialized: 'controlPlaneInitialized' },
      deprecated: ['failureReason', 'failureMessage', 'updatedReplicas', 'readyReplicas', 'unavailableReplicas'],
      promoted: ['readyReplicas', 'availableReplicas', 'upToDateReplicas'],
    }),
    at('status', [
      at('lastRemediation', [move('timestamp', 'time')]),
      drop('ready'),
      adjust('down', ({ readyReplicas }) => ({ ready: Boolean(countOf(readyReplicas)) })),
    ]),
    emptyStatus,
  ]),
  KubeadmControlPlaneTemplate: conversion<Old.KubeadmControlPlaneTemplate, New.KubeadmControlPlaneTemplate>([
    at('spec.template', [
      templateMetadata,
      at('spec', [
        moveObject('rolloutStrategy', 'rollout.strategy', [fill('up', 'type', () => 'RollingUpdate')]),
        ...spec,
      ]),
      fill('down', 'spec', () => ({ kubeadmConfigSpec: {} })),
    ]),
    omitEmpty('spec', 'spec.template', 'spec.template.spec'),
  ]),
};
