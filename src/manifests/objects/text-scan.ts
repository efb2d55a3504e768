// Finds our kinds in text that cannot be parsed: a template of Helm, Jinja or Terraform, a script, or a program.
import { ownKindOf } from '../../kinds/table.js';

const API_VERSION =
  /\bapi_?version\\?["']?\s*[:=]\s*\\?["']?([\w.]*cluster\.x-k8s\.io)\/(v1beta1\b|v1alpha[34]\b|[${%<].*)/i;
/** How far from its `apiVersion` a `kind` is looked for. */
const MAX_LINES_APART = 200;

/** The column of a line's first key, after any dashes. */
function keyColumn(line: string): number {
  return line.search(/[^ \t-]/);
}

function isFiller(line: string): boolean {
  return /^\s*(?:$|#|\{[{%#]|%\{|<%)/.test(line);
}

function kindOn(line: string): string | undefined {
  return /\bkind\\?["']?\s*[:=]\s*\\?["']?([^\s"',\\]*)/i.exec(line)?.[1];
}

/** The `kind` in the same map as the line, going by indentation alone. */
function kindBeside(lines: readonly string[], index: number): string | undefined {
  const own = lines[index] ?? '';
  const startsItem = (line: string): boolean => line.trimStart().startsWith('-');
  for (const direction of startsItem(own) ? [1] : [1, -1]) {
    for (let distance = 0; distance <= MAX_LINES_APART; distance++) {
      const line = lines[index + direction * distance];
      if (line === undefined) break;
      if (isFiller(line) || keyColumn(line) > keyColumn(own)) continue;
      if (keyColumn(line) < keyColumn(own) || (direction > 0 && distance > 0 && startsItem(line))) break;
      if (kindOn(line) !== undefined) return kindOn(line);
      if (direction < 0 && startsItem(line)) break;
    }
  }
  return undefined;
}

export interface Mention {
  /** The line, counted from 0. */
  index: number;
  /** Nothing if it is filled in later, and does not default to v1beta2. */
  version: string | undefined;
}

/** Each `apiVersion` that is or may be old, and whose kind is ours or cannot be told. */
export function oldVersionsIn(text: string): Mention[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    const [, group, version] = (!/^\s*#/.test(line) && API_VERSION.exec(line)) || [];
    if (!version || version.includes('v1beta2')) return [];
    const kind = kindBeside(lines, index) ?? '';
    const isOurs = /^\w+$/.test(kind) ? ownKindOf({ kind, apiVersion: `${group}/${version}` }) : true;
    return isOurs ? [{ index, version: version.startsWith('v') ? version : undefined }] : [];
  });
}
