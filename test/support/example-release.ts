import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { example, outputOf } from './run.js';

export const objectsInYaml = (text) => parseAllDocuments(text, { version: '1.1' }).map((document) => document.toJS());

/** Has the example provider write its two files under `out`, and reads them back. */
export function writeRelease(out, ...args) {
  const folder = outputOf(process.execPath, [...example('provider/manifests.ts'), '--out', out, ...args]).trim();
  const read = (name) => objectsInYaml(readFileSync(join(folder, name), 'utf8'));
  return { folder, components: read('infrastructure-components.yaml'), metadata: read('metadata.yaml')[0] };
}
