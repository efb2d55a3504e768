import { readFileSync } from 'node:fs';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Each subpath export's name, and its declaration file. */
export const ENTRY_POINTS = Object.entries(exports).flatMap(([path, { types }]) =>
  types ? { name: `cluster-api-ts${path.slice(1)}`, types } : [],
);
