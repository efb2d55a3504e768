import { notNegative } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { move } from '../../rules/fields.js';
import { at } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { emptyStatus, machineFlags, machineSpec, templateMetadata } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export const conversions: Conversions<typeof traits> = {
  MachinePool: conversion<Old.MachinePool, New.MachinePool>([
    at('spec.template', [templateMetadata, at('spec', machineSpec)]),
    move('spec.minReadySeconds', 'spec.template.spec.minReadySeconds', notNegative),
    status({
      flags: machineFlags,
      deprecated: ['failureReason', 'failureMessage', 'readyReplicas', 'availableReplicas', 'unavailableReplicas'],
      promoted: ['readyReplicas', 'availableReplicas', 'upToDateReplicas'],
    }),
    emptyStatus,
  ]),
};
