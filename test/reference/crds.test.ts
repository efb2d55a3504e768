import { expect, test } from 'vitest';
import { crdOf, KIND_VERSIONS, KINDS, readCrds, schemaOf } from '../support/arbitraries.js';
import { REFERENCE_CRDS } from '../support/shared.js';

const references = [REFERENCE_CRDS, `${REFERENCE_CRDS}/../more-crds`].flatMap(readCrds);
const referenceOf = (kind) => references.find((crd) => crd.spec.names.kind === kind);

/** The two fields that docs/reference/differences.md lists. */
const ADDED = { 'DockerMachinePool v1beta1': '.status.v1beta2', 'DockerMachinePool v1beta2': '.status.initialization' };

/** The reference spells the same limit in several ways. */
function respelled(rules) {
  return {
    // It has needless escapes and groups.
    pattern: rules.pattern?.replace(/[\\()]/g, ''),
    minLength: rules.minLength || undefined,
    minItems: rules.minItems || undefined,
    format: rules.format ?? (rules.type === 'integer' ? 'int64' : undefined),
    enum: rules.enum?.toSorted(),
    // The messages are our own.
    'x-kubernetes-validations': rules['x-kubernetes-validations']?.map(({ rule }) => rule),
  };
}

/** Each field's path, with what the schema says about it other than in prose. */
function rulesOf({ description: _, properties = {}, items, additionalProperties, required, ...rules }, path = '') {
  const children = [...Object.entries(properties), ['[]', items], ['{}', additionalProperties]];
  // One CRD says that an object needs `metadata`, which the server demands of all.
  const needed = required?.filter((key) => path || key !== 'metadata').toSorted();
  return [
    [path, { ...rules, ...respelled(rules), required: needed }],
    ...children.flatMap(([key, child]) => (child ? rulesOf(child, `${path}.${key}`) : [])),
  ];
}

function outlineOf({ metadata, spec }) {
  const versions = spec.versions.map(
    ({ name, served, storage, deprecated, subresources, additionalPrinterColumns }) => ({
      name,
      served,
      storage,
      deprecated,
      subresources: subresources ?? {},
      columns: additionalPrinterColumns.map(({ description: _, ...column }) => column),
    }),
  );
  return { name: metadata.name, names: spec.names, scope: spec.scope, versions };
}

test('there is a CRD for each of those of the reference', () => {
  expect(KINDS.toSorted()).toEqual(references.map((crd) => crd.spec.names.kind).toSorted());
});

test.each(KINDS)("%s has the reference's names, versions, subresources and columns", (kind) => {
  expect(outlineOf(crdOf(kind))).toEqual(outlineOf(referenceOf(kind)));
});

test.each(KIND_VERSIONS)("%s %s has every field, limit, default and rule of the reference's CRD", (kind, version) => {
  const added = ADDED[`${kind} ${version}`];
  const ours = rulesOf(schemaOf(crdOf(kind), version)).filter(([path]) => !(added && path.startsWith(added)));
  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(rulesOf(schemaOf(referenceOf(kind), version))));
});
