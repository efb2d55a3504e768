import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert } from '../../src/conversion/index.js';
import { KIND_NAMES, KINDS } from '../../src/kinds/table.js';
import { parse } from '../../src/parse/index.js';
import { validObjects } from '../support/arbitraries.js';
import { runsOf } from '../support/depth.js';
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

/** Workers with no Machine spec are taken for a patch, which has rules and tests of its own. */
const isWhole = ({ kind, spec }) => !/^Machine(Deployment|Set|Pool)$/.test(kind) || Boolean(spec?.template?.spec);

const numRuns = runsOf(12);

test.each(KIND_NAMES.filter((kind) => KINDS[kind].versions.includes('v1beta1')))(
  'a %s in any style reads as its conversion, keeps every comment, and is then left alone',
  (kind) => {
    const texts = fc
      .tuple(validObjects(kind, 'v1beta1').filter(isWhole), printers)
      .map(([object, print]) => print(withoutOwnTemplates(object)));
    fc.assert(
      fc.property(texts, (text) => {
        const result = migrate(text);
        // v1beta2 has limits that v1beta1 had not.
        const refusal = result.findings.find(({ message }) => message.startsWith('in v1beta2 this field'));
        if (refusal) {
          const { issues } = parse(expected(valuesOf(text)[0]));
          expect(issues.map(({ path }) => path)).toContain(refusal.path);
          expect(result.text).toBe(text);
          return;
        }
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
