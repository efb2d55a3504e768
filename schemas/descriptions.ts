// A field is documented once, on its interface. This copies those comments into the generated schemas.
import { fileURLToPath } from 'node:url';
import ts from 'typescript-5.9';
import { type Fields, fieldsOf, isFields } from '../src/json/read.js';
import { dropUndefinedInPlace } from '../src/json/update.js';
import type { Kind } from '../src/kinds/table.js';
import { VERSIONS, type Version } from '../src/kube/versions.js';

function entryOf(version: Version): string {
  return fileURLToPath(new URL(`../src/${version}/index.ts`, import.meta.url));
}

const program = ts.createProgram(VERSIONS.map(entryOf), { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
const checker = program.getTypeChecker();

function commentOf(symbol: ts.Symbol): string | undefined {
  const deprecation = symbol.getJsDocTags(checker).find(({ name }) => name === 'deprecated');
  const advice = deprecation ? ` Deprecated: ${ts.displayPartsToString(deprecation.text)}` : '';
  return (ts.displayPartsToString(symbol.getDocumentationComment(checker)) + advice).replace(/\s+/g, ' ') || undefined;
}

function describe(schema: Fields, type: ts.Type, description: string | undefined): Fields {
  const present = type.getNonNullableType();
  const itemType = present.getNumberIndexType();
  const valueType = present.getStringIndexType();
  const { additionalProperties: values } = schema;
  const properties = Object.entries(fieldsOf(schema.properties)).map(([key, field]) => {
    const symbol = present.getProperty(key);
    if (!symbol) throw new Error(`${checker.typeToString(present)} has no field ${key}`);
    return [key, describe(fieldsOf(field), checker.getTypeOfSymbol(symbol), commentOf(symbol))];
  });
  return dropUndefinedInPlace({
    description,
    ...schema,
    properties: properties.length ? Object.fromEntries(properties) : undefined,
    items: isFields(schema.items) && itemType ? describe(schema.items, itemType, undefined) : schema.items,
    additionalProperties: isFields(values) && valueType ? describe(values, valueType, undefined) : values,
  });
}

export function withDescriptions(schema: Fields, kind: Kind, version: Version): Fields {
  const source = program.getSourceFile(entryOf(version));
  const module = source && checker.getSymbolAtLocation(source);
  const exported = module && checker.tryGetMemberInModuleExports(kind, module);
  if (!exported) throw new Error(`${version} exports no ${kind}`);
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const described = describe(schema, checker.getDeclaredTypeOfSymbol(symbol), commentOf(symbol));
  // The API server refuses a CRD that describes the root's metadata.
  return {
    ...described,
    properties: { ...fieldsOf(described.properties), metadata: fieldsOf(schema.properties).metadata },
  };
}
