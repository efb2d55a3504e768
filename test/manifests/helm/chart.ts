import { migrateManifests } from 'cluster-api-ts/manifests';
import { expect } from 'vitest';

/** Migrates a chart, and makes sure that a second run changes nothing. A string is its one template. */
export function migrateChart(given, options = {}) {
  const texts = {
    'Chart.yaml': 'name: demo\n',
    ...(typeof given === 'string' ? { 'templates/a.yaml': given } : given),
  };
  const results = migrateManifests(
    Object.entries(texts).map(([path, text]) => ({ path: `chart/${path}`, text })),
    options,
  );
  expect(migrateManifests(results, options).map(({ text }) => text)).toEqual(results.map(({ text }) => text));
  const files = Object.fromEntries(results.map(({ path, text }) => [path.slice('chart/'.length), text]));
  const findings = results.flatMap(({ path, findings }) =>
    findings.map((finding) => ({ file: path.split('/').at(-1), ...finding })),
  );
  return {
    files,
    text: files['templates/a.yaml'],
    isUnchanged: Object.keys(texts).every((path) => files[path] === texts[path]),
    notes: findings.filter(({ level }) => level === 'note'),
    left: findings.filter(({ level }) => level !== 'note'),
  };
}

const PREFIXES = {
  KubeadmConfig: 'bootstrap.',
  KubeadmConfigTemplate: 'bootstrap.',
  KubeadmControlPlane: 'controlplane.',
};

/** An object whose spec starts on line 6. */
export const objectOf = (kind, spec, version = 'v1beta1') =>
  `apiVersion: ${PREFIXES[kind] ?? ''}cluster.x-k8s.io/${version}\nkind: ${kind}\nmetadata:\n  name: one\nspec:${spec}\n`;

/** The two sides of a text whose lines start with `-`, `+` or a blank. */
export function sidesOf(diff) {
  const without = (mark) =>
    diff
      .split('\n')
      .filter((line) => line[0] !== mark)
      .map((line) => line.slice(1))
      .join('\n');
  return [without('+'), without('-')];
}
