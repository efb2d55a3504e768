import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS =
  'meta v1beta1 v1beta2 parse conditions conversion contract machine-pool docker patch webhook inspect index.ts'.split(
    ' ',
  );
const DEPENDENCY = /^(zod|fast-json-patch|date-fns\/\w+)$/;

// tsconfig.json declares no platform, so fetch, process and their like do not compile. These do.
const IMPURE =
  /Date\.now|\bDate\(\)|new Date\b(?!\()|Math\.random|globalThis|Intl\.|[lL]ocale|import\(|\.[gs]et(FullYear|Month|Date|Day|Hours|Minutes)\b|^declare (const|function) (?!TextEncoder|btoa)/m;

const withoutComments = (text) => text.replace(/^\s*(\/\*[\s\S]*?\*\/|\/\/.*)/gm, '');
const layerOf = (file) => LAYERS.indexOf(file.split('/')[0]);

function importsOf(file, text) {
  return Array.from(withoutComments(text).matchAll(/(?:from|^import) '([^']+)';/gm), ([, name]) =>
    name.startsWith('.') ? posix.join(posix.dirname(file), name).replace(/\.js$/, '.ts') : name,
  );
}

/** Type-only imports count too. */
function faultsIn(sources) {
  const faults = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) faults.push(`cycle: ${[...trail, file].join(' > ')}`);
    if (done.has(file)) return;
    done.add(file);
    const impurity = IMPURE.exec(withoutComments(sources[file]));
    if (impurity) faults.push(`${file} uses ${impurity[0]}`);
    for (const target of importsOf(file, sources[file])) {
      const isAllowed =
        target in sources ? layerOf(target) >= 0 && layerOf(target) <= layerOf(file) : DEPENDENCY.test(target);
      if (!isAllowed) faults.push(`${file} imports ${target}`);
      if (target in sources) visit(target, [...trail, file]);
    }
  };
  for (const file of Object.keys(sources)) visit(file, []);
  return faults;
}

test('src/ has no cycle, no import against the layer order, no I/O and no clock', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const sources = files.map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')]);
  expect(faultsIn(Object.fromEntries(sources))).toEqual([]);
});

test.each([
  [
    { 'meta/a.ts': "import './b.js';", 'meta/b.ts': "export type { A } from './a.js';" },
    'cycle: meta/a.ts > meta/b.ts > meta/a.ts',
  ],
  [{ 'meta/a.ts': "import { b } from '../parse/b.js';", 'parse/b.ts': '' }, 'meta/a.ts imports parse/b.ts'],
  [{ 'meta/a.ts': "import fs from 'node:fs';" }, 'meta/a.ts imports node:fs'],
  [{ 'meta/a.ts': 'const now = new Date();' }, 'meta/a.ts uses Date()'],
])('the check finds a fault (%#)', (sources, fault) => {
  expect(faultsIn(sources)).toEqual([fault]);
});
