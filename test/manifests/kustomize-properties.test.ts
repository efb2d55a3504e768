// What holds for generated trees without kustomize at hand. test/tools has kustomize judge the same trees.
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { runsOf } from '../support/depth.js';
import { migrateTree } from '../support/manifest-text.js';
import { diceOf } from '../tools/kustomize/dice.js';
import { treeOf } from '../tools/kustomize/trees.js';

const SEEDS = Array.from({ length: runsOf(60) }, (_, seed) => seed);
const WRONG_VALUES = [null, '', 'a(', 7, true, [], [null], {}, { kind: [] }, '../base', '.', '{'];

test('a second run changes nothing, and finds nothing in a tree that was done', () => {
  for (const seed of SEEDS) {
    const first = migrateTree(treeOf(seed).files);
    const second = migrateTree(first.tree);
    expect(second.tree, `seed ${seed}`).toEqual(first.tree);
    expect(second.left.length > 0, `seed ${seed}`).toBe(first.left.length > 0);
  }
});

function spoiled(dice, value) {
  if (dice.chance(8)) return dice.pick(WRONG_VALUES);
  if (Array.isArray(value)) return value.map((item) => spoiled(dice, item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, spoiled(dice, member)]));
}

test('whatever the settings hold, an object is migrated or has a finding', () => {
  for (const seed of SEEDS) {
    const dice = diceOf(-1 - seed);
    const files = Object.entries(treeOf(seed).files).map(([path, text]) => [
      path,
      path === 'base/objects.yaml' ? text : stringify(spoiled(dice, parse(text))),
    ]);
    const { tree, left } = migrateTree(Object.fromEntries(files));
    const isOld = /^(\{")?apiVersion"?: ?"?(bootstrap\.|controlplane\.)?cluster\.x-k8s\.io\/v1beta1/m;
    if (isOld.test(tree['base/objects.yaml'])) expect(left, `seed ${seed}`).not.toEqual([]);
  }
});
