import { notNegative } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { drop, keepZero, move, omitEmpty, remember } from '../../rules/fields.js';
import { valuesThat } from '../../rules/memory.js';
import type { Codec, Rule, SharedRules } from '../../rules/rule.js';
import { at } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { emptyStatus, machineSpec, templateMetadata } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** All of a strategy but `remediation.maxInFlight`, whose new place depends on the kind. */
export const rolloutStrategy: readonly Rule<
  'strategy' | 'strategy.rollingUpdate.deletePolicy',
  'deletion.order' | 'rollout' | 'rollout.strategy' | 'rollout.strategy.rollingUpdate'
>[] = [
  move('strategy', 'rollout.strategy'),
  move('strategy.rollingUpdate.deletePolicy', 'deletion.order'),
  omitEmpty('rollout', 'rollout.strategy', 'rollout.strategy.rollingUpdate'),
];

const machines: SharedRules<
  Old.MachineDeploymentSpec,
  New.MachineDeploymentSpec,
  Old.MachineSetSpec,
  New.MachineSetSpec
> = [
  at('template', [templateMetadata, at('spec', machineSpec)]),
  move('machineNamingStrategy', 'machineNaming'),
  omitEmpty('machineNaming'),
];

/** A MachineSet of v1beta1 cannot tell 0 from unset. */
const readySeconds: Codec = {
  ...notNegative,
  up: (value, context) => (value === 0 ? undefined : notNegative.up(value, context)),
};

export const conversions: Conversions<typeof traits> = {
  MachineDeployment: conversion<Old.MachineDeployment, New.MachineDeployment>([
    at('spec', [
      ...machines,
      ...rolloutStrategy,
      move('strategy.remediation.maxInFlight', 'remediation.maxInFlight'),
      move('rolloutAfter', 'rollout.after'),
      move('minReadySeconds', 'template.spec.minReadySeconds', notNegative),
      keepZero('paused', false),
      drop('progressDeadlineSeconds', 'revisionHistoryLimit'),
    ]),
    status({
      deprecated: ['updatedReplicas', 'readyReplicas', 'availableReplicas', 'unavailableReplicas'],
      promoted: ['readyReplicas', 'availableReplicas', 'upToDateReplicas'],
    }),
    emptyStatus,
  ]),
  MachineSet: conversion<Old.MachineSet, New.MachineSet>([
    at('spec', [
      ...machines,
      move('deletePolicy', 'deletion.order'),
      move('minReadySeconds', 'template.spec.minReadySeconds', readySeconds),
      at('template.spec', [
        remember(
          'minReadySeconds',
          valuesThat((value) => value === 0),
        ),
      ]),
    ]),
    status({
      deprecated: ['failureReason', 'failureMessage', 'fullyLabeledReplicas', 'readyReplicas', 'availableReplicas'],
      promoted: ['readyReplicas', 'availableReplicas', 'upToDateReplicas'],
    }),
    emptyStatus,
  ]),
};
