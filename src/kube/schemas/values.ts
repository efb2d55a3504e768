// The schemas of the core Kubernetes types that several kinds embed.
import * as z from 'zod';
import type * as Core from '../values.js';
import { atomic, int64, object, stringMap, timestamp, withServerDefault } from './builders.js';
import { atomicObject, optionalBoolean, optionalString } from './metadata.js';

const QUANTITY =
  /^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$/;

const BASE64_CHARACTERS = /^[A-Za-z0-9+/]*={0,2}$/;

export function intOrString(): z.ZodType<Core.IntOrString> {
  return z.union([int64(), z.string()], 'must be an integer, or a string such as "25%"');
}

export function quantity(): z.ZodType<Core.Quantity> {
  return z.union([int64(), z.string().regex(QUANTITY)], 'must be an integer, or a quantity such as "4Gi"');
}

export function base64(text: z.ZodString): z.ZodString {
  return text
    .refine((value) => value.length % 4 === 0 && BASE64_CHARACTERS.test(value), 'must be base64, on one line')
    .meta({ format: 'byte' });
}

export function labelSelector(): z.ZodType<Core.LabelSelector> {
  const requirement = object<Core.LabelSelectorRequirement>({
    key: z.string(),
    operator: z.string(),
    values: atomic(z.array(z.string())).optional(),
  });
  return atomicObject<Core.LabelSelector>({
    matchLabels: stringMap().optional(),
    matchExpressions: atomic(z.array(requirement)).optional(),
  });
}

function localName(): z.ZodOptional<z.ZodString> {
  return withServerDefault(z.string(), '').optional();
}

export function localObjectReference(): z.ZodType<Core.LocalObjectReference> {
  return atomicObject<Core.LocalObjectReference>({ name: localName() });
}

export function envVar(): z.ZodType<Core.EnvVar> {
  const keySelector = atomicObject<Core.KeySelector>({ name: localName(), key: z.string(), optional: optionalBoolean });
  const source = object<Core.EnvVarSource>({
    configMapKeyRef: keySelector.optional(),
    secretKeyRef: keySelector.optional(),
    fieldRef: atomicObject<Core.ObjectFieldSelector>({ apiVersion: optionalString, fieldPath: z.string() }).optional(),
    fileKeyRef: atomicObject<Core.FileKeySelector>({
      volumeName: z.string(),
      path: z.string(),
      key: z.string(),
      optional: withServerDefault(z.boolean(), false).optional(),
    }).optional(),
    resourceFieldRef: atomicObject<Core.ResourceFieldSelector>({
      containerName: optionalString,
      resource: z.string(),
      divisor: quantity().optional(),
    }).optional(),
  });
  return object<Core.EnvVar>({ name: z.string(), value: optionalString, valueFrom: source.optional() });
}

export function nodeTaint(): z.ZodType<Core.NodeTaint> {
  return object<Core.NodeTaint>({
    key: z.string(),
    value: optionalString,
    effect: z.string(),
    timeAdded: timestamp().optional(),
  });
}
