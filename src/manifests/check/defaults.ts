import { type ManifestDocument, readDocument } from '../read/document.js';
import type { DocumentText } from '../read/split.js';

/**
 * `${NAME:=default}` as a whole value. Inside a longer text it may be meant for a shell. An empty default only says that
 * the variable may be left out, and is no value to check.
 */
const WITH_DEFAULT = /(?<=[:-] +\[?["']?)\$\{\w+:?[=-](?!["']{2}\})([^${}\r\n]+)\}(?=["']?\]? *(?:#.*)?$)/gm;

/** Reads a document as clusterctl would fill it in if no variable were set. Lines stay where they are. */
export function readWithDefaults(source: DocumentText): ManifestDocument {
  const text = source.text.includes('${') ? source.text.replace(WITH_DEFAULT, '$1') : source.text;
  const filled = readDocument({ ...source, text });
  return filled.state === 'parsed' || text === source.text ? filled : readDocument(source);
}
