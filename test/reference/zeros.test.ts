// zeros.json lists where the reference's Go types tell a zero or an empty value from none.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { differencesOf } from '../../src/changes/differences.js';
import { KIND_NAMES, KINDS } from '../../src/kinds/table.js';

const ZEROS = JSON.parse(readFileSync('../shared/conformance/zeros.json', 'utf8'));
const ZERO_OF = { boolean: false, integer: 0, number: 0, string: '', array: [], object: {} };

/** Each field below `schema` whose zero the API server would take, with a function that puts a value there. */
function* fieldsIn(schema, place, wrap) {
  if (schema.items) yield* fieldsIn(schema.items, `${place}.[]`, (item) => wrap([item]));
  if (schema.additionalProperties?.properties) {
    yield* fieldsIn(schema.additionalProperties, `${place}.*`, (entry) => wrap({ key: entry }));
  }
  for (const [key, child] of Object.entries(schema.properties ?? {})) {
    const put = (value) => wrap({ other: 1, [key]: value });
    const type = [child.type ?? child.anyOf?.[0].type].flat()[0];
    const isRefused = child.minimum > 0 || child.minLength || child.minItems || child.minProperties || child.enum;
    if (type && !isRefused && key !== 'divisor') yield { place: `${place}.${key}`, zero: ZERO_OF[type], put };
    yield* fieldsIn(child, `${place}.${key}`, put);
  }
}

test.each(KIND_NAMES)('a zero in a %s differs from unset just where it does in Go', (kind) => {
  const { spec } = JSON.parse(readFileSync(`schemas/json/${kind.toLowerCase()}_v1beta2.json`, 'utf8')).properties;
  const fields = [...fieldsIn(spec, 'spec', (spec) => ({ apiVersion: `${KINDS[kind].group}/v1beta2`, kind, spec }))];
  const wrong = fields.filter(({ place, zero, put }) => {
    const differs = differencesOf(put(undefined), put(zero)).length > 0;
    return differs !== ZEROS[`${kind} v1beta2`].includes(place);
  });
  expect(fields.length).toBeGreaterThan(0);
  expect(wrong.map(({ place }) => place)).toEqual([]);
});
