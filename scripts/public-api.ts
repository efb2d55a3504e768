// What the package exports, as the compiler sees it. TypeScript 7 has no API for this, so 5.9 does the reading.
import { readFileSync } from 'node:fs';
import ts from 'typescript-5.9';

export interface Export {
  /** The name under which it is exported. */
  name: string;
  /** What that name stands for. Two entry points can export the same symbol. */
  symbol: ts.Symbol;
}

export interface EntryPoint {
  /** Such as `cluster-api-ts/inspect`. */
  name: string;
  /** Sorted by name. */
  exports: Export[];
}

export interface PublicApi {
  program: ts.Program;
  checker: ts.TypeChecker;
  entryPoints: EntryPoint[];
}

/** An exported function's doc comment, taken apart. */
export interface FunctionDoc {
  /** One for each overload, without a body. */
  signatures: string[];
  description: string;
  throws: string[];
  examples: string[];
}

const printer: ts.Printer = ts.createPrinter({ removeComments: true });

export function targetOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** Reads the sources, or the declaration files of the last build. */
export function readPublicApi(from: 'src' | 'dist'): PublicApi {
  const manifest: { name: string; exports: Record<string, { types?: string }> } = JSON.parse(
    readFileSync('package.json', 'utf8'),
  );
  const files = Object.entries(manifest.exports).flatMap(([path, { types }]) => {
    const file = from === 'dist' ? types : types?.replace('dist', 'src').replace(/\.d\.ts$/, '.ts');
    return file ? { name: manifest.name + path.slice(1), file } : [];
  });
  const options: ts.CompilerOptions = { module: ts.ModuleKind.NodeNext, strict: true, types: [] };
  const program = ts.createProgram(
    files.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const entryPoints = files.map(({ name, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing, or is not a module`);
    const exports = checker
      .getExportsOfModule(module)
      .map((one) => ({ name: one.name, symbol: targetOf(checker, one) }));
    return { name, exports: exports.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  });
  return { program, checker, entryPoints };
}

/** Everything that is exported, once. A namespace such as `legacy` is an entry point itself, and is left out. */
export function exportedSymbols({ entryPoints }: PublicApi): ts.Symbol[] {
  const symbols = new Set(entryPoints.flatMap(({ exports }) => exports.map(({ symbol }) => symbol)));
  return [...symbols].filter(({ flags }) => !(flags & ts.SymbolFlags.Module));
}

/** The package's own declarations that the exports refer to, at any depth, and that are not exported themselves. */
export function reachedSymbols(api: PublicApi): ts.Symbol[] {
  const { program, checker } = api;
  const exported = exportedSymbols(api);
  const seen = new Set(exported);
  const isOwn = (node: ts.Declaration): boolean => {
    const file = node.getSourceFile();
    const isTopLevel = ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node);
    return isTopLevel && !program.isSourceFileFromExternalLibrary(file) && !program.isSourceFileDefaultLibrary(file);
  };
  const visit = (node: ts.Node): void => {
    const found = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const symbol = found && targetOf(checker, found);
    if (symbol?.declarations?.some((one) => !ts.isSourceFile(one) && isOwn(one))) seen.add(symbol);
    ts.forEachChild(node, visit);
  };
  // A set's iterator also visits what is added meanwhile.
  for (const symbol of seen) symbol.declarations?.forEach(visit);
  return [...seen].slice(exported.length);
}

/** A declaration on one line, without comments or modifiers. */
export function declarationText(node: ts.Node): string {
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return text.replace(/^(export )?(declare )?/, '').replace(/\s+/g, ' ');
}

export function descriptionOf({ checker }: PublicApi, symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker));
}

function signatureText(node: ts.FunctionDeclaration): string {
  const end = node.body?.getStart() ?? node.getEnd();
  const text = node.getSourceFile().text.slice(node.getStart(), end);
  return text.replace(/^export /, '').replace(/[;\s]+$/, '');
}

/** `undefined` for anything but a function. */
export function functionDocOf(api: PublicApi, symbol: ts.Symbol): FunctionDoc | undefined {
  const declarations = symbol.declarations?.filter(ts.isFunctionDeclaration) ?? [];
  if (declarations.length === 0) return undefined;
  const overloads = declarations.length > 1 ? declarations.filter(({ body }) => !body) : declarations;
  const tags = overloads.flatMap((node) => ts.getJSDocTags(node));
  const textOf = (tag: ts.JSDocTag): string => {
    const type = ts.isJSDocThrowsTag(tag) ? tag.typeExpression?.type.getText() : undefined;
    return [type, ts.getTextOfJSDocComment(tag.comment)].filter(Boolean).join(' ');
  };
  const tagged = (name: string): string[] => tags.filter(({ tagName }) => tagName.text === name).map(textOf);
  return {
    signatures: overloads.map(signatureText),
    description: descriptionOf(api, symbol),
    throws: tagged('throws'),
    examples: tagged('example'),
  };
}
