// Reading for `check`, `render` and `compare`: each value of the files, with its place and what its file is for.
import { type Fields, fieldsOf } from '../../json/read.js';
import { type ManifestDocument, readDocument } from '../read/document.js';
import { refusalOf } from '../read/files.js';
import { findingOnLine } from '../read/findings.js';
import { type ManifestObject, objectsOf } from '../read/objects.js';
import { type DocumentText, splitDocuments } from '../read/split.js';
import type { ManifestFile, ManifestFinding } from '../types.js';
import type { FileRole } from './file-role.js';

/** What should be a Kubernetes object, and where it is written. */
export interface Item {
  file: ManifestFile;
  role: FileRole;
  place: ManifestObject;
  object: Fields;
}

export interface Reading {
  items: Item[];
  /** Each is an error. */
  unreadable: ManifestFinding[];
  /** The first line of each document that mentions Cluster API, and is YAML only after Helm has rendered it. */
  helmLines: number[];
}

export function readItems(
  file: ManifestFile,
  role: FileRole,
  read: (source: DocumentText) => ManifestDocument = readDocument,
): Reading {
  const refusal = refusalOf(file.text);
  const reading: Reading = { items: [], unreadable: refusal ? [refusal] : [], helmLines: [] };
  for (const source of refusal ? [] : splitDocuments(file.text)) {
    const document = read(source);
    if (document.state === 'parsed') {
      for (const place of objectsOf(document)) reading.items.push({ file, role, place, object: fieldsOf(place.value) });
    } else if (document.state === 'unreadable') {
      reading.unreadable.push(findingOnLine('error', document.problem.line, document.problem.message));
    } else if (/cluster\.x-k8s\.io|^kind: *["']?(Cluster|Machine|Kubeadm)(?!Role|Issuer)/m.test(document.text)) {
      reading.helmLines.push(document.line);
    }
  }
  return reading;
}
