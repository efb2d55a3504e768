import { type Conversions, conversion } from '../../rules/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export const conversions: Conversions<typeof traits> = {
  // Both versions have the same fields.
  MachineDrainRule: conversion<Old.MachineDrainRule, New.MachineDrainRule>([]),
};
