// Generated trees, judged by the real kustomize. TREES=2000 SEED=2 takes it further.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { meaningOf } from '../../src/changes/meaning.js';
import { ownKindOf } from '../../src/kinds/table.js';
import { buildAll, foldersToBuild } from '../../src/manifests/build/build-all.js';
import { valueOfNode } from '../../src/manifests/build/node.js';
import { readRepository, sourceFile } from '../../src/manifests/read/repository.js';
import { parse } from '../../src/parse/index.js';
import { migrateTree } from '../support/manifest-text.js';
import { build } from './kustomize/build.js';
import { treeOf } from './kustomize/trees.js';

const TREES = Number(process.env.TREES ?? 60);
const FIRST_SEED = Number(process.env.SEED ?? 1) * 1_000_000;
const BATCH = 20;

const nameOf = ({ kind, metadata }) => `${kind} ${metadata.namespace ?? ''}/${metadata.name}`;
const byName = (objects) => Object.fromEntries(objects.map((object) => [nameOf(object), object]));
const isOld = (object) => ownKindOf(object) !== undefined && object.apiVersion.endsWith('/v1beta1');
const faultCountOf = (object) => parse(object, { strict: true }).issues?.length ?? 0;

/** What our model of kustomize builds of each overlay. Nothing if it expects a failure. */
function modelled({ files, overlays }) {
  const repository = readRepository(Object.entries(files).map(([path, text]) => sourceFile({ path, text })));
  const { builds } = buildAll(repository, foldersToBuild(repository));
  return overlays.map((folder) => {
    const { faults, resources } = builds.find(({ name }) => name === `${folder}/kustomization.yaml`);
    return faults.size > 0 ? undefined : resources.map(({ node }) => valueOfNode(node));
  });
}

/** Each overlay of the trees as a job, with what kustomize builds of it. */
function built(jobs) {
  const results = build(jobs);
  return jobs.map((job, index) => ({ ...job, objects: results[index] }));
}

/** A migration adds the type that v1beta1 gave a strategy by default. */
const senseOf = (object) =>
  JSON.stringify(meaningOf(object), (key, value) => {
    if (key === 'strategy')
      return isDeepStrictEqual(value, { type: 'RollingUpdate' })
        ? undefined
        : { ...value, type: value.type ?? 'RollingUpdate' };
    return value;
  });

function faultsOf(before, after, isDone) {
  if (typeof after === 'string') return [`no longer builds: ${after}`];
  const [old, now] = [byName(before), byName(after)];
  return Object.keys({ ...old, ...now }).flatMap((name) => {
    const [a, b] = [old[name], now[name]];
    if (isDeepStrictEqual(a, b)) return isDone && isOld(b) ? `${name} is left without a word` : [];
    if (!a || !b || !isOld(a) || isOld(b)) return `${name} has changed`;
    if (faultCountOf(b) > faultCountOf(a)) return `${name} is invalid`;
    return isDeepStrictEqual(JSON.parse(senseOf(a)), JSON.parse(senseOf(b))) ? [] : `${name} means something else`;
  });
}

function* batchesOfTrees() {
  for (let seed = FIRST_SEED; ; seed += BATCH) {
    const trees = Array.from({ length: BATCH }, (_, index) => ({ seed: seed + index, ...treeOf(seed + index) }));
    yield trees.filter(({ files }) => /Kubeadm|Machine[DH]|Cluster/.test(files['base/objects.yaml']));
  }
}

const jobsOf = (tree, files) => tree.overlays.map((folder) => ({ tree, files, folder }));

test('a migrated tree builds what it built before, and what is left has a finding', { timeout: 0 }, () => {
  const count = { trees: 0, migrated: 0, objects: 0, objectsMigrated: 0 };
  const faults = [];
  for (const batch of batchesOfTrees()) {
    // A setting can be wrong for its base. Most such trees are known without a run that would fail.
    const before = built(
      batch.filter((tree) => modelled(tree).every(Boolean)).flatMap((tree) => jobsOf(tree, tree.files)),
    );
    const broken = new Set(before.filter(({ objects }) => typeof objects === 'string').map(({ tree }) => tree));
    const trees = [...new Set(before.map(({ tree }) => tree))]
      .filter((tree) => !broken.has(tree))
      .slice(0, TREES - count.trees);
    const results = new Map(trees.map((tree) => [tree, migrateTree(tree.files)]));
    for (const { tree, folder, objects } of built(trees.flatMap((tree) => jobsOf(tree, results.get(tree).tree)))) {
      const old = before.find((job) => job.tree === tree && job.folder === folder).objects;
      const found = faultsOf(old, objects, results.get(tree).left.length === 0);
      faults.push(...found.map((fault) => `seed ${tree.seed}, ${folder}: ${fault}`));
      count.objects += old.filter(isOld).length;
      if (found.length === 0) count.objectsMigrated += old.filter(isOld).length - objects.filter(isOld).length;
    }
    for (const [{ seed }, { tree, left }] of results) {
      if (!isDeepStrictEqual(migrateTree(tree).tree, tree)) faults.push(`seed ${seed}: a second run changes it`);
      count.trees++;
      if (left.length === 0) count.migrated++;
    }
    if (count.trees >= TREES) break;
  }
  console.log(
    `${count.migrated} of ${count.trees} trees and ${count.objectsMigrated} of ${count.objects} objects migrated`,
  );
  expect(faults).toEqual([]);
  expect(count.migrated).toBeGreaterThan(count.trees / 2);
});

test('the model builds what kustomize builds', { timeout: 0 }, () => {
  const batches = batchesOfTrees();
  for (let count = 0; count < TREES / 4; count += BATCH) {
    // The model does not follow this transformer, and says so.
    const trees = batches.next().value.filter(({ files }) => !Object.values(files).join().includes('ValueAdd'));
    const jobs = trees.flatMap((tree) =>
      modelled(tree).map((model, index) => ({ ...jobsOf(tree, tree.files)[index], model, isAlone: !model })),
    );
    for (const { tree, folder, model, objects } of built(jobs)) {
      if (typeof objects === 'string') continue;
      // An empty text that is copied into a new field comes out as either of these, alike in both versions.
      if (objects.some(({ data }) => data?.copy === '' || data?.copy === null)) continue;
      expect.soft(model && byName(model), `seed ${tree.seed}, ${folder}`).toEqual(byName(objects));
    }
  }
});
