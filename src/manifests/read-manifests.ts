// What kubectl prints can be far larger than any manifest, and the YAML parser needs a hundred times a document's size.
import { isFields, isText } from '../json/read.js';
import type { ObjectLike } from '../kube/object.js';
import { type ManifestDocument, readDocument } from './read/document.js';
import { requireFiles } from './read/files.js';
import { findingAt, findingOnLine } from './read/findings.js';
import { objectsOf } from './read/objects.js';
import { type DocumentText, splitDocuments } from './read/split.js';
import type { CheckedManifest, ManifestFile } from './types.js';

/** What `readManifests` gives for one file. */
export interface ReadManifest extends CheckedManifest {
  /** In the order of the text, and with a List's items in its place. Nothing but their `kind` has been checked. */
  objects: ObjectLike[];
}

type Dump = Omit<ReadManifest, 'path'>;

/** kubectl's List: its keys in alphabetical order, and each item's dash at the margin. */
const LIST_HEAD = /^(?:---\r?\n)?apiVersion: v1\r?\nitems:\r?\n(?=- )/;
const LIST_TAIL = /\nkind: List\r?\n(?:metadata:.*\r?\n?(?: .*\r?\n?)*)?\s*$/y;
/** A smaller List is read whole, so that one written by hand may have aliases from item to item. */
const LARGE_LIST_LENGTH = 2 ** 20;

const lineEndsIn = (text: string): number => text.split('\n').length - 1;

/** Each item of a large List as a document of its own. Any other document stays whole. */
function piecesOf(source: DocumentText): DocumentText[] {
  const head = source.text.length > LARGE_LIST_LENGTH ? LIST_HEAD.exec(source.text)?.[0] : undefined;
  const end = source.text.indexOf('\nkind: List');
  LIST_TAIL.lastIndex = end;
  if (!head || !LIST_TAIL.test(source.text)) return [source];
  let next = { start: source.start + head.length, line: source.line + lineEndsIn(head) };
  return source.text
    .slice(head.length, end + 1)
    .split(/(?<=\n)(?=- )/)
    .map((text) => {
      const piece = { text, ...next };
      next = { start: next.start + text.length, line: next.line + lineEndsIn(text) };
      return piece;
    });
}

/** `JSON.parse` is many times faster. It keeps no places, so a finding stands at the document's first line. */
function read(source: DocumentText): ManifestDocument {
  try {
    const value: unknown = JSON.parse(source.text);
    return { ...source, state: 'parsed', root: { type: 'scalar', start: 0, end: 0, value }, comments: [] };
  } catch {
    return readDocument(source);
  }
}

function addDocument(dump: Dump, document: ManifestDocument): void {
  if (document.state === 'unreadable') {
    dump.findings.push(findingOnLine('error', document.problem.line, document.problem.message));
  } else if (document.state === 'helm') {
    dump.findings.push(findingOnLine('error', document.line, 'this is a Helm template, not the output of kubectl get'));
  } else {
    for (const object of objectsOf(document)) {
      if (isFields(object.value) && isText(object.value.kind)) dump.objects.push(object.value);
      else
        dump.findings.push(
          findingAt('error', object, [], 'not a Kubernetes object; give kubectl get -o yaml or -o json'),
        );
    }
  }
}

/**
 * The objects in YAML and JSON files, read as kubectl would. It is made for the output of `kubectl get`, however large.
 * Whatever is not an object is an error among the findings.
 *
 * @throws {ClusterApiError} If `files` is not a list of `{ path, text }`.
 * @example
 * const objects = readManifests([{ path: 'cluster.yaml', text }]).flatMap((file) => file.objects);
 */
export function readManifests(files: readonly ManifestFile[]): ReadManifest[] {
  return requireFiles(files).map(({ path, text }) => {
    const file: ReadManifest = { path, objects: [], findings: [] };
    for (const piece of splitDocuments(text).flatMap(piecesOf)) addDocument(file, read(piece));
    return file;
  });
}
