// src/manifests/read/compose.ts is the one file that changes the tokens of `yaml`. If this fails after an upgrade of that
// library, change that file, or take it out: it only saves memory.
import { expect, test } from 'vitest';
import { Lexer, Parser } from 'yaml';
import { composeFinishedItem, newComposer } from '../../src/manifests/read/compose.js';

const ITEMS = Array.from({ length: 60 }, (_, index) => ({ a: String(index) }));

test.each([
  ['a block', ITEMS.map(({ a }) => `- a: ${a}\n`).join('')],
  ['brackets', JSON.stringify(ITEMS)],
])("yaml's parser lets the finished items of a list in %s be composed early, and emptied", (_, text) => {
  const [parser, early, tokens] = [new Parser(), new Map(), []];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (lexeme === '-' || lexeme === ',') composeFinishedItem(parser.stack.at(-1), early);
  }
  const [{ contents, errors }] = newComposer().compose([...tokens, ...parser.end()], true, text.length);
  const emptied = contents.items.filter(({ items }) => items.length === 0);
  expect(early.size, "the open list is no longer on top of the parser's stack, or has other tokens").toBeGreaterThan(5);
  expect(errors, 'the composer no longer takes a map without items').toEqual([]);
  expect(
    emptied.map(({ range }) => range[0]),
    'an emptied map no longer starts at its offset',
  ).toEqual([...early.keys()]);
  const items = contents.items.map((item) => (early.get(item.range[0]) ?? item).toJSON());
  expect(items, 'the parser now adds to an item after two more have begun').toEqual(ITEMS);
});
