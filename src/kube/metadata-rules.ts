// Kubernetes checks the labels and annotations of an object, but not those of a template inside one.
import { utf8 } from '../json/encoding.js';
import type { Issue } from '../json/errors.js';
import type { Path } from '../json/path.js';
import { fieldsOf, textOf } from '../json/read.js';
import { issue, type Verdict } from '../json/remark.js';
import { quote } from '../json/text.js';
import { MAX_ANNOTATION_BYTES, MAX_NAME } from './limits.js';
import { LABEL_VALUE, matches, QUALIFIED_NAME } from './patterns.js';

const MAX_LABEL = 63;
export const LABEL_RULE: string = `at most ${MAX_LABEL} letters, digits, '-', '_' or '.', with a letter or digit at each end`;

export function isLabelValue(value: unknown): boolean {
  return typeof value === 'string' && matches(value, LABEL_VALUE, MAX_LABEL);
}

export function isLabelKey(key: string): boolean {
  const slash = key.indexOf('/');
  return slash <= MAX_NAME && matches(key, QUALIFIED_NAME, slash + 1 + MAX_LABEL);
}

function badKey(path: string, key: string): Issue {
  const message = `has the key ${quote(key)}, which must be ${LABEL_RULE}, after an optional prefix such as example.com/`;
  return { path, code: 'Invalid', message };
}

export function labelIssues(labels: unknown, path: string): Issue[] {
  const issues: Issue[] = [];
  for (const [key, value] of Object.entries(fieldsOf(labels))) {
    if (!isLabelKey(key)) issues.push(badKey(path, key));
    if (isLabelValue(value ?? '')) continue;
    issues.push({
      path,
      code: 'Invalid',
      message: `has ${quote(value)} at ${quote(key)}, which must be ${LABEL_RULE}`,
    });
  }
  return issues;
}

export function annotationIssues(annotations: unknown, path: string): Issue[] {
  const entries = Object.entries(fieldsOf(annotations));
  const issues = entries.filter(([key]) => !isLabelKey(key.toLowerCase())).map(([key]) => badKey(path, key));
  const all = entries.map(([key, value]) => key + (textOf(value) ?? '')).join('');
  // A code unit takes at most three bytes, so most objects need no encoding.
  if (all.length * 3 <= MAX_ANNOTATION_BYTES || utf8(all).length <= MAX_ANNOTATION_BYTES) return issues;
  return [...issues, { path, code: 'TooLong', message: `must total at most ${MAX_ANNOTATION_BYTES} bytes` }];
}

export function labelVerdicts(labels: unknown, at: Path): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const [key, value] of Object.entries(fieldsOf(labels))) {
    if (isLabelKey(key) && isLabelValue(value ?? '')) continue;
    const issues = labelIssues({ [key]: value }, '');
    verdicts.push(...issues.map(({ code, message }) => issue(code, at, message, [...at, key])));
  }
  return verdicts;
}

/** What is wrong with the labels and annotations of the metadata at `at`. */
export function metadataVerdicts(metadata: unknown, at: Path): Verdict[] {
  const { labels, annotations } = fieldsOf(metadata);
  const verdicts = labels ? labelVerdicts(labels, [...at, 'labels']) : [];
  if (!annotations) return verdicts;
  const issues = annotationIssues(annotations, '');
  return [...verdicts, ...issues.map(({ code, message }) => issue(code, [...at, 'annotations'], message))];
}
