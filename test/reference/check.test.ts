import { readdirSync, readFileSync } from 'node:fs';
import { checkManifests, migrateManifests } from 'cluster-api-ts/manifests';
import { expect, test } from 'vitest';

const FOLDER = '../shared/real/manifests';
const files = readdirSync(FOLDER).map((path) => ({ path, text: readFileSync(`${FOLDER}/${path}`, 'utf8') }));

const errorsIn = (file) => checkManifests([file])[0].findings.filter(({ level }) => level === 'error');

test.each(files)('check finds no error in $path, before or after its migration', (file) => {
  expect(errorsIn(file)).toEqual([]);
  expect(errorsIn(migrateManifests([file])[0])).toEqual([]);
});

test('a migration that changed only the apiVersions would not pass', () => {
  const relabelled = files.map(({ path, text }) => ({ path, text: text.replaceAll('/v1beta1', '/v1beta2') }));
  expect(relabelled.filter((file) => errorsIn(file).length > 0).length).toBeGreaterThan(files.length / 2);
});
