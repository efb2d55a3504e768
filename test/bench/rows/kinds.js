import { execFileSync } from 'node:child_process';
import { parse } from 'cluster-api-ts/parse';
import { mix } from '../mix.js';
import { ensure } from '../support.js';

const IMPORTS = 21;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function parseMix(version) {
  const texts = mix(version).map((object) => JSON.stringify(object));
  const objects = texts.map((text) => JSON.parse(text));
  const work = () => objects.every((object) => parse(object).ok);
  ensure(work(), 'an object of the mix is invalid');
  return { baseline: () => texts.map((text) => JSON.parse(text)), work };
}

/** The import alone, without the start of the process. */
function millisecondsToImport(specifier) {
  const program = `const start = performance.now(); await import('${specifier}'); console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' }));
}

function importRoot() {
  // In turns, so that a busy moment slows both alike.
  const pairs = Array.from({ length: IMPORTS }, () => ['cluster-api-ts', 'zod'].map(millisecondsToImport));
  const ratio = median(pairs.map(([root, zod]) => root / zod));
  const figure = `${median(pairs.map(([root]) => root)).toFixed(0)} ms, ${ratio.toFixed(2)}× importing zod`;
  return { figure, target: '≤ 3×', isMet: ratio <= 3 };
}

export const rows = [
  ...['v1beta1', 'v1beta2'].map((version) => ({
    name: `parse, all kinds in ${version}`,
    make: () => parseMix(version),
    at: { [mix(version).length]: 2.5 },
  })),
  { name: 'Importing the package root', report: importRoot },
];
