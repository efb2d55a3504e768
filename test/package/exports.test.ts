// Every export is kept for good. After a change that is meant: npm run test:package -- exports --update
import ts from 'typescript-5.9';
import { beforeAll, expect, test } from 'vitest';
import {
  declarationText,
  descriptionOf,
  exportedSymbols,
  functionDocOf,
  type PublicApi,
  reachedSymbols,
  readPublicApi,
} from '../../scripts/public-api.js';

let api: PublicApi;

beforeAll(() => {
  api = readPublicApi('dist');
});

const declarationsOf = (symbols) =>
  symbols
    .flatMap((symbol) => symbol.declarations)
    .map((node) => `${declarationText(node)}\n`)
    .sort()
    .join('');

test('the names, their declarations and the types that those reach are as in the snapshot', async () => {
  const names = api.entryPoints.map(
    ({ name, exports }) => `${name}\n${exports.map((one) => `  ${one.name}\n`).join('')}`,
  );
  const reached = `Not exported, but reached by the above\n${declarationsOf(reachedSymbols(api))}`;
  await expect([...names, declarationsOf(exportedSymbols(api)), reached].join('\n')).toMatchFileSnapshot('exports.txt');
});

test('the snapshot follows a signature to the types that it extends', () => {
  const covered = [...exportedSymbols(api), ...reachedSymbols(api)].map(({ name }) => name);
  expect(covered).toEqual(expect.arrayContaining(['RankOptions', 'MachineSpecBase']));
});

test('every export has a doc comment', () => {
  const bare = exportedSymbols(api).filter((symbol) => !descriptionOf(api, symbol));
  expect(bare.map(({ name }) => name)).toEqual([]);
});

/** The exported functions for which `isWanting` holds, each with its file. */
function functionsThat(isWanting) {
  const isCallable = (symbol) =>
    symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Variable) &&
    api.checker.getTypeOfSymbol(symbol).getCallSignatures().length > 0;
  // A function that is declared as a constant would not be shown as a function, so it always counts.
  return exportedSymbols(api)
    .filter(isCallable)
    .filter((symbol) => {
      const doc = functionDocOf(api, symbol);
      return !doc || isWanting(doc, symbol.name);
    })
    .map(({ name, declarations }) => `${name} in ${declarations[0].getSourceFile().fileName.split('dist/').at(-1)}`);
}

test('every exported function has an example that calls it', () => {
  const calls = (name) => (example) => new RegExp(`\\b${name}\\b`).test(example);
  expect(functionsThat(({ examples }, name) => !examples.some(calls(name)))).toEqual([]);
});

test('every example parses', () => {
  const isBroken = (example) => ts.transpileModule(example, { reportDiagnostics: true }).diagnostics.length > 0;
  expect(functionsThat(({ examples }) => examples.some(isBroken))).toEqual([]);
});

test('every exported function says what it throws', () => {
  expect(functionsThat(({ throws, description }) => !throws.length && !/never\s+throws/i.test(description))).toEqual(
    [],
  );
});
