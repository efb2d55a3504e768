import { fieldsOf, isFields, isText, itemsOf, unlessEmpty } from '../../json/read.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { added, keep, omitEmpty, remember } from '../../rules/fields.js';
import { valuesThat } from '../../rules/memory.js';
import type { SharedRules } from '../../rules/rule.js';
import { at } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import type * as OldDev from '../dev/v1beta1.js';
import type * as NewDev from '../dev/v1beta2.js';
import { templateMetadata } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** The rules of a DockerMachine and a DevMachine. */
export const infraMachine: SharedRules<Old.DockerMachine, New.DockerMachine, OldDev.DevMachine, NewDev.DevMachine> = [
  status({ flags: { ready: 'provisioned' } }),
  at('spec', [omitEmpty('providerID')]),
  at('status', [keep('failureDomain', isText)]),
];

export const infraMachineTemplate: SharedRules<
  Old.DockerMachineTemplate,
  New.DockerMachineTemplate,
  OldDev.DevMachineTemplate,
  NewDev.DevMachineTemplate
> = [
  at('spec.template', [templateMetadata, omitEmpty('spec.providerID')]),
  added('status'),
  // An empty one is not worth an annotation.
  remember('status', { ...valuesThat(isFields), save: (status) => unlessEmpty(fieldsOf(status)) }),
];

/** At 3 bytes each, this leaves a quarter of the 256 KiB that an object's annotations may total. */
const MAX_KEPT_CHARACTERS = 65_536;

/** A list too long for an annotation would make the pool unreadable. Our own CRD has a field for it anyway. */
function fitsAnnotation(conditions: unknown): boolean {
  const values = itemsOf(conditions).flatMap((condition) => Object.values(fieldsOf(condition)));
  const size = values.reduce<number>((sum, value) => sum + 24 + (isText(value) ? JSON.stringify(value).length : 0), 0);
  return values.length > 0 && size <= MAX_KEPT_CHARACTERS;
}

export const conversions: Conversions<typeof traits> = {
  DockerMachine: conversion<Old.DockerMachine, New.DockerMachine>([...infraMachine]),
  DockerMachineTemplate: conversion<Old.DockerMachineTemplate, New.DockerMachineTemplate>([...infraMachineTemplate]),
  DockerMachinePool: conversion<Old.DockerMachinePool, New.DockerMachinePool>([
    status(),
    at('status', [
      keep('initialization.provisioned', (value) => typeof value === 'boolean'),
      // The Go provider's CRD prunes status.v1beta2, so the conditions go to both places.
      remember('conditions', valuesThat(fitsAnnotation)),
    ]),
  ]),
  DockerMachinePoolTemplate: conversion<Old.DockerMachinePoolTemplate, New.DockerMachinePoolTemplate>([
    at('spec.template', [templateMetadata]),
  ]),
};
