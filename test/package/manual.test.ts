// Each ts block of the manual is a program. A comment `// → text` gives a line that it must print.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { outputOf, run, scratchFolder, TSC } from '../support/run.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, 'utf8');
const allIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

const blocks = PAGES.flatMap((page) =>
  allIn(textOf(page), /^```ts\n([\s\S]*?)^```/gm).map((code, index) => [
    `${page.replaceAll('/', '-')}-${index + 1}`,
    code,
  ]),
);

// Inside the package, so that its own name resolves to the build.
const folder = scratchFolder('test/package');
let compilation: object;

beforeAll(() => {
  for (const [name, code] of blocks) writeFileSync(join(folder, `${name}.ts`), code);
  const compilerOptions = {
    strict: true,
    target: 'es2023',
    module: 'nodenext',
    types: ['node'],
    skipLibCheck: true,
    noUnusedLocals: true,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  compilation = run(process.execPath, [TSC, '-p', folder]);
});

test('every block compiles', () => {
  expect(compilation).toMatchObject({ stdout: '', status: 0 });
});

test.each(blocks)('%s runs, and prints what it says', (name, code) => {
  const printed = outputOf(process.execPath, [join(folder, `${name}.js`)]);
  expect(printed.split('\n').slice(0, -1)).toEqual(allIn(code, /\/\/ → ?(.*)/g));
});

const anchorsOf = (page) =>
  allIn(textOf(page), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const dead = allIn(textOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(dead).toEqual([]);
});

test('each rule of the contract has its row', () => {
  const rules = allIn(textOf('src/contract/finding.ts'), /^ {2}\| '([\w-]+)'/gm);
  expect(rules).toContain('scope');
  expect(allIn(textOf('docs/reference/contract.md'), /^\| `([\w-]+)` \|/gm)).toEqual(expect.arrayContaining(rules));
});
