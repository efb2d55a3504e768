import type { Path } from '../../json/path.js';
import { invalid, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { Schema } from './schema.js';

const NO_ENGINE = 'since only the handler in cluster-api-ts/webhook runs patterns';

export function patternVerdicts({ at, pattern, matcher }: Schema): Verdict[] {
  if (!pattern || matcher) return [];
  const patternAt = [...at, 'pattern'];
  if (matcher === undefined) return [unchecked(patternAt, `was not compiled, ${NO_ENGINE}`)];
  return [invalid(patternAt, `must be a regular expression of Go's, got ${quote(pattern)}`)];
}

export function matchVerdicts(text: string, { pattern, matcher }: Schema, at: Path): Verdict[] {
  if (!pattern) return [];
  if (matcher) return matcher.test(text) ? [] : [invalid(at, `must match ${quote(pattern)}, got ${quote(text)}`)];
  const reason = matcher === false ? 'which is no regular expression' : NO_ENGINE;
  return [unchecked(at, `was not held against ${quote(pattern)}, ${reason}`)];
}
