// Holds the rules against the schemas, so that a new field cannot be forgotten.
import { describe, expect, test } from 'vitest';
import { fieldMoves, locateField } from '../../src/conversion/field-moves.js';
import { CONVERSIONS } from '../../src/kinds/conversions.js';
import { crdOf, schemaOf } from '../support/arbitraries.js';
import { issuesOf } from '../support/assert.js';
import { up } from '../support/objects.js';
import { CONVERTIBLE } from './kinds.js';

function fieldsIn(schema, path = [], isRequired = false) {
  const properties = Object.entries(schema.properties ?? {});
  return [
    { path, name: path.join('.'), schema, isRequired },
    ...properties.flatMap(([key, field]) => fieldsIn(field, [...path, key], schema.required?.includes(key))),
    ...(schema.items ? fieldsIn(schema.items, [...path, '[]'], true) : []),
  ];
}

const isAtOrBelow = (name, parent) => `${name}.`.startsWith(`${parent}.`);

/** The fields of each version that the rules do not account for. */
function uncovered(kind, oldSchema, newSchema) {
  const [oldFields, newFields] = [fieldsIn(oldSchema), fieldsIn(newSchema)];
  const newTypes = new Map(newFields.map(({ name, schema }) => [name, schema.type]));
  const reached = new Set();
  const lost = oldFields.filter(({ path, schema }) => {
    const { to, move, rest, changesBelow } = locateField(kind, path);
    if (!to || (move?.codec && rest.length)) return false;
    const name = to.join('.');
    reached.add(name);
    // An object that only wraps moved fields needs no place, since each of its fields is judged.
    return move?.codec ? !newTypes.has(name) : newTypes.get(name) !== schema.type && !changesBelow;
  });
  const covered = [
    ...fieldMoves(kind).flatMap(({ to, codec }) => (codec ? [to] : [])),
    ...CONVERSIONS[kind].steps.moves.flatMap(({ from, to }) => (from ? [] : [to])),
  ].map((keys) => keys.join('.'));
  const isLeaf = ({ schema }) => !schema.properties && !schema.items;
  const unreached = newFields.filter(
    (field) => isLeaf(field) && !reached.has(field.name) && !covered.some((parent) => isAtOrBelow(field.name, parent)),
  );
  return [...lost.map(({ name }) => `v1beta1 ${name}`), ...unreached.map(({ name }) => `v1beta2 ${name}`)];
}

const ZEROS = { string: '', integer: 0, array: [], object: {} };
const objectWith = ([key, ...rest], value) => {
  if (key === undefined) return value;
  return key === '[]' ? [objectWith(rest, value)] : { [key]: objectWith(rest, value) };
};
const refusesZero = ({ minLength, minItems, minProperties, minimum, required, pattern, format, enum: values }) =>
  Boolean(
    minLength || minItems || minProperties || minimum > 0 || required || pattern || values || format === 'date-time',
  );

describe.each(CONVERTIBLE)('%s', (kind) => {
  const crd = crdOf(kind);
  const [oldSchema, newSchema] = [schemaOf(crd, 'v1beta1'), schemaOf(crd, 'v1beta2')];

  test('each field is common to both versions, or covered by a rule', () => {
    expect(uncovered(kind, oldSchema, newSchema)).toEqual([]);
  });

  test('no optional zero or empty value that v1beta1 stores is refused after going up', () => {
    const required = new Set(fieldsIn(newSchema).flatMap(({ name, isRequired }) => (isRequired ? name : [])));
    const refused = fieldsIn(oldSchema)
      .filter(({ path, schema }) => /^(spec|status)$/.test(path[0]) && schema.type in ZEROS && !refusesZero(schema))
      .filter(({ path }) => locateField(kind, path).move?.codec !== 'duration')
      .flatMap(({ path, schema }) => {
        const converted = up({
          apiVersion: `${crd.spec.group}/v1beta1`,
          kind,
          ...objectWith(path, ZEROS[schema.type]),
        });
        return issuesOf(converted).filter(
          (issue) => issue.code !== 'Required' && !required.has(issue.path.replaceAll('[0]', '.[]')),
        );
      });
    expect(refused).toEqual([]);
  });
});

test('the check finds a field that one version lacks, or has with another type', () => {
  const schemaWith = (properties) => ({ type: 'object', properties: { spec: { type: 'object', properties } } });
  const [text, number] = [{ type: 'string' }, { type: 'integer' }];
  expect(uncovered('Machine', schemaWith({ a: text, b: text }), schemaWith({ b: number, c: text }))).toEqual([
    'v1beta1 spec.a',
    'v1beta1 spec.b',
    'v1beta2 spec.c',
  ]);
});

test.each([
  ['MachineDeployment', 'spec.strategy.rollingUpdate.maxSurge', 'spec.rollout.strategy.rollingUpdate.maxSurge'],
  ['MachineDeployment', 'spec.strategy.rollingUpdate.deletePolicy', 'spec.deletion.order'],
  ['MachineDeployment', 'spec.replicas', 'spec.replicas'],
  ['KubeadmConfig', 'spec.clusterConfiguration.networking.podSubnet', undefined],
  [
    'Cluster',
    'spec.topology.workers.machineDeployments.2.machineHealthCheck.unhealthyConditions.1.timeout',
    'spec.topology.workers.machineDeployments.2.healthCheck.checks.unhealthyNodeConditions.1.timeoutSeconds',
  ],
])('in a %s, %s goes to %s', (kind, from, to) => {
  const path = from.split('.').map((key) => (/\d/.test(key) ? Number(key) : key));
  expect(locateField(kind, path).to?.join('.')).toBe(to);
});
