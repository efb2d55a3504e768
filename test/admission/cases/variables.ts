import { BAD_LABELS, classWith, cluster, clusterClass, clusterWith, deploying, pooling, variable } from '../objects.js';
import { allowed, refused } from './case.js';

const SCHEMA = 'spec.variables[0].schema.openAPIV3Schema';
const VARIABLES = 'spec.topology.variables';
const VALUE = `${VARIABLES}[0].value`;
const RULES = 'x-kubernetes-validations';
const INT_OR_STRING = { 'x-kubernetes-int-or-string': true };
const OPEN = { 'x-kubernetes-preserve-unknown-fields': true };

const text = (more) => ({ type: 'string', ...more });
const integer = (more) => ({ type: 'integer', ...more });
const list = (items, more) => ({ type: 'array', items, ...more });
const object = (properties, more) => ({ type: 'object', properties, ...more });
const map = (additionalProperties, more) => ({ type: 'object', additionalProperties, ...more });
const ruled = (rule) => object({ a: text({ maxLength: 9 }) }, { [RULES]: [{ rule: 'has(self.a)', ...rule }] });

/** Schemas that a class cannot have, each with the place of its fault. */
const BAD_SCHEMAS = [
  ['.type', { description: 'a' }],
  ['.properties.a.type', object({ a: { type: 'text' } })],
  ['.properties.a.maximum', object({ a: { type: 'number', maximum: 1.5 } })],
  ['.additionalProperties', map(true)],
  ['.items', { type: 'array' }],
  ['.additionalProperties', object({ a: text() }, { additionalProperties: text() })],
  ['.x-kubernetes-preserve-unknown-fields', { ...INT_OR_STRING, ...OPEN }],
  ['.pattern', text({ pattern: '(?=a)' })],
  ['.anyOf[0].type', text({ anyOf: [text()] })],
  ['.not.default', text({ not: { default: 'a' } })],
  ['.default', integer({ default: '1' })],
  ['.default', text({ enum: ['a'], default: 'b' })],
  ['.items.default', list(integer({ maximum: 1, default: 2 }))],
  ['.default.b', object({ a: text() }, { default: { b: 'a' } })],
  ['.default.a', object({ a: text() }, { required: ['a'], default: {} })],
  ['.example', integer({ example: 'a' })],
  ['.enum[1]', text({ enum: ['a', 1] })],
  ['.properties.a.x-metadata.labels', object({ a: text({ 'x-metadata': BAD_LABELS }) })],
  [`.${RULES}[0].rule`, ruled({ rule: ' ' })],
  [`.${RULES}[0].message`, ruled({ message: ' ' })],
  [`.${RULES}[0].message`, ruled({ message: 'a\nb' })],
  [`.${RULES}[0].message`, ruled({ rule: 'true &&\ntrue' })],
  [`.${RULES}[0].messageExpression`, ruled({ messageExpression: ' ' })],
  [`.${RULES}[0].fieldPath`, ruled({ fieldPath: '.b' })],
  [`.items.${RULES}[0].reason`, list(ruled({ reason: 'Because' }), { maxItems: 1 })],
];

const named = (...names) => clusterClass({ variables: names.map((name) => variable(name, text())) });

const definitions = [
  ...['builtin', 'a.b'].map((name) => refused(`a variable named ${name}`, 'spec.variables[0].name', named(name))),
  refused('a variable twice', 'spec.variables[1].name', named('a', 'a')),
  refused(
    'a bad label on a variable',
    'spec.variables[0].deprecatedV1Beta1Metadata.labels',
    clusterClass({ variables: [{ ...variable('a', text()), deprecatedV1Beta1Metadata: BAD_LABELS }] }),
  ),
  ...BAD_SCHEMAS.map(([at, schema]) => refused(`the schema ${JSON.stringify(schema)}`, SCHEMA + at, classWith(schema))),
  allowed('both types of an integer or string', classWith({ ...INT_OR_STRING, anyOf: [integer(), text()] })),
  allowed('a CEL rule', classWith(ruled({ fieldPath: '.a' })), { unchecked: [`${SCHEMA}.${RULES}`] }),
];

/** A schema, a value that fits, one that does not, and the place of its fault. */
const VALUES = [
  [text(), '1', 1],
  [integer(), 1, 1.5],
  [{ type: 'number' }, 1.5, '1.5'],
  [{ type: 'boolean' }, false, 'false'],
  [INT_OR_STRING, '25%', true],
  [text({ enum: ['a', 'b'] }), 'b', 'c'],
  [text({ minLength: 2 }), 'ab', '🌍'],
  [text({ maxLength: 1 }), '🌍', 'ab'],
  [text({ pattern: '(?i)^[[:alpha:]]+\\z' }), 'Ab', 'a1'],
  [integer({ minimum: 1 }), 1, 0],
  [integer({ maximum: 1 }), 1, 2],
  [integer({ minimum: 1, exclusiveMinimum: true }), 2, 1],
  [integer({ maximum: 1, exclusiveMaximum: true }), 0, 1],
  [integer({ format: 'int32' }), 2 ** 31 - 1, 2 ** 31],
  [{ type: 'number', format: 'float' }, 3e38, 4e38],
  [list(text()), ['a'], ['a', 1], '[1]'],
  [list(text(), { minItems: 1 }), ['a'], []],
  [list(text(), { maxItems: 1 }), ['a'], ['a', 'b']],
  [list(text(), { uniqueItems: true }), ['a', 'b'], ['a', 'a']],
  [object({ a: text() }, { required: ['a'] }), { a: '' }, {}, '.a'],
  [object({ a: text() }), {}, { b: 'a' }, '.b'],
  [object({ a: text() }, OPEN), { b: { c: 1 } }, { a: 1 }, '.a'],
  [map(integer()), { a: 1 }, { a: 'b' }, '.a'],
  [map(integer(), { minProperties: 1 }), { a: 1 }, {}],
  [map(integer(), { maxProperties: 1 }), { a: 1 }, { a: 1, b: 2 }],
  [integer({ allOf: [{ minimum: 1 }, { maximum: 2 }] }), 2, 3],
  [integer({ anyOf: [{ minimum: 5 }, { maximum: 2 }] }), 2, 3],
  [integer({ oneOf: [{ minimum: 2 }, { maximum: 2 }] }), 3, 2],
  [integer({ not: { enum: [1] } }), 2, 1],
];

/** A text in each format, and one that is not. */
export const FORMATS = {
  bsonobjectid: ['507f1f77bcf86cd799439011', '507f'],
  byte: ['Y2E=', 'Y2E'],
  cidr: ['10.0.0.0/8', '10.0.0.0'],
  creditcard: ['4111 1111 1111 1111', '4111 1111 1111 1112'],
  date: ['2024-02-29', '2025-02-29'],
  'date-time': ['2026-07-01T12:00:00Z', '2026-07-01T12:00:00'],
  duration: ['3 days', 'soon'],
  email: ['a@example.com', 'example.com'],
  hexcolor: ['#fff', '#ffff'],
  hostname: ['a-1.example.com', '-a.example.com'],
  ipv4: ['10.0.0.1', '10.0.0.256'],
  ipv6: ['fd00::1', '10.0.0.1'],
  isbn: ['0321751043', '0321751044'],
  isbn10: ['0-321-75104-3', '9780321751041'],
  isbn13: ['978-0321751041', '0321751043'],
  'k8s-long-name': ['a.b', 'a_b'],
  'k8s-short-name': ['a-b', 'a.b'],
  mac: ['00:00:5e:00:53:01', '00:00:5e:00:53'],
  rgbcolor: ['rgb(0, 128,255)', 'rgb(0,0,256)'],
  ssn: ['111-11-1111', '111-11-111'],
  uri: ['https://example.com/a?b', 'example.com'],
  uuid: ['9e3779b1-4b1c-4e7a-9d2f-00009e3779b1', '9e3779b1'],
  uuid3: ['9e3779b1-4b1c-3e7a-9d2f-00009e3779b1', '9e3779b1-4b1c-4e7a-9d2f-00009e3779b1'],
  uuid4: ['9e3779b1-4b1c-4e7a-9d2f-00009e3779b1', '9e3779b1-4b1c-4e7a-1d2f-00009e3779b1'],
  uuid5: ['9e3779b1-4b1c-5e7a-9d2f-00009e3779b1', '9e3779b1-4b1c-4e7a-9d2f-00009e3779b1'],
};

const under = (schema, required) => ({ objects: [classWith(schema, required)] });

const values = [...VALUES, ...Object.entries(FORMATS).map(([format, texts]) => [text({ format }), ...texts])].flatMap(
  ([schema, good, bad, at = '']) => [
    allowed(`${JSON.stringify(good)} as ${JSON.stringify(schema)}`, clusterWith(good), {
      ...under(schema),
      isUnchanged: true,
      unchecked: [],
    }),
    refused(`${JSON.stringify(bad)} as ${JSON.stringify(schema)}`, VALUE + at, clusterWith(bad), under(schema)),
  ],
);

const zoned = object({ zone: text({ default: 'a' }), size: integer() });
const set = (value) => ({ variables: [{ name: 'x', value }] });
const overriding = (value, name = 'x') => ({ variables: { overrides: [{ name, value }] } });
const topology = (fields) => ({ spec: { topology: fields } });
const PARTS = [
  ['spec.topology.controlPlane', (controlPlane) => ({ controlPlane })],
  ['spec.topology.workers.machineDeployments[0]', deploying],
  ['spec.topology.workers.machinePools[0]', pooling],
];

const settings = [
  refused('a required variable left out', VARIABLES, cluster(), under(text(), true)),
  refused(
    'a required variable that is only overridden',
    VARIABLES,
    cluster(deploying(overriding('a'))),
    under(text(), true),
  ),
  refused('an unknown variable', `${VARIABLES}[0].name`, clusterWith('a'), { objects: [clusterClass()] }),
  refused(
    'a variable twice',
    `${VARIABLES}[1]`,
    cluster({ variables: Array(2).fill({ name: 'x', value: 'a' }) }),
    under(text()),
  ),
  allowed('gets a required variable from its default', cluster(), {
    ...under(integer({ default: 0 }), true),
    defaults: topology(set(0)),
  }),
  allowed('gets defaults in the order of their names', cluster(set('a')), {
    objects: [clusterClass({ variables: ['z', 'x', 'b'].map((name) => variable(name, text({ default: name }))) })],
    defaults: topology({
      variables: [
        { name: 'x', value: 'a' },
        { name: 'b', value: 'b' },
        { name: 'z', value: 'z' },
      ],
    }),
  }),
  allowed('gets no object for the defaults of its fields', cluster(), { ...under(zoned), isUnchanged: true }),
  allowed('gets defaults inside a default', cluster(), {
    ...under({ ...zoned, default: {} }),
    defaults: topology(set({ zone: 'a' })),
  }),
  allowed('gets defaults in items', clusterWith([{ size: 1 }, { zone: '' }]), {
    ...under(list(zoned)),
    defaults: topology(set([{ size: 1, zone: 'a' }, { zone: '' }])),
  }),
  allowed('gets defaults in a map, and for null', clusterWith({ a: { zone: null } }), {
    ...under(map(zoned)),
    defaults: topology(set({ a: { zone: 'a' } })),
  }),
  refused('null without a default', `${VALUE}.size`, clusterWith({ size: null }), under(zoned)),
  allowed('a value under a CEL rule', clusterWith({ a: 'b' }), { ...under(ruled()), unchecked: [VALUE] }),
  allowed('a list where a format is asked for', clusterWith(['10.0.0.0/8']), {
    ...under(text({ format: 'cidr' })),
    warnings: [VALUE],
  }),
  refused('a number where a format is asked for', VALUE, clusterWith(1), under(text({ format: 'cidr' }))),
  allowed('an unknown format', clusterWith('a'), { ...under(text({ format: 'colour' })), unchecked: [] }),
  ...PARTS.flatMap(([at, part]) => [
    allowed(`gets defaults in an override at ${at}`, cluster(part(overriding({}))), {
      ...under(zoned),
      defaults: topology(part(overriding({ zone: 'a' }))),
    }),
    refused(
      `a bad override at ${at}`,
      `${at}.variables.overrides[0].value`,
      cluster(part(overriding(1))),
      under(zoned),
    ),
    refused(
      `an unknown override at ${at}`,
      `${at}.variables.overrides[0].name`,
      cluster(part(overriding(1, 'y'))),
      under(zoned),
    ),
  ]),
];

export const variableCases = [...definitions, ...values, ...settings];
