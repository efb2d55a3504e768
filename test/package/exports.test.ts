// Every export is kept for good. After a change that is meant: npm run test:package -- exports --update
import ts from 'typescript-5.9';
import { beforeAll, expect, test } from 'vitest';
import { ENTRY_POINTS } from './entry-points.js';

const printer = ts.createPrinter({ removeComments: true });
let checker: ts.TypeChecker;
let modules: { name: string; symbols: ts.Symbol[] }[];

const targetOf = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const declaredSymbols = () =>
  [...new Set(modules.flatMap(({ symbols }) => symbols.map(targetOf)))].filter(
    ({ flags }) => !(flags & ts.SymbolFlags.Module),
  );

beforeAll(() => {
  const program = ts.createProgram(
    ENTRY_POINTS.map(({ types }) => types),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  checker = program.getTypeChecker();
  modules = ENTRY_POINTS.map(({ name, types }) => ({
    name,
    symbols: checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))),
  }));
});

test('the names and declarations are those of the snapshot', async () => {
  const names = modules.map(
    ({ name, symbols }) =>
      `${name}\n${symbols
        .map((one) => `  ${one.name}\n`)
        .sort()
        .join('')}`,
  );
  const declarations = declaredSymbols()
    .flatMap((symbol) => symbol.declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text) => `${text.replace(/^export (declare )?/, '').replace(/\s+/g, ' ')}\n`);
  await expect([...names, declarations.sort().join('')].join('\n')).toMatchFileSnapshot('exports.txt');
});

test('every export has a doc comment', () => {
  const bare = declaredSymbols().filter((symbol) => symbol.getDocumentationComment(checker).length === 0);
  expect(bare.map(({ name }) => name)).toEqual([]);
});
