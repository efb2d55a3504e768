import { convert, parse } from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { crdOf, KIND_VERSIONS, placesIn, schemaOf } from '../support/arbitraries.js';
import { CONVERSION_DATA, PAIRS } from './pairs.js';

/** Fields that take few values. Two booleans that could be mixed up should differ all the same. */
const MAY_REPEAT = ['namespace', 'status', 'operator', 'polarity', 'propagation'];

const withParsedAnnotation = (object) =>
  JSON.parse(JSON.stringify(object), (key, value) => (key === CONVERSION_DATA ? JSON.parse(value) : value));

/** The fields of the schema that none of the values has. */
function missingFields(schema, values, path) {
  if (values.length === 0) return [path];
  if (schema.items) return missingFields(schema.items, values.flat(), `${path}[]`);
  if (schema.additionalProperties?.type)
    return missingFields(schema.additionalProperties, values.flatMap(Object.values), `${path}.*`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
    missingFields(
      field,
      values.map((value) => value[key]).filter((value) => value !== undefined),
      `${path}.${key}`,
    ),
  );
}

function repeatedValues(object) {
  const values = placesIn(object)
    .filter((path) => !MAY_REPEAT.includes(path.at(-1)))
    .map((path) => path.reduce((value, key) => value[key], object))
    .filter((value) => typeof value === 'string' || typeof value === 'number');
  return values.filter((value, index) => values.indexOf(value) < index);
}

describe.each(PAIRS.filter(({ v1beta1 }) => v1beta1))('$kind', ({ v1beta1, v1beta2, wayDown }) => {
  test('goes up to its pair', () => {
    expect(convert(v1beta1, 'v1beta2')).toStrictEqual(v1beta2);
  });

  test('goes down to its pair', () => {
    const old = convert(v1beta2, 'v1beta1', { referenceVersions: () => 'v1alpha7' });
    expect(withParsedAnnotation(old)).toStrictEqual(wayDown);
  });
});

test.each(KIND_VERSIONS)(
  'the %s in %s is valid, and has every field, each with a value of its own',
  (kind, version) => {
    const object = PAIRS.find((pair) => pair.kind === kind)?.[version];
    expect(object, 'write it in test/conversion/pairs/').toBeDefined();
    expect(parse(object, { strict: true }).issues).toBeUndefined();
    expect(missingFields(schemaOf(crdOf(kind), version), [object], kind)).toEqual([]);
    expect(repeatedValues(object)).toEqual([]);
  },
);

test('the checks find a missing field and a repeated value', () => {
  const item = { properties: { a: {}, b: {} } };
  const schema = { properties: { list: { items: item }, map: { additionalProperties: { type: 'object', ...item } } } };
  const object = { list: [{ a: 'x' }], map: { key: { b: 'x' } } };
  expect(missingFields(schema, [object], '')).toEqual(['.list[].b', '.map.*.a']);
  expect(repeatedValues(object)).toEqual(['x']);
});
