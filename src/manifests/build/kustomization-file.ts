import { documentsOf, type Repository, type SourceFile, wholeDocument } from '../read/repository.js';
import type { Workshop } from './layer.js';
import { type Setting, settingOf } from './setting.js';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export function kustomizationFileIn({ fileAt }: Repository, folder: string): SourceFile | undefined {
  return NAMES.map((name) => fileAt(`${folder}/${name}`)).find(Boolean);
}

/** The kustomization of a folder, if there is one and it can be read. */
export function kustomizationIn(workshop: Workshop, folder: string): Setting | undefined {
  const file = kustomizationFileIn(workshop.repository, folder);
  const [document] = file ? documentsOf(file) : [];
  if (!file || document?.state !== 'parsed') return undefined;
  workshop.used.add(file);
  workshop.settings.add(document);
  return settingOf(wholeDocument(file, document));
}
