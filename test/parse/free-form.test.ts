import { parse } from 'cluster-api-ts/parse';
import { expect, test } from 'vitest';
import { frozen } from '../support/assert.js';
import { CLUSTER } from '../support/objects.js';

test('a null inside a free-form value stays, as on the server, while one outside goes', () => {
  const variables = [{ name: 'a', value: { proxy: null, list: [{ port: null }] } }];
  const topology = { classRef: { name: 'a' }, version: 'v1.34.1', variables };
  const cluster = { apiVersion: `${CLUSTER}/v1beta2`, kind: 'Cluster', metadata: {}, spec: { topology } };
  const given = frozen({ ...cluster, spec: { topology, paused: null } });
  expect(parse(given).value).toStrictEqual(cluster);
  expect(parse({ ...cluster, kind: 'ClusterList', items: [given] }).value.items).toStrictEqual([cluster]);
});
