import { expect, test } from 'vitest';
import { crdOf, KIND_VERSIONS, readCrds, schemaOf } from '../support/arbitraries.js';
import { REFERENCE_CRDS } from '../support/shared.js';

const references = readCrds(REFERENCE_CRDS);

/** The two fields that docs/differences.md lists. */
const ADDED = { 'DockerMachinePool v1beta1': '.status.v1beta2', 'DockerMachinePool v1beta2': '.status.initialization' };

/** Each field's path, with what the schema says about it other than in prose. */
function rulesOf({ description: _, properties = {}, items, additionalProperties, required, ...rules }, path = '') {
  const children = Object.entries({ ...properties, '[]': items, '{}': additionalProperties }).filter(
    ([, child]) => child,
  );
  // The reference spells one pattern in several ways, with needless escapes and groups.
  const respelled = { pattern: rules.pattern?.replace(/[\\()]/g, ''), minLength: rules.minLength || undefined };
  return [
    [path, { ...rules, ...respelled, required: required?.toSorted(), enum: rules.enum?.toSorted() }],
    ...children.flatMap(([key, child]) => rulesOf(child, `${path}.${key}`)),
  ];
}

test.each(KIND_VERSIONS)("%s %s has every field and limit of the reference's CRD", (kind, version) => {
  const reference = references.find((crd) => crd.spec.names.kind === kind);
  const added = ADDED[`${kind} ${version}`];
  const ours = rulesOf(schemaOf(crdOf(kind), version)).filter(([path]) => !(added && path.startsWith(added)));
  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(rulesOf(schemaOf(reference, version))));

  const outline = ({ metadata, spec }) => [
    metadata.name,
    spec.names,
    spec.versions.find(({ name }) => name === version).subresources ?? {},
  ];
  expect(outline(crdOf(kind))).toEqual(outline(reference));
});
