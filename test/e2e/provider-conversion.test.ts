import { expect, test } from 'vitest';
import { AcmeMachinePoolInTwoVersions } from '../../docs/examples/provider/conversion.js';
import { condition } from '../support/objects.js';
import { inVersion } from './client.js';
import { useCluster } from './cluster.js';

const { apiVersion, kind, crd, templateCrd } = AcmeMachinePoolInTwoVersions;
const cluster = useCluster([crd, templateCrd]);

const metadata = { name: 'workers', namespace: 'default' };
const spec = { image: 'base-1', spot: true };
const editAsOlder = (object) => cluster.api.merge(inVersion(object, 'v1alpha1'), { metadata: { labels: { a: 'b' } } });

test("a client of the pool's older version sees the older layout, and its edit drops nothing", async () => {
  const status = { conditions: [condition('Ready', 'True')], deprecated: { v1beta1: { failureMessage: 'no quota' } } };
  const pool = await cluster.api.create({ apiVersion, kind, metadata, spec, status });
  const older = await editAsOlder(pool);
  expect(older.spec).toEqual({ image: 'base-1' });
  expect(older.status).toMatchObject({ failureMessage: 'no quota', v1beta2: { conditions: status.conditions } });
  expect(await cluster.api.get(pool)).toMatchObject({ spec, status });
});

test('the template converts too', async () => {
  const template = { apiVersion, kind: `${kind}Template`, metadata, spec: { template: { spec } } };
  expect((await editAsOlder(await cluster.api.create(template))).spec.template.spec).toEqual({ image: 'base-1' });
  expect((await cluster.api.get(template)).spec).toEqual(template.spec);
});
