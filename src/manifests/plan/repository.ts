// The files that were given. Each is split, and each document parsed, only when something asks for it.
import { fieldsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { mentionsGroup, mentionsKind } from '../objects/versions.js';
import { type ManifestDocument, type ParsedDocument, readDocument } from '../read/document.js';
import { type ManifestObject, objectsOf } from '../read/objects.js';
import { type DocumentText, splitDocuments } from '../read/split.js';
import type { ManifestFile, ManifestFinding } from '../types.js';

export interface SourceFile extends ManifestFile {
  findings: ManifestFinding[];
  /** Filled in on demand. */
  texts?: DocumentText[];
  /** The documents that others depend on, which stay in memory. */
  documents: Map<DocumentText, ManifestDocument>;
  /** The new text of the documents that change, by their offset. */
  edits: Map<number, { end: number; text: string }>;
  indentsLists?: boolean;
}

/** An object, with the file that its findings go to. */
export interface FiledObject extends ManifestObject {
  file: SourceFile;
}

export function sourceFile({ path, text }: ManifestFile): SourceFile {
  return { path, text, findings: [], documents: new Map(), edits: new Map() };
}

export function editedTextOf({ text, edits }: SourceFile): string {
  let [result, copied] = ['', 0];
  for (const [start, edit] of [...edits].sort(([a], [b]) => a - b)) {
    result += text.slice(copied, start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** The texts of the documents that pass the test. */
export function textsOf(file: SourceFile, isWanted: (text: string) => boolean): DocumentText[] {
  if (!isWanted(file.text)) return [];
  file.texts ??= splitDocuments(file.text);
  return file.texts.filter(({ text }) => isWanted(text));
}

function keptDocument(file: SourceFile, text: DocumentText): ManifestDocument {
  const document = file.documents.get(text) ?? readDocument(text);
  file.documents.set(text, document);
  return document;
}

/** The documents whose text passes the test. They are parsed once, and kept. */
export function documentsOf(file: SourceFile, isWanted: (text: string) => boolean = () => true): ManifestDocument[] {
  return textsOf(file, isWanted).map((text) => keptDocument(file, text));
}

const OBJECTS = new WeakMap<ParsedDocument, FiledObject[]>();

/** Gives the same objects each time, so that they can be keys. */
export function objectsIn(file: SourceFile, document: ManifestDocument): FiledObject[] {
  if (document.state !== 'parsed') return [];
  const objects = OBJECTS.get(document) ?? objectsOf(document).map((object) => ({ file, ...object }));
  OBJECTS.set(document, objects);
  return objects;
}

/** A whole document as one value, even if it is a list. */
export function wholeDocument(file: SourceFile, document: ParsedDocument): FiledObject {
  return { file, document, path: [], value: document.root.value };
}

export function mayHoldOurs(text: string): boolean {
  return mentionsGroup(text) && mentionsKind(text);
}

/** False for a document that plainly says it is of another kind, and only refers to this one. */
function mayBeOfKind(text: string, kind: Kind): boolean {
  const [, written] = /^kind: (\w+)\s*$/m.exec(text) ?? [];
  return written === undefined || written === kind || written.endsWith('List');
}

/** The objects of one of our kinds, in any version, by name. */
function objectsByName(files: readonly SourceFile[], kind: Kind): Map<unknown, FiledObject[]> {
  const byName = new Map<unknown, FiledObject[]>();
  for (const file of files) {
    const texts = textsOf(file, (text) => mentionsGroup(text) && text.includes(kind)).filter(({ text }) =>
      mayBeOfKind(text, kind),
    );
    for (const object of texts.flatMap((text) => objectsIn(file, keptDocument(file, text)))) {
      if (ownKindOf(fieldsOf(object.value)) !== kind) continue;
      const { name } = fieldsOf(fieldsOf(object.value).metadata);
      const namesakes = byName.get(name) ?? [];
      namesakes.push(object);
      byName.set(name, namesakes);
    }
  }
  return byName;
}

export type FindObjects = (kind: Kind, name: unknown) => readonly FiledObject[];

/** Looks objects up by kind and name. A kind is indexed when it is first asked for. */
export function objectFinder(files: readonly SourceFile[]): FindObjects {
  const indexes = new Map<Kind, Map<unknown, FiledObject[]>>();
  return (kind, name) => {
    const index = indexes.get(kind) ?? objectsByName(files, kind);
    indexes.set(kind, index);
    return index.get(name) ?? [];
  };
}
