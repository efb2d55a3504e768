// Writes the generated pages of the manual. With --check, fails if they are stale instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { exportPages } from './export-pages.js';
import { movedFieldsPage } from './moved-fields.js';

const PAGES: ReadonlyMap<string, string> = new Map([
  ...Array.from(exportPages(), ([name, text]) => [`exports/${name}`, text] as const),
  ['moved-fields.md', movedFieldsPage()],
]);

for (const [name, text] of PAGES) {
  const path = `docs/reference/${name}`;
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. Run: npm run reference`);
    process.exitCode = 1;
  }
}
