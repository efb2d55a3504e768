// Public material that is not ours to copy. The suites that use it say so when it is missing.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const SHARED = '../shared';
export const REFERENCE_CRDS = `${SHARED}/reference/crds`;
export const hasShared = existsSync(REFERENCE_CRDS);

export function readJsonFiles(folder) {
  if (!hasShared) throw new Error(`These tests need the reference material in ${SHARED}`);
  const path = `${SHARED}/${folder}`;
  return readdirSync(path).map((name) => [`${path}/${name}`, JSON.parse(readFileSync(`${path}/${name}`, 'utf8'))]);
}
