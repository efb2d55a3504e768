import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert } from '../../src/conversion/index.js';
import { kustomizeTrees } from '../support/kustomize-trees.js';
import { migrateTree, valuesOf } from '../support/manifest-text.js';
import { run, scratchFolder } from '../support/run.js';
import { findProgram } from './processes.js';

const scratch = scratchFolder();

/** The objects that `kubectl kustomize` builds, or its complaint. */
function build(tree) {
  const root = mkdtempSync(join(scratch, 'tree-'));
  for (const [path, text] of Object.entries(tree)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const { status, stdout, stderr } = run(findProgram('kubectl'), ['kustomize', join(root, 'top')]);
  return status === 0 ? valuesOf(stdout) : stderr;
}

function expected(object) {
  if (object.kind === 'ConfigMap') return object;
  const converted = structuredClone(convert(object, 'v1beta2'));
  if (converted.spec.rollout?.strategy) converted.spec.rollout.strategy.type ??= 'RollingUpdate';
  return converted;
}

test('a migrated tree builds the conversion of what the old tree built, or has a manual finding', () => {
  const count = { migrated: 0, manual: 0 };
  fc.assert(
    fc.property(kustomizeTrees, (old) => {
      const before = build(old);
      // A patch can be wrong for its base, as when it removes what is not there.
      fc.pre(typeof before !== 'string');
      const { tree, left } = migrateTree(old);
      count[left.length > 0 ? 'manual' : 'migrated']++;
      const after = build(tree);
      // What is left must still build as it did.
      const isLeft = (index) => left.length > 0 && after[index].apiVersion === before[index].apiVersion;
      expect(after).toEqual(before.map((object, index) => (isLeft(index) ? object : expected(object))));
      expect(migrateTree(tree).tree).toEqual(tree);
      expect(migrateTree(tree).left.length).toBe(left.length);
    }),
    { numRuns: Number(process.env.RUNS ?? 30), endOnFailure: true },
  );
  expect(count.migrated).toBeGreaterThan(2 * count.manual);
});
