// For every setting of a generated chart's values, Helm must print the conversion of what it printed before the
// migration. RUNS and SEED choose the charts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { migrateManifests } from 'cluster-api-ts/manifests';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withoutNulls } from '../../src/manifests/helm/read/values.js';
import { upgrade } from '../../src/manifests/objects/upgrade.js';
import { generateChart } from '../manifests/helm/generate.js';
import { outputOf, scratchFolder } from '../support/run.js';

const [SEED, RUNS] = [Number(process.env.SEED ?? 1), Number(process.env.RUNS ?? 20)];
const cwd = scratchFolder();

/** The objects for each setting. A parent chart has the chart once for each, so that Helm runs once. */
function objectsOf({ name, settings }, files) {
  const dependencies = settings.map((_, index) => ({ name, version: '1.0.0', alias: `setting${index}` }));
  const values = Object.fromEntries(settings.map((setting, index) => [`setting${index}`, setting]));
  for (const { path, text } of [
    { path: 'Chart.yaml', text: JSON.stringify({ apiVersion: 'v2', name: 'all', version: '1.0.0', dependencies }) },
    { path: 'values.yaml', text: JSON.stringify(values) },
    ...files.map((file) => ({ ...file, path: `charts/${name}/${file.path}` })),
  ]) {
    mkdirSync(dirname(join(cwd, name, path)), { recursive: true });
    writeFileSync(join(cwd, name, path), text);
  }
  return outputOf('helm', ['template', name], { cwd })
    .split(/^---\n/m)
    .slice(1)
    .map((text) => ({ source: text.split('\n')[0], object: withoutNulls(parse(text, { uniqueKeys: false })) }));
}

const total = { old: 0, migrated: 0 };

test.each(Array.from({ length: RUNS }, (_, index) => SEED * 100_000 + index))('chart %i', (seed) => {
  const chart = generateChart(seed);
  const results = migrateManifests(chart.files);
  const [before, after] = [objectsOf(chart, chart.files), objectsOf(chart, results)];
  const left = results.flatMap(({ findings }) => findings.filter(({ level }) => level !== 'note'));
  const isLeft = ({ kind, metadata }) => left.some(({ object }) => object === `${kind}/${metadata.name}`);
  const expected = before.map(({ source, object }) => ({
    source,
    object: isLeft(object) ? object : upgrade(object.kind, object),
  }));
  expect(after).toEqual(expected);
  expect(migrateManifests(results).map(({ text }) => text)).toEqual(results.map(({ text }) => text));
  total.old += before.length;
  total.migrated += before.filter(({ object }) => !isLeft(object)).length;
});

test('most objects are migrated', () => {
  console.log(`${total.migrated} of ${total.old} objects were migrated`);
  expect(total.migrated / total.old).toBeGreaterThan(0.7);
});
