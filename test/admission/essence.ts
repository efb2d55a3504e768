import { nanosecondsOf } from '../../src/kube/duration.js';
import { withoutEmpties } from '../support/assert.js';
import { KEPT, up } from '../support/objects.js';

/** Go writes these back in its own spelling, and as 0 if they are absent. */
const READINGS = { bootstrapTimeout: nanosecondsOf, startupDuration: nanosecondsOf, divisor: (value) => value };
const read = (key, value) =>
  Object.hasOwn(READINGS, key) ? String(READINGS[key](value)).replace(/^0$/, '') || undefined : value;

/** Go's conversion drops an empty string and these flags, and its annotation is no default. */
const isOfConversion = (value, key) =>
  key === KEPT || value === '' || (value === false && /^(controlPlane|readOnly|bootstrapped)$/.test(key));

/** What a cluster and `admit` must agree on in an admitted object. */
export function essenceOf(object) {
  const { metadata, spec } = up({ ...object, status: undefined });
  const essence = JSON.parse(
    JSON.stringify({ labels: metadata.labels, annotations: metadata.annotations, spec }, read),
  );
  return withoutEmpties(essence, object.apiVersion.endsWith('v1beta1') ? isOfConversion : undefined) ?? {};
}
