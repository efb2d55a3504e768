import { formatPath, type Issue, type IssueCode } from './errors.js';
import type { Path } from './path.js';

/** Something said of one place in an object, such as a warning, or what could not be checked there. */
export interface Remark {
  /** Where it is, such as `spec.topology.variables[0].value`. Empty for the object as a whole. */
  path: string;
  /** What is said, without the path. */
  message: string;
}

export type At = Path;

/** What a rule has to say of one place. Only an `issue` refuses the object. */
export interface Verdict {
  type: 'issue' | 'warning' | 'unchecked';
  at: Path;
  code: IssueCode;
  message: string;
  /** Other fields whose values the rule rests on. If there are any, it rests on nothing else below `at`. */
  reads?: readonly Path[] | undefined;
  /** What it rests on in other objects, as far as the message does not quote that. */
  given?: unknown;
}

/** Verdicts, sorted by what they mean to a caller. */
export interface Remarks {
  issues: Issue[];
  warnings: Remark[];
  unchecked: Remark[];
}

export function issue(code: IssueCode, at: Path, message: string, ...reads: Path[]): Verdict {
  return { type: 'issue', at, code, message, reads };
}

export function invalid(at: Path, message: string, ...reads: Path[]): Verdict {
  return issue('Invalid', at, message, ...reads);
}

export function forbidden(at: Path, message: string, ...reads: Path[]): Verdict {
  return issue('Forbidden', at, message, ...reads);
}

export function required(at: Path, message: string, ...reads: Path[]): Verdict {
  return issue('Required', at, message, ...reads);
}

export function warning(at: Path, message: string, ...reads: Path[]): Verdict {
  return { type: 'warning', at, code: 'Invalid', message, reads };
}

export function unchecked(at: Path, message: string): Verdict {
  return { type: 'unchecked', at, code: 'Invalid', message };
}

export function isIssue({ type }: Verdict): boolean {
  return type === 'issue';
}

export function remarksOf(verdicts: Iterable<Verdict>): Remarks {
  const remarks: Remarks = { issues: [], warnings: [], unchecked: [] };
  for (const { type, at, code, message } of verdicts) {
    const path = formatPath(at);
    if (type === 'issue') remarks.issues.push({ path, code, message });
    else remarks[type === 'warning' ? 'warnings' : 'unchecked'].push({ path, message });
  }
  return remarks;
}
