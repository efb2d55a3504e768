import { expect, test } from 'vitest';
import { admit } from '../../src/admission/index.js';
import { sampleClusters } from '../../src/changes/sample-clusters.js';
import { sampleValues } from '../../src/changes/samples/sample-values.js';
import { add, classWith, fromVariable, patch } from '../manifests/classes/fixture.js';

const valuesOf = (clusters, name) =>
  clusters.map(({ spec }) => spec.topology.variables?.find((one) => one.name === name)?.value);

test('the Clusters are valid, and vary what the patches read and nothing else', () => {
  const enabledIf = '{{ and (eq .word "west") (semverCompare "<1.30" .builtin.cluster.topology.version) }}';
  const [clusterClass] = classWith([
    patch([fromVariable('bootCommands', 'commands')]),
    patch([add('verbosity', 1)], { enabledIf }),
  ]);
  const clusters = sampleClusters(clusterClass);
  expect(clusters.flatMap((cluster) => admit(cluster, { objects: [clusterClass] }).issues)).toEqual([]);
  expect(valuesOf(clusters, 'word')).toEqual(expect.arrayContaining([undefined, '', 'west']));
  expect(valuesOf(clusters, 'commands')).toEqual(expect.arrayContaining([undefined, [], ['sample', 'sample1']]));
  expect(new Set(valuesOf(clusters, 'files'))).toEqual(new Set([undefined]));
  expect(clusters.map(({ spec }) => spec.topology.version)).toEqual(
    expect.arrayContaining(['v1.29.0', 'v1.30.0', 'v1.31.0']),
  );
});

test.each([
  [{ type: 'string', minLength: 8 }, ['samplexx']],
  [{ type: 'string', enum: ['a', 'b'] }, ['a', 'b']],
  [{ type: 'string', format: 'ipv4', example: '10.0.0.1' }, ['10.0.0.1', '192.0.2.1']],
  [{ type: 'integer', minimum: 1 }, [2, 1]],
  [{ type: 'array', items: { type: 'boolean' }, minItems: 1, maxItems: 1 }, [[true], [false]]],
  [{ type: 'object', properties: { on: { type: 'boolean' } } }, [{ on: true }, {}, { on: false }]],
  [{ type: 'object', properties: { disks: { type: 'object', required: ['undeclared'] } } }, [{}]],
])('the values for %j keep to it', (schema, values) => {
  expect(sampleValues(schema, [])).toEqual(values);
});
