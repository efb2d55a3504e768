import { convert } from 'cluster-api-ts/conversion';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placesIn, replacedAt, validObjects } from '../support/arbitraries.js';
import { expectValid, stored } from '../support/assert.js';
import { up } from '../support/objects.js';
import { CONVERTIBLE } from './kinds.js';

const down = (object) => convert(object, 'v1beta1', { referenceVersions: () => 'v1beta2' });
const valueAt = (object, path) => path.reduce((value, key) => value?.[key], object);
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** v1beta1 has no place for an empty `status.deprecated`, or for a template's empty status. Neither means anything. */
function withoutEmptyWrapper(object) {
  const { deprecated, ...status } = object.status ?? {};
  if (object.kind.endsWith('Template') && !Object.keys(status).length) return stored({ ...object, status: undefined });
  if (!deprecated || Object.keys(deprecated.v1beta1 ?? {}).length) return object;
  return stored({ ...object, status: Object.keys(status).length ? status : undefined });
}

// The generators freeze what they give, so a change to an input would throw.
describe.each(CONVERTIBLE)('%s', (kind) => {
  const objects = validObjects(kind, 'v1beta2').map(withoutEmptyWrapper);

  test('down and up again is exact, and valid on the way', () => {
    fc.assert(
      fc.property(objects, (object) => {
        const old = stored(down(object));
        expectValid(old);
        expect(up(old)).toStrictEqual(object);
      }),
    );
  });

  test('what went up comes through v1beta1 again unchanged', () => {
    fc.assert(
      fc.property(validObjects(kind, 'v1beta1'), (old) => {
        const object = stored(up(old));
        expect(up(stored(down(object)))).toStrictEqual(object);
      }),
    );
  });

  test('an unknown field rides along, in any object but a reference', () => {
    fc.assert(
      fc.property(objects, fc.nat(), (object, pick) => {
        const isReference = (path) => /Ref$/.test(path.at(-1)) || /xtraArgs$/.test(path.at(-2));
        const places = placesIn(object).filter((path) => isRecord(valueAt(object, path)) && !isReference(path));
        const path = places[pick % places.length];
        const marked = replacedAt(object, [...path, 'futureField'], 'marker');
        const old = stored(down(marked));
        expect(JSON.stringify(old)).toContain('marker');
        expect(valueAt(up(old), [...path, 'futureField'])).toBe('marker');
      }),
    );
  });

  test.each(['v1beta1', 'v1beta2'])('a partial %s object converts, and gains no section', (version) => {
    fc.assert(
      fc.property(validObjects(kind, version), fc.nat(), fc.constantFrom(undefined, null), (whole, pick, gap) => {
        const places = placesIn(whole).filter((path) => /^(spec|status|metadata)$/.test(path[0]));
        const path = places[pick % places.length];
        const partial = stored(replacedAt(whole, path, gap));
        const converted = version === 'v1beta1' ? up(partial) : down(partial);
        expect(Object.keys({ ...partial, metadata: {} })).toEqual(expect.arrayContaining(Object.keys(converted)));
        expect(converted.metadata).toBeDefined();
      }),
    );
  });
});
