// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These are the variables of a manifest.
import { expect, test } from 'vitest';
import { examine } from '../../src/admission/examine.js';
import { formatPath } from '../../src/json/errors.js';
import { valueAt } from '../../src/json/path.js';
import { isIssue } from '../../src/json/remark.js';
import { placesIn, replacedAt } from '../support/arbitraries.js';
import { sweep } from '../support/depth.js';
import { down, merged } from '../support/objects.js';
import { CASES } from './cases/index.js';
import {
  classWith,
  cluster,
  clusterClass,
  controlPlane,
  dockerMachineTemplate,
  machineDeployment,
  variable,
} from './objects.js';

const X = '${X}';

const issuesOf = (object, options) =>
  examine(object, { ...options, hasPlaceholders: true })
    .verdicts.filter(isIssue)
    .map(({ at }) => formatPath(at));

/** The type of a variable's schema is no place for a variable. */
const isValue = (object, at) => typeof valueAt(object, at) !== 'object' && !/^(type|x-kubernetes-.*)$/.test(at.at(-1));

test('a variable in place of any one value of an allowed request is allowed', () => {
  const failures = [];
  for (const { name, object, old, objects } of sweep(
    CASES.filter(({ issues, warnings }) => issues.length === 0 && !warnings),
  )) {
    const earlier = object.kind.startsWith('DevMachinePool')
      ? []
      : [{ object: down(object), old: old && down(old), objects }];
    for (const request of [{ object, old, objects }, ...earlier]) {
      for (const at of placesIn(request).filter((place) => isValue(request, place) && place.includes('spec'))) {
        const changed = replacedAt(request, at, X);
        const issues = issuesOf(changed.object, changed);
        if (issues.length) failures.push(`${name}: ${formatPath(at)} gives ${issues}`);
      }
    }
  }
  expect(failures).toEqual([]);
});

const named = { clusterName: X, template: { spec: { clusterName: X } } };
const twoVariables = clusterClass({ variables: ['a', 'b'].map((name) => variable(name, { type: 'string' }, true)) });

test.each([
  ['spec.replicas', controlPlane({ version: X, replicas: 2 })],
  [
    'spec.replicas',
    merged(down(controlPlane({ replicas: 2 })), { spec: { machineTemplate: { nodeDrainTimeout: X } } }),
  ],
  ['spec.version', controlPlane({ version: 'v1.33', replicas: X })],
  ['spec.version', controlPlane({ version: '$${X}' })],
  ['spec.template.metadata.labels', machineDeployment({ ...named, selector: { matchLabels: { role: 'other' } } })],
  ['metadata.labels', machineDeployment(named, { labels: { a: X, b: 'two words' } })],
  ['spec.topology.variables', cluster({ variables: [{ name: 'a', value: X }] }), { objects: [twoVariables] }],
  [
    'spec.topology.variables[0].value.b',
    cluster({ variables: [{ name: 'x', value: { a: X, b: 1 } }] }),
    { objects: [classWith({ type: 'object', additionalProperties: { type: 'string' } })] },
  ],
  [
    'spec.kubernetesVersions',
    clusterClass({ kubernetesVersions: ['v1.34.0'] }),
    { old: clusterClass(), objects: [cluster({}, { labels: { a: X } })] },
  ],
  [
    'spec.template.spec',
    dockerMachineTemplate({ customImage: X, preLoadImages: ['a'] }),
    { old: dockerMachineTemplate({ customImage: X }) },
  ],
])('a variable elsewhere does not excuse %s (%#)', (path, object, options) => {
  expect(issuesOf(object, options)).toEqual([path]);
});

test('a version that is a variable may be among those of the class', () => {
  const [old, object] = [{}, { kubernetesVersions: ['v1.34.0'] }].map((spec) => clusterClass(spec));
  expect(issuesOf(object, { old, objects: [cluster({ version: X })] })).toEqual([]);
});

test('a version that is a variable gets no v', () => {
  expect(examine(controlPlane({ version: X }), { hasPlaceholders: true }).object.spec.version).toBe(X);
});

test('in an object that is no manifest, a variable is text like any other', () => {
  expect(examine(controlPlane({ version: X })).verdicts).toMatchObject([{ at: ['spec', 'version'] }]);
});
