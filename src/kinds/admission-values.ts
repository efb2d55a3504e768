// Rules for sorts of value that many kinds have.
import { MAX_INT32 } from '../json/limits.js';
import { type Path, valueAt } from '../json/path.js';
import { isAbsent, isText } from '../json/read.js';
import { invalid, issue, type Verdict } from '../json/remark.js';
import { quote } from '../json/text.js';
import { nanosecondsOf } from '../kube/duration.js';
import { isLabelValue, LABEL_RULE, metadataVerdicts } from '../kube/metadata-rules.js';
import { nameOf } from '../kube/object.js';
import { isStrictVersion } from '../kube/semver.js';
import { type Default, set } from './admission.js';

export const TEMPLATE_METADATA: Path = ['spec', 'template', 'metadata'];
export const TEMPLATE_SPEC: Path = ['spec', 'template', 'spec'];

/** The number in text that Go reads as an integer, such as `3`, `+3` or `03`. */
export function integerOf(text: string): number | undefined {
  return /^[+-]?\d+$/.test(text) && Math.abs(Number(text)) <= 2 ** 63 ? Number(text) : undefined;
}

export function isInt32(value: number | undefined): boolean {
  return value !== undefined && value <= MAX_INT32 && value >= -MAX_INT32 - 1;
}

export function versionDefaults(version: unknown, at: Path): Default[] {
  return isText(version) && !version.startsWith('v') ? [set(at, `v${version}`)] : [];
}

export function versionVerdicts(version: unknown, at: Path): Verdict[] {
  if (!version || (typeof version === 'string' && isStrictVersion(version))) return [];
  return [invalid(at, `must be v and a semantic version, such as v1.34.1, got ${quote(version)}`)];
}

export function countOrPercentVerdicts(value: unknown, at: Path): Verdict[] {
  const isPercentage = isText(value) && value.endsWith('%') && integerOf(value.slice(0, -1)) !== undefined;
  if (isAbsent(value) || isPercentage || (typeof value === 'number' && isInt32(value))) return [];
  return [invalid(at, `must be an integer, or a percentage such as "25%", got ${quote(value)}`)];
}

export function durationVerdicts(duration: string | undefined, at: Path): Verdict[] {
  if (duration === undefined || nanosecondsOf(duration) !== undefined) return [];
  return [invalid(at, `must be a duration such as "1h30m" or "90s", got ${quote(duration)}`)];
}

/** For a kind whose name goes into a label of other objects. */
export function labelNameVerdicts(object: unknown): Verdict[] {
  const name = nameOf(object);
  if (isLabelValue(name)) return [];
  return [invalid(['metadata', 'name'], `becomes a label, so it must be ${LABEL_RULE}, got ${quote(name)}`)];
}

export function templateMetadataVerdicts(object: unknown): Verdict[] {
  return metadataVerdicts(valueAt(object, TEMPLATE_METADATA), TEMPLATE_METADATA);
}

/** An issue at each item whose `key` is that of an earlier one. */
export function* repeatVerdicts(items: readonly [item: unknown, at: Path][], key: string): Iterable<Verdict> {
  const seen = new Set<unknown>();
  for (const [item, at] of items) {
    const value = valueAt(item, [key]);
    if (seen.has(value)) yield issue('Duplicate', [...at, key], `repeats that of an earlier item, ${quote(value)}`);
    seen.add(value);
  }
}
