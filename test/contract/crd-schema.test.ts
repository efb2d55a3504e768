import { Ajv } from 'ajv';
import { checkInfraMachinePoolCrd, defineInfraMachinePool } from 'cluster-api-ts/contract';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { schemaOf } from '../support/arbitraries.js';
import { thrownBy } from '../support/assert.js';
import { FIELDS } from '../support/provider-fields.js';

const define = (changes) =>
  defineInfraMachinePool({ group: 'acme.example', kind: 'Acme', version: 'v1', spec: {}, ...changes });
const specOf = (spec) => schemaOf(define({ spec }).crd, 'v1').properties.spec;
const fieldOf = (field) => specOf({ field }).properties.field;
const ajv = new Ajv({ strict: false, validateFormats: false });
const FREE_FORM = { 'x-kubernetes-preserve-unknown-fields': true };

test.each([
  /^[\w.-]{1,1000}$/,
  /^(?:[a-z]{1,50}\.){1,20}$/,
  /^(?<region>eu|us)-\d+?\b/,
  /^[^\s/]+\/\S+$/,
  /^[\s\S]*$/,
  /^\x41\.\/é$/,
  /^.{1,63}$/,
  /^.{3,63}$/u,
])('%s is left for the server to enforce', (pattern) => {
  expect(fieldOf(z.string().regex(pattern)).pattern).toBe(pattern.source);
});

const PATTERNS = `longCount nestedCounts anything lookAhead backReference unicodeEscape property controlEscape backspace
  rangeToSet anyCase manyLines space notNonSpace posixClass identityEscape paddedCount twoUnits splitUnits literal position`;

test.each(PATTERNS.split(/\s+/))('a pattern that Go would refuse or misread is left to parse: %s', (name) => {
  expect(fieldOf(FIELDS[name][0])).not.toHaveProperty('pattern');
});

test.each(Object.entries(FIELDS))("the CRD's schema takes what parse takes: %s", (_, [field, ...values]) => {
  // In OpenAPI 3.0 an exclusive bound is a flag, which Ajv does not know.
  const schema = JSON.parse(
    JSON.stringify(specOf({ field }), (key, value) => (/^exclusive/.test(key) ? undefined : value)),
  );
  const validate = ajv.compile(schema);
  const { apiVersion, kind, parse } = define({ spec: { field } });
  for (const value of values) {
    const spec = { field: value };
    expect([parse({ apiVersion, kind, spec }).ok, validate(spec)]).toEqual([true, true]);
  }
});

test.each([
  ['cents', { type: 'number' }],
  ['tens', { type: 'integer', format: 'int64', multipleOf: 10 }],
  ['fraction', { type: 'number', minimum: -0.5, maximum: 0.5 }],
  ['wholeInFractions', { type: 'integer', format: 'int64', minimum: 1, maximum: 2 }],
  ['double', { type: 'number' }],
  ['wide', { type: 'integer', format: 'int64', maximum: 2 ** 31 - 1 }],
  ['ownFormat', { type: 'string' }],
  ['coerced', { description: 'A count.', ...FREE_FORM }],
  ['caught', { default: 'a', ...FREE_FORM }],
  ['looseRecord', { type: 'object', ...FREE_FORM }],
  ['both', expect.objectContaining(FREE_FORM)],
  ['strayDefault', expect.objectContaining({ default: { a: 1 } })],
])('%s becomes %j', (name, expected) => {
  expect(fieldOf(FIELDS[name][0])).toEqual(expected);
});

test("a spec's own description and CEL rules reach the CRD", () => {
  const meta = { description: 'A pool.', 'x-kubernetes-validations': [{ rule: 'self.a > 0' }] };
  expect(specOf(z.object({ a: z.int() }).meta(meta))).toMatchObject(meta);
});

test('parse drops a null field where the server does, and keeps it in free-form data', () => {
  const { apiVersion, kind, parse } = define({ spec: { size: z.int().default(1), values: z.any() } });
  const spec = { size: null, values: { keep: null } };
  expect(parse({ apiVersion, kind, metadata: { labels: null }, spec, status: null }).value).toEqual({
    apiVersion,
    kind,
    metadata: {},
    spec: { size: 1, values: { keep: null } },
  });
});

test.each([
  ['spec.name', { spec: { name: z.string().min(1).default('') } }],
  ['spec.name', { spec: { name: z.string().min(1).meta({ default: '' }) } }],
  ['spec.disk', { spec: { disk: z.object({ size: z.int() }).default({}) } }],
  ['spec.disks[].properties', { spec: { disks: z.array(z.object({ properties: z.int().min(1).prefault(0) })) } }],
  ['spec.both', { spec: { both: z.object({ a: z.int() }).and(z.record(z.string(), z.any())) } }],
  ['spec.worked', { spec: { worked: z.success(z.string()) } }],
  ['group', { group: 'k8s.io' }],
  ['group', { group: 'acme.k8s.io' }],
  ['group', { group: 'acme.kubernetes.io' }],
  ['group', { group: `${'a.'.repeat(124)}io` }],
  ['plural', { plural: 'Acmes' }],
  ['plural', { plural: 'acmetemplates' }],
  ['olderVersions', { olderVersions: ['a', 'b', 'c'].map((letter) => ({ version: letter.repeat(30), spec: {} })) }],
])('what the server would refuse at %s is named (%#)', (path, changes) => {
  expect(thrownBy(() => define(changes)).path).toBe(path);
});

test.each(
  Object.entries({
    AcmeInstances: 'acmeinstances',
    AcmeClass: 'acmeclasses',
    AcmeStatus: 'acmestatuses',
    AcmeProxy: 'acmeproxies',
    AcmeGateway: 'acmegateways',
    AcmeBatch: 'acmebatches',
    AcmeIndex: 'acmeindices',
    AcmeRepo: 'acmerepoes',
    AcmeShelf: 'acmeshelves',
    AcmeLambda: 'acmelambda',
    AcmeQuota: 'acmequotas',
    AcmeAlias: 'acmealias',
    Alias: 'aliases',
  }),
)('the Go controller looks for %s under %s', (kind, plural) => {
  const { crd } = define({ kind });
  expect([crd.metadata.name, checkInfraMachinePoolCrd(crd)]).toEqual([`${plural}.acme.example`, []]);
});

test("a plural of the provider's own is used, and the check says that Go would not find it", () => {
  const { crd, templateCrd } = define({ plural: 'acme-pools' });
  expect([crd, templateCrd].map(({ spec }) => spec.names.plural)).toEqual(['acme-pools', 'acmetemplates']);
  expect(checkInfraMachinePoolCrd(crd)).toMatchObject([{ rule: 'crd-name' }]);
});
