import { type Path, valueAt } from '../../json/path.js';
import type { ParsedDocument } from './document.js';
import { lineOf } from './objects.js';
import { type FiledObject, type SourceFile, sourceFile } from './repository.js';
import { splitDocuments } from './split.js';

const EMBEDDED = new WeakMap<ParsedDocument, Map<string, SourceFile>>();

function readEmbedded(object: FiledObject, at: Path): SourceFile {
  const text = String(valueAt(object.value, at));
  // A block scalar's text starts on the line after its key.
  const linesAbove = text.includes('\n') ? lineOf(object, at) : lineOf(object, at) - 1;
  const texts = splitDocuments(text).map((part) => ({ ...part, line: part.line + linesAbove }));
  return { ...sourceFile({ path: object.file.path, text }), texts, host: { object, at } };
}

/** The YAML in a string of an object, as a file of its own. Gives the same file each time. */
export function embeddedFile(object: FiledObject, at: Path): SourceFile {
  const files = EMBEDDED.get(object.document) ?? new Map<string, SourceFile>();
  const key = [...object.path, ...at].join('/');
  const file = files.get(key) ?? readEmbedded(object, at);
  EMBEDDED.set(object.document, files.set(key, file));
  return file;
}
