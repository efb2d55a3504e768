import { formatPath } from '../../json/errors.js';
import type { Path } from '../../json/path.js';
import type { ManifestFinding, ManifestFindingLevel } from '../types.js';
import { lineOf, type ManifestObject, nameOf } from './objects.js';

/** A finding about a field of an object, or about the whole object if the path is empty. */
export function findingAt(
  level: ManifestFindingLevel,
  object: ManifestObject,
  path: Path,
  message: string,
): ManifestFinding {
  return { level, line: lineOf(object, path), object: nameOf(object), path: formatPath(path), message };
}

/** A finding about text that could not be read as an object. */
export function findingOnLine(level: ManifestFindingLevel, line: number, message: string): ManifestFinding {
  return { level, line, object: '', path: '', message };
}

export function inLineOrder(findings: readonly ManifestFinding[]): ManifestFinding[] {
  return findings.toSorted((a, b) => a.line - b.line);
}
