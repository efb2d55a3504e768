// What a template prints is read as YAML 1.1, by Go's parser, and then has to be JSON.
import { type Document, isCollection, isScalar, type Scalar, type ScalarTag, visit } from 'yaml';
import { fromBase64 } from '../../json/encoding.js';
import { toPlainJsonWithNulls } from '../../json/plain-json.js';
import { plainValueOf } from '../../kube/plain-scalar.js';
import { textFromBytes } from '../../templates/bytes.js';
import { parseLoosely } from './loose-yaml.js';

const SCALARS: ScalarTag[] = [
  { tag: '!plain', default: true, test: /^(?!<<$)/, resolve: plainValueOf },
  ...['bool', 'float', 'int', 'null'].map((type) => ({ tag: `tag:yaml.org,2002:${type}`, resolve: plainValueOf })),
  { tag: 'tag:yaml.org,2002:binary', resolve: (text) => textFromBytes(fromBase64(text)) },
];

function parse(text: string): Document.Parsed {
  return parseLoosely(text, {
    schema: 'failsafe',
    customTags: SCALARS,
    merge: true,
    uniqueKeys: false,
    logLevel: 'silent',
  })[0];
}

function isBlock(node: unknown): node is Scalar {
  return isScalar(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED');
}

/** The start of the first line after `start` that has text to the left of `column`. */
function outdentAfter(text: string, start: number, column: number): number | undefined {
  const found = column > 0 ? text.slice(start).search(new RegExp(`\\n {0,${column - 1}}[^\\s#]`)) : -1;
  return found < 0 ? undefined : start + found + 1;
}

/** Go stops where the outermost value is complete, and never sees what follows: `"a" b` is `a`. */
function endOfValue(text: string, { contents, errors }: Document.Parsed): number | undefined {
  if (!contents) return undefined;
  const [start, end] = contents.range;
  if (isCollection(contents) && !contents.flow) {
    return errors.length > 0 ? outdentAfter(text, start, start - text.lastIndexOf('\n', start) - 1) : undefined;
  }
  const unindented = isBlock(contents) ? outdentAfter(text, start, 1) : undefined;
  return unindented ?? (errors.length > 0 ? end : undefined);
}

/** The `yaml` package ends a block with a line break even where the text has none. */
function dropAddedBreak(text: string, document: Document.Parsed): void {
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  if (lastLine === '') return;
  visit(document, (_, node) => {
    if (!isBlock(node) || node.range?.[1] !== text.length || typeof node.value !== 'string') return;
    const hasLastLine = lastLine.trim() !== '' || /(?:^|\n) +\n$/.test(node.value);
    if (hasLastLine) node.value = node.value.replace(/\n$/, '');
  });
}

function withTextKeys(_key: unknown, value: unknown): unknown {
  if (!(value instanceof Map)) return value;
  const entries = Array.from(value, ([key, field]: [unknown, unknown]) => {
    if (typeof key === 'object') throw new Error('a key is null, a list or a map');
    return [String(key), field];
  });
  return Object.fromEntries(entries);
}

/** The value of the first document, where the last of two equal keys wins. Throws if there is none. */
export function readOutput(output: string): unknown {
  const whole = parse(output);
  const text = output.slice(0, endOfValue(output, whole));
  const document = text === output ? whole : parse(text);
  const [error] = document.errors;
  if (error) throw error;
  dropAddedBreak(text, document);
  return toPlainJsonWithNulls(document.toJS({ mapAsMap: true, reviver: withTextKeys }));
}
