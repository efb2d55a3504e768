import { type Conversions, conversion } from '../../rules/conversion.js';
import { status } from '../../rules/status.js';
import { emptyStatus } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export const conversions: Conversions<typeof traits> = {
  ClusterResourceSet: conversion<Old.ClusterResourceSet, New.ClusterResourceSet>([status(), emptyStatus]),
  // Both versions have the same fields.
  ClusterResourceSetBinding: conversion<Old.ClusterResourceSetBinding, New.ClusterResourceSetBinding>([]),
};
