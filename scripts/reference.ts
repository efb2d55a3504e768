// Writes docs/reference.md from the doc comments, and docs/moved-fields.md. With --check, fails if they are stale instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import ts from 'typescript-5.9';
import { movedFieldsPage } from './moved-fields.js';
import {
  descriptionOf,
  type EntryPoint,
  type Export,
  type FunctionDoc,
  functionDocOf,
  type PublicApi,
  readPublicApi,
} from './public-api.js';

const ROOT = 'cluster-api-ts';
const VERSIONS: readonly string[] = [`${ROOT}/v1beta1`, `${ROOT}/v1beta2`];
const VERSIONS_TITLE = 'The kinds, in v1beta1 and v1beta2';

const api: PublicApi = readPublicApi('src');

const code = (text: string): string => `\`${text}\``;
const codeList = (names: readonly string[]): string => names.map(code).join(', ');
const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
// The manual's tests compile the blocks that are marked `ts`. These are fragments.
const fenced = (text: string): string => `\`\`\`typescript\n${text}\n\`\`\``;
const linkTo = (title: string): string =>
  `[${title}](#${title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')})`;

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [[line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n')] : [];
}

/** `ClusterApiError If it is…` and `ClusterApiError if it is…` both become one sentence. */
function throwsSentence(text: string): string {
  const sentence = oneLine(text).replace(
    /^(\w*Error)\b:? ?([A-Z](?=[a-z]* ))?/,
    (_, error: string, first = '') => `${code(error)} ${first.toLowerCase()}`,
  );
  return `**Throws** ${sentence.replace(/^[A-Z](?=[a-z]* )/, (first) => first.toLowerCase())}`;
}

function functionSection(name: string, { signatures, description, throws, examples }: FunctionDoc): string[] {
  return [
    `### ${code(name)}`,
    fenced(signatures.join('\n')),
    description,
    ...throws.map(throwsSentence),
    ...examples.map((example) => fenced(`// Example\n${example}`)),
  ];
}

/** The fields of an interface, or the keys of a table of constants. */
function membersOf(symbol: ts.Symbol): string[] {
  const { checker } = api;
  if (symbol.flags & ts.SymbolFlags.Interface) {
    const fields = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
    return fields.map(({ name, flags }) => (flags & ts.SymbolFlags.Optional ? `${name}?` : name));
  }
  const type = symbol.flags & ts.SymbolFlags.Variable ? checker.getTypeOfSymbol(symbol) : undefined;
  const keys = type && type.flags & ts.TypeFlags.Object ? type.getProperties() : [];
  return keys.every((key) => checker.getTypeOfSymbol(key).isStringLiteral()) ? keys.map(({ name }) => name) : [];
}

function otherRow({ name, symbol }: Export): string[] {
  const [summary = ''] = descriptionOf(api, symbol).split('\n\n');
  return [code(name), summary, codeList(membersOf(symbol))];
}

const OTHER_HEADINGS: readonly string[] = ['Type or constant', 'What it is', 'Members'];

/** Where each symbol is described. One that several entry points export is described in the first. */
const homes = new Map<ts.Symbol, string>();

function sharedLines(shared: readonly Export[]): string[] {
  const titles = new Set(shared.flatMap(({ symbol }) => homes.get(symbol) ?? []));
  const namesUnder = (title: string): string =>
    codeList(shared.filter(({ symbol }) => homes.get(symbol) === title).map(({ name }) => name));
  return Array.from(titles, (title) => `It also exports these of ${linkTo(title)}: ${namesUnder(title)}.`);
}

function entrySection({ name: title, exports }: EntryPoint): string[] {
  const own = exports.filter(({ symbol }) => !homes.has(symbol));
  const shared = sharedLines(exports.filter(({ symbol }) => homes.has(symbol)));
  for (const { symbol } of own) homes.set(symbol, title);
  const documented = own.map((one) => ({ ...one, doc: functionDocOf(api, one.symbol) }));
  const others = table(OTHER_HEADINGS, documented.filter(({ doc }) => !doc).map(otherRow));
  return [
    `## ${title}`,
    ...shared,
    ...documented.flatMap(({ name, doc }) => (doc ? functionSection(name, doc) : [])),
    ...(others.length ? ['### Types and constants', ...others] : []),
  ];
}

/** `cluster-class` for what src/kinds/cluster-class declares, and `shared` for the rest. */
function subjectOf({ symbol }: Export): string {
  const folder = dirname(symbol.declarations?.[0]?.getSourceFile().fileName ?? '');
  return basename(dirname(folder)) === 'kinds' ? basename(folder) : 'shared';
}

/** There are hundreds of types and schemas, most with the same name in both versions, so they are only named. */
function versionsSection([old, present]: readonly EntryPoint[]): string[] {
  const [oldNames, newNames] = [old, present].map((entry) => new Set(entry?.exports.map(({ name }) => name)));
  const all = [
    ...new Map([...(old?.exports ?? []), ...(present?.exports ?? [])].map((one) => [one.name, one])).values(),
  ];
  all.sort((a, b) => (a.name < b.name ? -1 : 1));
  const mark = (name: string): string => code(name) + (!newNames?.has(name) ? '¹' : !oldNames?.has(name) ? '²' : '');
  const isConstant = ({ name, symbol }: Export): boolean =>
    !!(symbol.flags & ts.SymbolFlags.Variable) && !name.endsWith('Schema');
  const named = all.filter((one) => !isConstant(one));
  const listed = (subject: string, areSchemas: boolean): string =>
    named
      .filter((one) => subjectOf(one) === subject && !!(one.symbol.flags & ts.SymbolFlags.Variable) === areSchemas)
      .map(({ name }) => mark(name))
      .join(', ');
  const subjects = [...new Set(named.map(subjectOf))].sort();
  return [
    `## ${VERSIONS_TITLE}`,
    `${VERSIONS.map(code).join(' and ')} export the kinds' types, their zod schemas, and constants. A name marked ¹ is only\nin v1beta1, and one marked ² only in v1beta2. Your editor shows the description of each type and field.`,
    ...table(
      ['About', 'Types', 'Schemas'],
      subjects.map((subject) => [subject, listed(subject, false), listed(subject, true)]),
    ),
    ...table(
      ['Constant', 'What it is'],
      all.filter(isConstant).map((one) => [mark(one.name), otherRow(one)[1] ?? '']),
    ),
  ];
}

function rootSection({ exports }: EntryPoint, others: readonly EntryPoint[]): string[] {
  const isIncluded = (entry: EntryPoint): boolean =>
    entry.exports.every((one) => exports.some(({ name, symbol }) => name === one.name && symbol === one.symbol));
  const included = others.filter(isIncluded).map(({ name }) => linkTo(name));
  const isNamespace = ({ symbol }: Export): boolean => !!(symbol.flags & ts.SymbolFlags.Module);
  const namespaces = codeList(exports.filter(isNamespace).map(({ name }) => name));
  const own = exports.filter((one) => !isNamespace(one) && !homes.has(one.symbol));
  return [
    `## ${ROOT}`,
    `The package root exports all of ${included.join(', ')}.`,
    `It has ${namespaces} as namespaces, each for the entry point of that name.`,
    ...table(OTHER_HEADINGS, own.map(otherRow)),
  ];
}

function page(): string {
  const plain = api.entryPoints.filter(({ name }) => name !== ROOT && !VERSIONS.includes(name));
  const sections = plain.flatMap(entrySection);
  const titles = [...plain.map(({ name }) => name), VERSIONS_TITLE, ROOT];
  return `${[
    '# Reference',
    'Every export, by entry point. The examples are fragments: the other pages have whole programs.\n`npm run reference` writes this page from the doc comments, so make any change there.',
    titles.map((title) => `- ${linkTo(title)}`).join('\n'),
    ...sections,
    ...versionsSection(api.entryPoints.filter(({ name }) => VERSIONS.includes(name))),
    ...api.entryPoints.filter(({ name }) => name === ROOT).flatMap((root) => rootSection(root, plain)),
  ].join('\n\n')}\n`;
}

const PAGES: Readonly<Record<string, string>> = {
  'docs/reference.md': page(),
  'docs/moved-fields.md': movedFieldsPage(),
};

for (const [path, text] of Object.entries(PAGES)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. Run: npm run reference`);
    process.exitCode = 1;
  }
}
