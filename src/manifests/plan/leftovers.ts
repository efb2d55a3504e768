// Finds our kinds in old versions where no step reaches them: in Helm templates, in strings, and inside other objects.
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import { isKind, KINDS, type Kind, ownKindOf } from '../../kinds/table.js';
import { findingAt, findingOnLine } from '../findings.js';
import { walk } from '../objects/paths.js';
import { isRetired, mentionsGroup, retiredMessage, versionOf } from '../objects/versions.js';
import type { HelmDocument, UnreadableDocument } from '../read/document.js';
import type { ManifestObject } from '../read/objects.js';
import type { Path } from '../read/tree.js';
import { isFilledInLater } from '../read/variables.js';
import type { ManifestFinding } from '../types.js';

const API_VERSION = /\bapiVersion["']?: *["']?([\w.]*cluster\.x-k8s\.io)\/(v1beta1|v1alpha[34])\b/;
/** How far from its `apiVersion` a `kind` is looked for. */
const MAX_LINES_APART = 200;

/** The column of a line's first key, after any dashes. */
function keyColumn(line: string): number {
  return line.search(/[^ \t-]/);
}

function isFiller(line: string): boolean {
  return /^\s*(?:$|#|\{\{)/.test(line);
}

function kindOn(line: string): string | undefined {
  return /\bkind["']?: *["']?([^\s"',]*)/.exec(line)?.[1];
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

/** The lines, counted from 0, with an old `apiVersion` whose kind is ours or cannot be told. */
function oldVersionsIn(text: string): { index: number; version: string }[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    const [, group, version] = (!/^\s*#/.test(line) && API_VERSION.exec(line)) || [];
    if (!version) return [];
    const kind = kindBeside(lines, index) ?? '';
    const isOurs = /^\w+$/.test(kind) ? ownKindOf({ kind, apiVersion: `${group}/${version}` }) : true;
    return isOurs ? [{ index, version }] : [];
  });
}

export function unparsedFindings(document: HelmDocument | UnreadableDocument): ManifestFinding[] {
  if (document.state === 'unreadable') return [findingOnLine('error', document.problem.line, document.problem.message)];
  const remedy =
    'a Helm template is not YAML until it is rendered; migrate the output of `helm template`, and make the same changes here';
  return oldVersionsIn(document.text).map(({ index, version }) =>
    isRetired(version)
      ? findingOnLine('error', document.line + index, retiredMessage(version))
      : findingOnLine('manual', document.line + index, remedy),
  );
}

/** Our kind in a reference, or in a selector with a `group` and a `version` such as kustomize and Flux have. */
function oldKindNamedBy(fields: Fields): Kind | undefined {
  const { kind, group, version = versionOf(fields) } = fields;
  if (version !== 'v1beta1' || !isKind(kind)) return undefined;
  if ('apiVersion' in fields) return ownKindOf(fields);
  return group === undefined || group === KINDS[kind].group ? kind : undefined;
}

/** What another tool's object, or the part of it at `path`, says about our kinds in v1beta1. */
export function mentionFindings(object: ManifestObject, value: unknown, path: Path): ManifestFinding[] {
  const findings: ManifestFinding[] = [];
  walk(value, path, (inner, at) => {
    // Owner references and the last applied configuration are the cluster's to keep up.
    if (at.length === 1 && (at[0] === 'metadata' || at[0] === 'status')) return false;
    const kind = isFields(inner) && oldKindNamedBy(inner);
    if (kind) {
      findings.push(
        findingAt('manual', object, at, `names ${kind} in v1beta1, in a place that is not migrated; change it by hand`),
      );
    } else if (typeof inner === 'string' && inner.includes('apiVersion') && oldVersionsIn(inner).length > 0) {
      const message =
        'this text holds a Cluster API object in an old version; migrate the text as a file of its own, and paste it back';
      findings.push(findingAt('manual', object, at, message));
    }
    return !kind;
  });
  return findings;
}

/** The findings for an object that is not one of ours in v1beta1. */
export function leftoverFindings(object: ManifestObject): ManifestFinding[] {
  const value = fieldsOf(object.value);
  const version = versionOf(value);
  if (ownKindOf(value))
    return isRetired(version) ? [findingAt('error', object, ['apiVersion'], retiredMessage(version))] : [];
  if (version === 'v1beta1' && mentionsGroup(String(value.apiVersion)) && isFilledInLater(value.kind)) {
    return [findingAt('manual', object, ['kind'], 'the kind is filled in later; migrate this object by hand')];
  }
  return mentionFindings(object, object.value, []);
}
