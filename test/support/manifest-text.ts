import fc from 'fast-check';
import { Document, isCollection, isScalar, Lexer, parseAllDocuments, visit } from 'yaml';
import { migrateManifests } from '../../src/manifests/index.js';

export const valuesOf = (text) => parseAllDocuments(text, { merge: true }).map((document) => document.toJS());

export const commentsOf = (text) =>
  [...new Lexer().lex(text)]
    .filter((token) => /^#[^\n]*$/.test(token))
    .map((token) => token.trim())
    .sort();

export const migrate = (text) => migrateManifests([{ path: 'a.yaml', text }])[0];

/** Migrates `{ path: text }`, and gives the same with all the findings that are not notes. */
export function migrateTree(tree) {
  const results = migrateManifests(Object.entries(tree).map(([path, text]) => ({ path, text })));
  const findings = results.flatMap(({ path, findings }) => findings.map((finding) => ({ file: path, ...finding })));
  return {
    tree: Object.fromEntries(results.map(({ path, text }) => [path, text])),
    left: findings.filter(({ level }) => level !== 'note'),
    notes: findings.filter(({ level }) => level === 'note'),
  };
}

/** Text written in a test with the indentation of the code around it. */
export function yaml(parts, ...values) {
  const text = String.raw({ raw: parts }, ...values).replace(/^\n/, '');
  const indentation = /^ */.exec(text)[0];
  return `${text.replaceAll(new RegExp(`^${indentation}`, 'gm'), '').trimEnd()}\n`;
}

/** `dice` decides, node by node, where comments, blank lines and brackets go. */
function printYaml(value, { dice, ...options }) {
  const document = new Document(value, { aliasDuplicateObjects: false, version: '1.1' });
  let count = 0;
  const roll = () => dice[count++ % dice.length];
  visit(document, {
    Pair(_, { key, value: node }) {
      if (roll() === 0) key.commentBefore = ` above ${count}`;
      if (roll() === 1) key.spaceBefore = true;
      if (roll() === 2 && (isScalar(node) || node.items.length > 0)) node.comment = ` after ${count}`;
      if (roll() === 3 && isCollection(node) && node.items.length > 0) node.commentBefore = ` inside ${count}`;
      if (isCollection(node) && (roll() === 4 || node.items.length === 0)) node.flow = true;
    },
  });
  return document.toString({ ...options, directives: false });
}

const yamlStyle = fc
  .record({
    dice: fc.array(fc.nat(7), { minLength: 7, maxLength: 23 }),
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 80),
    collectionStyle: fc.constantFrom('any', 'any', 'any', 'flow'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE', 'QUOTE_SINGLE'),
    defaultKeyType: fc.constant('PLAIN'),
  })
  .map((options) => (value) => printYaml(value, options));

const jsonStyle = fc.constantFrom(0, 2, 4, '\t').map((space) => (value) => JSON.stringify(value, null, space));

/** Functions that print a value in one of the ways that people and tools do. */
export const printers = fc
  .tuple(fc.oneof({ arbitrary: yamlStyle, weight: 5 }, jsonStyle), fc.constantFrom('\n', '\n', '\r\n'))
  .map(
    ([print, lineEnd]) =>
      (value) =>
        print(value).replaceAll('\n', lineEnd),
  );
