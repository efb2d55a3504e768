import { escapeControls } from './text.js';

/** Which rule a value broke. These are Kubernetes' own field error types. */
export type IssueCode =
  'Required' | 'Invalid' | 'TypeInvalid' | 'NotSupported' | 'Duplicate' | 'TooLong' | 'TooMany' | 'Forbidden';

/** One fault in data from outside. */
export interface Issue {
  /** Where it is, such as `status.conditions[0].type`. Empty for the value as a whole. */
  path: string;
  /** Which rule was broken. */
  code: IssueCode;
  /** What is wrong, without the path. */
  message: string;
}

/** A value, or every issue that stands in its way. */
export type Result<T> = { ok: true; value: T } | { ok: false; issues: Issue[] };

/** Thrown for a caller's mistake, or a conversion that cannot be done. */
export class ClusterApiError extends Error {
  override readonly name = 'ClusterApiError';
  /** Which rule was broken. */
  declare readonly code: IssueCode;
  /** The field, argument or option at fault. */
  declare readonly path: string;
  /** The same fault as a value, to report beside other issues. */
  declare readonly issue: Issue;

  constructor(code: IssueCode, path: string, message: string) {
    // Either can hold a key or a name from outside.
    const issue = { path: escapeControls(path), code, message: escapeControls(message) };
    super(describeIssue(issue));
    Object.assign(this, { path: issue.path, code, issue });
  }
}

export function describeIssue({ path, message }: Pick<Issue, 'path' | 'message'>): string {
  return path ? `${path}: ${message}` : message;
}

/** Turns anything caught into an issue, for the functions that promise not to throw. */
export function issueFrom(error: unknown): Issue {
  if (error instanceof ClusterApiError) return error.issue;
  return { path: '', code: 'Invalid', message: escapeControls(messageOf(error)) };
}

export function messageOf(error: unknown): string {
  if (typeof error === 'string') return error;
  return error instanceof Error ? error.message : 'unknown error';
}

export function formatPath(segments: readonly PropertyKey[]): string {
  const steps = segments.map((segment, index) =>
    typeof segment === 'number' ? `[${segment}]` : `${index ? '.' : ''}${String(segment)}`,
  );
  return escapeControls(steps.join(''));
}

/** The keys of a path that `formatPath` gave. One that has a dot, as a label's may, comes back in pieces. */
export function parsePath(path: string): (string | number)[] {
  return Array.from(path.matchAll(/\[(\d+)\]|[^.[]+/g), ([key, index]) => (index ? Number(index) : key));
}

/** Runs `work`, and places the path of any error that it throws under `prefix`. */
export function underPath<T>(prefix: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ClusterApiError)) throw error;
    const separator = error.path === '' || error.path.startsWith('[') ? '' : '.';
    throw new ClusterApiError(error.code, prefix + separator + error.path, error.issue.message);
  }
}
