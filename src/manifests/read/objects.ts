import type { Path } from '../../json/path.js';
import { type Fields, fieldsOf, isFields, textOf } from '../../json/read.js';
import { lineAt, type ParsedDocument } from './document.js';
import { memberOf, type SourceNode } from './tree.js';

/** What should be a Kubernetes object: a whole document, or an item of a list. */
export interface ManifestObject {
  document: ParsedDocument;
  /** Where it is in the document. Empty for the whole document. */
  path: Path;
  /** Any value. An item of a `MachinePoolList` has the `apiVersion` and `kind` that the list implies. */
  value: unknown;
}

function isList({ kind, items }: Fields): boolean {
  return typeof kind === 'string' && kind.endsWith('List') && (Array.isArray(items) || items === null);
}

function unwrap(document: ParsedDocument, path: Path, value: unknown, implied?: Fields): ManifestObject[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => unwrap(document, [...path, index], item, implied));
  if (!isFields(value)) return value === null ? [] : [{ document, path, value }];
  if (!isList(value)) return [{ document, path, value: implied ? { ...implied, ...value } : value }];
  const kind = String(value.kind).slice(0, -'List'.length);
  return unwrap(document, [...path, 'items'], value.items, kind ? { apiVersion: value.apiVersion, kind } : undefined);
}

/** The objects of a document. A `List`, a `MachinePoolList` and a plain array give their items. */
export function objectsOf(document: ParsedDocument): ManifestObject[] {
  return unwrap(document, [], document.root.value);
}

/** `MachinePool/workers`, or as much of that as the object says. */
export function nameOf({ value }: ManifestObject): string {
  const { kind, metadata } = fieldsOf(value);
  return [textOf(kind), textOf(fieldsOf(metadata).name)].filter(Boolean).join('/');
}

/** The line in the file of a field, or else of its nearest parent that is written there. */
export function lineOf(object: ManifestObject, path: Path): number {
  let node: SourceNode = object.document.root;
  let offset = node.start;
  for (const key of [...object.path, ...path]) {
    const member = memberOf(node.type === 'alias' ? node.target : node, key);
    if (!member) break;
    node = member.node;
    offset = member.start;
  }
  return lineAt(object.document, offset);
}
