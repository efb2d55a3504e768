// Kubernetes checks the labels and annotations of an object, but not those of a template inside one.
import { utf8 } from '../json/encoding.js';
import type { Issue } from '../json/errors.js';
import { fieldsOf, textOf } from '../json/read.js';
import { quote } from '../json/text.js';
import { MAX_ANNOTATION_BYTES, MAX_NAME } from './limits.js';
import { LABEL_VALUE, matches, QUALIFIED_NAME } from './patterns.js';

const MAX_LABEL = 63;
const NAME_RULE = `at most ${MAX_LABEL} letters, digits, '-', '_' or '.', with a letter or digit at each end`;

export function isLabelValue(value: unknown): boolean {
  return typeof value === 'string' && matches(value, LABEL_VALUE, MAX_LABEL);
}

function isKey(key: string): boolean {
  const slash = key.indexOf('/');
  return slash <= MAX_NAME && matches(key, QUALIFIED_NAME, slash + 1 + MAX_LABEL);
}

function badKey(path: string, key: string): Issue {
  const message = `has the key ${quote(key)}, which must be ${NAME_RULE}, after an optional prefix such as example.com/`;
  return { path, code: 'Invalid', message };
}

export function labelIssues(labels: unknown, path: string): Issue[] {
  const issues: Issue[] = [];
  for (const [key, value] of Object.entries(fieldsOf(labels))) {
    if (!isKey(key)) issues.push(badKey(path, key));
    if (isLabelValue(value ?? '')) continue;
    issues.push({ path, code: 'Invalid', message: `has ${quote(value)} at ${quote(key)}, which must be ${NAME_RULE}` });
  }
  return issues;
}

export function annotationIssues(annotations: unknown, path: string): Issue[] {
  const entries = Object.entries(fieldsOf(annotations));
  const issues = entries.filter(([key]) => !isKey(key.toLowerCase())).map(([key]) => badKey(path, key));
  const bytes = entries.reduce((sum, [key, value]) => sum + utf8(key + (textOf(value) ?? '')).length, 0);
  if (bytes <= MAX_ANNOTATION_BYTES) return issues;
  return [...issues, { path, code: 'TooLong', message: `must total at most ${MAX_ANNOTATION_BYTES} bytes` }];
}
