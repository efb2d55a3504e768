import { checkInfraMachinePoolCrd } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { writeRelease } from '../support/example-release.js';
import { scratchFolder } from '../support/run.js';

const out = scratchFolder();

test('the example provider writes what installs it', () => {
  const { components, metadata } = writeRelease(out);
  const crds = components.filter(({ spec }) => /^Acme(ScalingGroup|MachinePool)/.test(spec?.names?.kind));
  expect(crds.map(checkInfraMachinePoolCrd)).toEqual([[], [], [], []]);
  expect(metadata.releaseSeries).toEqual([{ major: 0, minor: 1, contract: 'v1beta2' }]);
});
