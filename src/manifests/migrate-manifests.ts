import { findingOnLine } from './findings.js';
import { requireFiles } from './read/files.js';
import type { ManifestFile, MigratedManifest } from './types.js';

/** Moves the objects in YAML and JSON files to v1beta2. Not built yet: it says so for each file with v1beta1. */
export function migrateManifests(files: readonly ManifestFile[]): MigratedManifest[] {
  return requireFiles(files).map((file) => ({
    ...file,
    findings: file.text.includes('v1beta1') ? [findingOnLine('manual', 1, 'migrate this file by hand')] : [],
  }));
}
