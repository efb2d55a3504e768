import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert } from '../../src/conversion/index.js';
import { KIND_NAMES, KINDS } from '../../src/kinds/table.js';
import { validObjects } from '../support/arbitraries.js';
import { commentsOf, migrate, printers, valuesOf } from '../support/manifest-text.js';

const isStrategy = (key, value) => key === 'strategy' && typeof value === 'object' && !Array.isArray(value);

/** `convert`, with the default that a migration adds and the empty status that it keeps. */
function expected(object) {
  const converted = { ...(object.status && { status: {} }), ...convert(object, 'v1beta2') };
  return JSON.parse(JSON.stringify(converted), (key, value) =>
    isStrategy(key, value) ? { type: 'RollingUpdate', ...value } : value,
  );
}

/** A class's templates and patches have a property of their own. */
const withoutOwnTemplates = (object) =>
  JSON.parse(JSON.stringify(object), (key, value) =>
    object.kind === 'ClusterClass' && key === 'kind' && value !== object.kind ? 'AcmeTemplate' : value,
  );

const numRuns = Number(process.env.RUNS ?? 12);

test.each(KIND_NAMES.filter((kind) => KINDS[kind].versions.includes('v1beta1')))(
  'a %s in any style reads as its conversion, keeps every comment, and is then left alone',
  (kind) => {
    const texts = fc
      .tuple(validObjects(kind, 'v1beta1'), printers)
      .map(([object, print]) => print(withoutOwnTemplates(object)));
    fc.assert(
      fc.property(texts, (text) => {
        const result = migrate(text);
        expect(result.findings.filter(({ level }) => level !== 'note')).toEqual([]);
        expect(valuesOf(result.text)).toEqual(valuesOf(text).map(expected));
        expect(commentsOf(result.text)).toEqual(commentsOf(text));
        expect(migrate(result.text)).toEqual({ ...result, findings: [] });
        if (text.startsWith('{"') || /^\{\s+"/.test(text))
          expect(JSON.parse(result.text)).toEqual(expected(JSON.parse(text)));
        expect(result.text).not.toMatch(text.includes('\r') ? /(?<!\r)\n/ : /\r/);
      }),
      { numRuns, endOnFailure: true },
    );
  },
);
