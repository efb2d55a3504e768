import type * as z from 'zod';
import { formatPath, type Issue, type Result } from '../json/errors.js';
import type { Path } from '../json/path.js';
import { isFields, isOneOf, itemsOf } from '../json/read.js';
import { quote } from '../json/text.js';
import { accepts } from './accepts.js';

/** An issue whose path is still a list of keys, which can be followed through the value. */
export interface PlacedIssue extends Omit<Issue, 'path'> {
  at: Path;
}

export function toIssue({ at, code, message }: PlacedIssue): Issue {
  return { path: formatPath(at), code, message };
}

function issuesIn(error: z.ZodError | undefined): PlacedIssue[] {
  return (error?.issues ?? []).map((issue) => ({
    at: issue.path.filter((key) => typeof key !== 'symbol'),
    ...explain(issue),
  }));
}

/** What the schema has against the value. */
export function schemaIssues(schema: z.ZodType, value: unknown): PlacedIssue[] {
  return accepts(schema, value) ? [] : issuesIn(schema.safeParse(value, { reportInput: true }).error);
}

/** The value itself, not a copy, if the schema accepts it. */
export function check<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  return accepts(schema, value) ? { ok: true, value } : checkAndCopy(schema, value);
}

/** `z.object` strips what it does not know, and an older program would then erase a newer one's fields. */
function withUnknownFields<T>(output: T, input: unknown): T;
function withUnknownFields(output: unknown, input: unknown): unknown {
  if (Array.isArray(output)) return output.map((item, index) => withUnknownFields(item, itemsOf(input)[index]));
  if (output === input || !isFields(output) || !isFields(input)) return output;
  const known = Object.entries(output).map(([key, value]) => [key, withUnknownFields(value, input[key])]);
  return { ...input, ...Object.fromEntries(known) };
}

/** The value with any defaults that the schema applies. */
export function checkAndCopy<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { ok: true, value: withUnknownFields(result.data, value) };
  return { ok: false, issues: issuesIn(result.error).map(toIssue) };
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  int: 'an integer',
  number: 'a number',
  object: 'an object',
  record: 'an object',
};

function explain(issue: z.core.$ZodIssue): Omit<Issue, 'path'> {
  const got = `got ${quote(issue.input)}`;
  if (issue.input === undefined && isOneOf(['invalid_type', 'invalid_value', 'invalid_union'], issue.code)) {
    return { code: 'Required', message: 'is required' };
  }
  switch (issue.code) {
    case 'invalid_type':
      return { code: 'TypeInvalid', message: `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, ${got}` };
    case 'invalid_value':
      return { code: 'NotSupported', message: `must be ${issue.values.map(quote).join(' or ')}, ${got}` };
    case 'invalid_format':
      return {
        code: 'Invalid',
        message: `${issue.format === 'regex' ? `must match ${issue.pattern}` : issue.message}, ${got}`,
      };
    case 'too_big':
      if (issue.origin === 'string')
        return { code: 'TooLong', message: `must have at most ${issue.maximum} characters` };
      if (issue.origin === 'array') return { code: 'TooMany', message: `must have at most ${issue.maximum} items` };
      return {
        code: 'Invalid',
        message: `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}, ${got}`,
      };
    case 'too_small':
      if (isOneOf(['string', 'array'], issue.origin)) {
        return { code: 'Invalid', message: issue.minimum === 1 ? 'must not be empty' : issue.message };
      }
      return {
        code: 'Invalid',
        message: `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, ${got}`,
      };
    case 'custom':
      return { code: issue.params?.duplicate ? 'Duplicate' : 'Invalid', message: issue.message };
    default:
      return { code: 'Invalid', message: issue.message };
  }
}
