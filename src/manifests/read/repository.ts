// The files that were given. Each is split, and each document parsed, only when something asks for it.
import type { Path } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import type { ManifestFile, MigrateManifestsOptions } from '../types.js';
import { type ManifestDocument, type ParsedDocument, readDocument } from './document.js';
import { linkFollower } from './file-paths.js';
import { type ManifestObject, objectsOf } from './objects.js';
import { type DocumentText, splitDocuments } from './split.js';
import { mentionsGroup, mentionsKind } from './versions.js';

export interface SourceFile extends ManifestFile {
  /** Filled in on demand. */
  texts?: DocumentText[];
  /** The documents that others depend on, which stay in memory. */
  documents: Map<DocumentText, ManifestDocument>;
  /** Where the text stands, if it is a string inside an object, as an inline patch is. */
  host?: { object: FiledObject; at: Path };
}

/** An object, with the file that its findings go to. */
export interface FiledObject extends ManifestObject {
  file: SourceFile;
}

export type FindObjects = (kind: Kind, name: unknown) => readonly FiledObject[];

/** What the first stage, reading, hands on. */
export interface Repository {
  /** The YAML and JSON files. */
  files: readonly SourceFile[];
  /** Those of other tools, which count only where a kustomization names them. */
  otherFiles: readonly SourceFile[];
  /** The paths of all of those, and of the links. */
  paths: readonly string[];
  /** A path in its normal form, with each link in it followed. */
  realPath: (path: string) => string;
  fileAt: (path: string) => SourceFile | undefined;
  findObjects: FindObjects;
  objectsOfKind: (kind: Kind) => FiledObject[];
}

export function sourceFile({ path, text }: ManifestFile): SourceFile {
  return { path, text, documents: new Map() };
}

/** The file that was given, which is another one for a string inside an object. */
export function givenFileOf(file: SourceFile): SourceFile {
  return file.host ? givenFileOf(file.host.object.file) : file;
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

/** Looks objects up by kind and name. A kind is indexed when it is first asked for. */
function objectFinder(files: readonly SourceFile[]): Pick<Repository, 'findObjects' | 'objectsOfKind'> {
  const indexes = new Map<Kind, Map<unknown, FiledObject[]>>();
  const indexOf = (kind: Kind): Map<unknown, FiledObject[]> => {
    const index = indexes.get(kind) ?? objectsByName(files, kind);
    indexes.set(kind, index);
    return index;
  };
  return {
    findObjects: (kind, name) => indexOf(kind).get(name) ?? [],
    objectsOfKind: (kind) => [...indexOf(kind).values()].flat(),
  };
}

function repositoryOf({
  paths,
  files,
  otherFiles,
  realPath,
}: Pick<Repository, 'files' | 'otherFiles' | 'paths' | 'realPath'>): Repository {
  const byPath = new Map([...files, ...otherFiles].map((file) => [realPath(file.path), file]));
  const fileAt = (path: string): SourceFile | undefined => byPath.get(realPath(path));
  return { files, otherFiles, paths, realPath, fileAt, ...objectFinder(files) };
}

export function readRepository(all: readonly SourceFile[], options: MigrateManifestsOptions = {}): Repository {
  const otherPaths = new Set(options.reportOnly);
  return repositoryOf({
    files: all.filter(({ path }) => !otherPaths.has(path)),
    otherFiles: all.filter(({ path }) => otherPaths.has(path)),
    paths: [...all, ...(options.links ?? [])].map(({ path }) => path),
    realPath: linkFollower(options.links ?? []),
  });
}

/** The same repository, with other files in the place of some. */
export function withFiles(repository: Repository, changed: ReadonlyMap<SourceFile, SourceFile>): Repository {
  const latest = (file: SourceFile): SourceFile => changed.get(file) ?? file;
  const { files, otherFiles } = repository;
  return repositoryOf({ ...repository, files: files.map(latest), otherFiles: otherFiles.map(latest) });
}
