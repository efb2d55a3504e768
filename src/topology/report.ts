import { formatPath } from '../json/errors.js';
import { textOf } from '../json/read.js';
import type { Verdict } from '../json/remark.js';
import { escapeControls, quote } from '../json/text.js';
import { kindOf, metadataOf, nameOf } from '../kube/object.js';
import type { RenderIssue, Rendering, RenderNote, SourceObject } from './rendering.js';

/** A verdict, with the objects that it is about. */
export interface Finding extends Verdict {
  source?: SourceObject | undefined;
  part?: string | undefined;
  patch?: string | undefined;
  missing?: SourceObject | undefined;
}

export function sourceOf(object: unknown): SourceObject {
  const namespace = textOf(metadataOf(object).namespace);
  return { kind: kindOf(object), name: nameOf(object), ...(namespace && { namespace }) };
}

export function describeSource({ kind, name }: SourceObject): string {
  return `${kind} ${quote(name)}`;
}

export function foundIn(object: unknown, verdicts: readonly Verdict[]): Finding[] {
  return verdicts.map((verdict) => ({ ...verdict, source: sourceOf(object) }));
}

function noteOf({ at, message, source, part, patch }: Finding): RenderNote {
  const subjects = { ...(source && { source }), ...(part && { part }), ...(patch && { patch }) };
  return { path: formatPath(at), message: escapeControls(message), ...subjects };
}

function issueOf(finding: Finding): RenderIssue {
  const { code, missing } = finding;
  return { ...noteOf(finding), code, ...(missing && { missing }) };
}

/** A webhook's warnings are left to `admit`. */
export function reportOf(findings: readonly Finding[]): Pick<Rendering, 'issues' | 'unchecked'> {
  return {
    issues: findings.filter(({ type }) => type === 'issue').map(issueOf),
    unchecked: findings.filter(({ type }) => type === 'unchecked').map(noteOf),
  };
}
