import { countOf, isAbsent, isFields, isText } from '../../json/read.js';
import { duration, nodeReference, reference } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { keep, move, omitEmpty, omitIf, recode, remember } from '../../rules/fields.js';
import type { Codec, Memory, Rule, Rules } from '../../rules/rule.js';
import { at } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** A template's `metadata`. Old manifests have a `name` there, which the server prunes before it counts the fields. */
export const templateMetadata: Rule<never, 'metadata'> = omitIf(
  (metadata) =>
    isAbsent(metadata) || (isFields(metadata) && isAbsent(metadata.labels) && isAbsent(metadata.annotations)),
  'metadata',
);

export const emptyStatus: Rule<never, 'status' | 'status.observedGeneration'> = omitEmpty(
  'status',
  'status.observedGeneration',
);

export const deletionTimeouts: Rules<Old.NodeTimeouts, Pick<New.MachineSpec, 'deletion'>> = [
  move('nodeDrainTimeout', 'deletion.nodeDrainTimeoutSeconds', duration),
  move('nodeVolumeDetachTimeout', 'deletion.nodeVolumeDetachTimeoutSeconds', duration),
  move('nodeDeletionTimeout', 'deletion.nodeDeletionTimeoutSeconds', duration),
];

/** All but `minReadySeconds`, which each kind keeps in a place of its own in v1beta1. */
export const machineSpec: Rules<Old.MachineSpec, New.MachineSpec> = [
  at('bootstrap', [recode('configRef', reference)]),
  recode('infrastructureRef', reference),
  ...deletionTimeouts,
  omitEmpty('version', 'providerID', 'failureDomain', 'readinessGates'),
];

export const machineFlags = {
  bootstrapReady: 'bootstrapDataSecretCreated',
  infrastructureReady: 'infrastructureProvisioned',
} as const;

/** v1beta1 has no phase Updating. */
const phaseCodec: Codec = { up: (phase) => phase, down: (phase) => (phase === 'Updating' ? 'Running' : phase) };

const phaseMemory: Memory = {
  // Where there is an annotation, the Go webhook takes the phase from it alone.
  save: (phase, { hasData }) => (hasData || phase === 'Updating' ? phase : undefined),
  restore: (live, saved) => (live === 'Running' && saved === 'Updating' ? saved : live),
};

export const conversions: Conversions<typeof traits> = {
  Machine: conversion<Old.Machine, New.Machine>([
    status({ flags: machineFlags, deprecated: ['failureReason', 'failureMessage'] }),
    at('spec', [...machineSpec, keep('minReadySeconds', (value) => countOf(value) !== undefined)]),
    at('status', [
      recode('nodeRef', nodeReference),
      keep('failureDomain', isText),
      recode('phase', phaseCodec),
      remember('phase', phaseMemory),
    ]),
    emptyStatus,
  ]),
};
