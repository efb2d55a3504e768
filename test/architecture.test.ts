import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = `json kube rules kinds v1beta1 v1beta2 conditions conversion parse contract patch instances
  machine-pool docker provider inspect templates admission topology changes webhook manifests testing index.ts cli`.split(
  /\s+/,
);
// The stages are read, plan, edit and prove. Planning comes late here, since it edits the Go templates inside a class.
const MANIFESTS_LAYERS =
  `types.ts read print-document.ts objects operations steps edit build kustomize check preview read-manifests.ts classes plan prove migrate-files.ts helm
  migrate-manifests.ts index.ts`.split(/\s+/);
const ENTRY_POINTS = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports).map((target) =>
  target.default?.replace(/^\.\/dist\/(.*)\.js$/, '$1.ts'),
);
const DEPENDENCY = /^(zod(\/v4\/core)?|fast-json-patch|date-fns\/\w+)$/;
const OWN_DEPENDENCY = {
  templates: /^(re2js|@noble\/hashes\/.+)$/,
  topology: /^yaml$/,
  manifests: /^yaml$/,
  cli: /^(diff|yaml|node:.+)$/,
};

// tsconfig.json declares no platform, so fetch, process and their like do not compile. These do.
const IMPURE =
  /Date\.now|\bDate\(\)|new Date\b(?!\()|Math\.random|globalThis|Intl\.|[lL]ocale|import\(|\.[gs]et(FullYear|Month|Date|Day|Hours|Minutes)\b|^declare (const|function) (?!TextEncoder|btoa|atob)/m;

const withoutComments = (text) => text.replace(/^\s*(\/\*[\s\S]*?\*\/|\/\/.*)/gm, '');
const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.indexOf(folderOf(file));
const innerLayerOf = (file) => MANIFESTS_LAYERS.indexOf(file.split('/')[1]);
const isAtOrBelow = (layer, other) => layer >= 0 && layer <= other;
const mayImport = (file, target) =>
  folderOf(file) === 'manifests' && folderOf(target) === 'manifests'
    ? isAtOrBelow(innerLayerOf(target), innerLayerOf(file))
    : isAtOrBelow(layerOf(target), layerOf(file));
const isPrivateToCommand = (file, target) =>
  folderOf(file) === 'cli' && folderOf(target) !== 'cli' && !ENTRY_POINTS.includes(target);
const mayDependOn = (file, name) => DEPENDENCY.test(name) || OWN_DEPENDENCY[folderOf(file)]?.test(name);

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
    const impurity = folderOf(file) !== 'cli' && IMPURE.exec(withoutComments(sources[file]));
    if (impurity) faults.push(`${file} uses ${impurity[0]}`);
    for (const target of importsOf(file, sources[file])) {
      const isAllowed =
        target in sources ? mayImport(file, target) && !isPrivateToCommand(file, target) : mayDependOn(file, target);
      if (!isAllowed) faults.push(`${file} imports ${target}`);
      if (target in sources) visit(target, [...trail, file]);
    }
  };
  for (const file of Object.keys(sources)) visit(file, []);
  return faults;
}

test('src/ has no cycle, no import against the layer order, and no I/O or clock outside the command', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const sources = files.map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')]);
  expect(faultsIn(Object.fromEntries(sources))).toEqual([]);
});

test.each([
  [
    { 'json/a.ts': "import './b.js';", 'json/b.ts': "export type { A } from './a.js';" },
    'cycle: json/a.ts > json/b.ts > json/a.ts',
  ],
  [{ 'json/a.ts': "import { b } from '../parse/b.js';", 'parse/b.ts': '' }, 'json/a.ts imports parse/b.ts'],
  [
    { 'manifests/read/a.ts': "import '../plan/b.js';", 'manifests/plan/b.ts': '' },
    'manifests/read/a.ts imports manifests/plan/b.ts',
  ],
  [{ 'json/a.ts': "import fs from 'node:fs';" }, 'json/a.ts imports node:fs'],
  [{ 'parse/a.ts': "import { parse } from 'yaml';" }, 'parse/a.ts imports yaml'],
  [{ 'manifests/a.ts': "import { diffLines } from 'diff';" }, 'manifests/a.ts imports diff'],
  [{ 'index.ts': "export * from './cli/a.js';", 'cli/a.ts': '' }, 'index.ts imports cli/a.ts'],
  [{ 'cli/a.ts': "import '../parse/parse.js';", 'parse/parse.ts': '' }, 'cli/a.ts imports parse/parse.ts'],
  [{ 'json/a.ts': 'const now = new Date();' }, 'json/a.ts uses Date()'],
])('the check finds a fault (%#)', (sources, fault) => {
  expect(faultsIn(sources)).toEqual([fault]);
});
