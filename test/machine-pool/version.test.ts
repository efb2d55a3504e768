import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOtherRelease, isStrictVersion, sortVersions } from '../../src/kube/semver.js';
import { shuffled } from '../support/arbitraries.js';

const noisy = fc
  .tuple(
    fc.constantFrom('v1.2.3', 'v1.2', '1.2.3', 'v01.2.3', 'v1.2.3-', 'v1.2.3+', ''),
    fc.string({ unit: fc.constantFrom(...'019.-+av \n', '9'.repeat(30)), maxLength: 5 }),
  )
  .map((parts) => parts.join(''));

test('sorts in semantic order, with what is no version last', () => {
  const order = ['v1.9.0', 'v1.10.0-2', 'v1.10.0-10', 'v1.10.0-rc.1', 'v1.10.0', 'v1.10.1+k3s1', 'v2', 'edge', 'next'];
  fc.assert(fc.property(shuffled(order), (versions) => void expect(sortVersions(versions)).toEqual(order)));
});

test('any texts have one order', () => {
  fc.assert(
    fc.property(fc.array(noisy), (texts) => {
      expect(sortVersions(texts.toReversed())).toEqual(sortVersions(texts));
    }),
  );
});

test('a strict version is exactly what the grammar of semver.org allows, after a v', () => {
  const number = '(0|[1-9]\\d*)';
  const prerelease = `(${number}|\\d*[a-z-][\\da-z-]*)`;
  const grammar = new RegExp(
    `^v${number}(\\.${number}){2}(-${prerelease}(\\.${prerelease})*)?(\\+[\\da-z-]+(\\.[\\da-z-]+)*)?$`,
  );
  fc.assert(
    fc.property(noisy, (text) => isStrictVersion(text) === grammar.test(text)),
    { numRuns: 3000 },
  );
});

test('being another release is mutual, and no text is another release than itself', () => {
  fc.assert(
    fc.property(
      noisy,
      noisy,
      (a, b) => isOtherRelease(a, b, false) === isOtherRelease(b, a, false) && !isOtherRelease(a, a, true),
    ),
    { numRuns: 3000 },
  );
});
