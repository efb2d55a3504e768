import { checkInfraMachinePoolCrd, convert, parse, referenceVersionsFromCrds } from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { KINDS } from '../support/arbitraries.js';
import { BREAKS, broken } from '../support/contract-breaks.js';
import { run, START } from '../support/run.js';
import { readJsonFiles } from '../support/shared.js';

describe.each(readJsonFiles('real/crds'))('%s', (_, crd) => {
  const [version] = Object.values(referenceVersionsFromCrds([crd]));

  test('has no error', () => {
    expect(checkInfraMachinePoolCrd(crd).filter(({ level }) => level === 'error')).toEqual([]);
  });

  test.each(BREAKS)('gives %s when that is broken', (rule, level, change) => {
    expect(checkInfraMachinePoolCrd(broken(crd, version, change))).toContainEqual(
      expect.objectContaining({ rule, level }),
    );
  });
});

test('the main job converts each real object, passes other kinds through, and names the three that are broken', () => {
  const BROKEN = {
    'machine-v1alpha3-argocd-01.json': 'apiVersion',
    'machinepool-v1beta1-capoci-05.json': 'spec.replicas',
    'machinepool-v1beta2-kubectl-gs-01.json': 'spec',
  };
  const files = readJsonFiles('real/objects');
  const env = { ...process.env, INIT_CWD: process.cwd() };
  const { status, stdout, stderr } = run(process.execPath, [...START, ...files.map(([file]) => file)], {
    env,
  });

  const errors = Array.from(stderr.matchAll(/([\w-]+\.json):\d+: .*: error: ([\w.]+):/g), ([, file, path]) => [
    file,
    path,
  ]);
  expect([status, errors]).toEqual([1, Object.entries(BROKEN)]);
  const expected = files
    .filter(([file]) => !(file.split('/').at(-1) in BROKEN))
    .map(([, object]) => (KINDS.includes(object.kind) ? convert(parse(object).value, 'v1beta2') : object));
  expect(parseAllDocuments(stdout).map((document) => document.toJS())).toEqual(expected);
});
