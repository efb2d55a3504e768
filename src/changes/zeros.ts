// Where Go's types tell a zero or empty value from none. In v1beta2, a flag or a number that may be 0 is a pointer, and
// so `false` is not unset. An empty text, list or object is unset. These tables have the exceptions.
import * as z from 'zod';
import { isFields } from '../json/read.js';

/** Each pattern is tried on a path such as `spec.files[].append`. */
const EMPTY_IS_SET: readonly RegExp[] = [
  /\.bootstrap\.dataSecretName$/,
  /[eE]xtraArgs\[\]\.value$/,
  /\.extraEnvs$/,
  /\.nodeRegistration\.taints$/,
  /\.joinConfiguration\.controlPlane$/,
  /\.valueFrom(\.\w+Ref)?$/,
  /\.patches\[\]\.external$/,
  /\.matchResources\.machine(Deployment|Pool)Class$/,
  /\.(machines|pods)\[\]\.\w*[sS]elector$/,
  /\.backend\.(docker|inMemory(\.\w+)?)$/,
  /\.customHAProxyConfigTemplateRef$/,
];

const ZERO_IS_UNSET: readonly RegExp[] = [
  /\.extraMounts\[\]\.readOnly$/,
  /\.bootstrapped$/,
  /\.controlPlaneEndpoint\.port$/,
  /\.failureDomains(\[\]|\.\*)\.controlPlane$/,
];

export function isZero(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isFields(value) ? Object.keys(value).length === 0 : !value;
}

/** Whether `zero`, at this place of a v1beta2 object, means something other than leaving the field out. */
export function isSetZero(zero: unknown, place: string, schema: z.core.$ZodType): boolean {
  if (zero !== false && zero !== 0) return EMPTY_IS_SET.some((pattern) => pattern.test(place));
  return !ZERO_IS_UNSET.some((pattern) => pattern.test(place)) && z.safeParse(schema, zero).success;
}
