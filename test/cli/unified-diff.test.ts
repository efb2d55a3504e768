import { applyPatch, createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unifiedDiff } from '../../src/cli/migrate/unified-diff.js';

const text = fc
  .array(fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', '---\n', '\ufeff', 'd'), { maxLength: 40, size: 'max' })
  .map((parts) => parts.join(''));

test('applied to the old text, it gives the new', () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(applyPatch(before, unifiedDiff('x', before, after), { autoConvertLineEndings: false })).toBe(after);
    }),
  );
});

test('a text of many windows gets the diff that it would get whole', () => {
  const lines = Array.from({ length: 3500 }, (_, index) => `line ${index}\n`);
  const edited = lines.map((line, index) => (index % 50 === 0 ? `new\n${line}` : index % 333 === 0 ? '' : line));
  const [before, after] = [lines.join(''), edited.join('')];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  expect(unifiedDiff('x', before, after)).toBe(
    createTwoFilesPatch('a/x', 'b/x', before, after, undefined, undefined, options),
  );
});
