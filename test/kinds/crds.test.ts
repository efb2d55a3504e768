// test:reference holds the files in schemas/crds to Cluster API's. This holds the source to those files.
import { expect, test } from 'vitest';
import { toCrdSchema } from '../../src/contract/crd-schema.js';
import { schemaOf as zodSchemaOf } from '../../src/parse/schemas.js';
import { crdOf, KIND_VERSIONS, schemaOf } from '../support/arbitraries.js';

/** The generator adds the descriptions, and picks the format of an integer by its limits. */
const isAdded = (key, value) =>
  (key === 'description' && typeof value === 'string') || (key === 'format' && /^int\d+$/.test(value));

const rulesOf = (schema) =>
  JSON.parse(JSON.stringify(schema, (key, value) => (isAdded(key, value) ? undefined : value)));

test.each(KIND_VERSIONS)('the schema of a %s in %s has the fields and limits of its CRD', (kind, version) => {
  const ours = rulesOf(toCrdSchema(zodSchemaOf(kind, version)));
  expect(ours, 'if the change is meant, run `npm run schemas`').toEqual(rulesOf(schemaOf(crdOf(kind), version)));
});
