import { spawnSync } from 'node:child_process';
import { parseAllDocuments } from 'yaml';
import { migrateManifests } from '../../../dist/manifests/index.js';
import {
  aliasBomb,
  documents,
  kustomizeFiles,
  LARGEST,
  list,
  manyArguments,
  otherDocuments,
  plainFiles,
} from '../manifest-texts.js';

const migrate = (text) => migrateManifests([{ path: 'a.yaml', text }])[0];

function againstParsing(name, textOf, at) {
  const make = (count) => {
    const text = textOf(count);
    return { baseline: () => parseAllDocuments(text), work: () => migrate(text) };
  };
  return { name, make, at };
}

/** The least of three runs, in milliseconds of processor time. */
function timeOf(text) {
  const once = () => {
    const before = process.cpuUsage();
    migrate(text);
    return process.cpuUsage(before).user / 1000;
  };
  return Math.min(once(), once(), once());
}

function growth(what, textOf, count) {
  const report = () => {
    const [large, small] = [timeOf(textOf(count)), timeOf(textOf(count / 10))];
    const figure = `${large.toFixed(0)} ms, ${(large / small).toFixed(1)}× the time of a tenth`;
    return { figure, target: '≤ 15×', isMet: large <= 15 * small };
  };
  return { name: `migrateManifests, ${count.toLocaleString('en-US')} ${what}`, report };
}

function repository(what, filesOf) {
  const report = () => {
    const files = filesOf(20_000);
    const before = process.cpuUsage();
    const isDone = migrateManifests(files).every(({ text }) => !/^apiVersion: .*v1beta1/.test(text));
    const seconds = process.cpuUsage(before).user / 1e6;
    return { figure: `${seconds.toFixed(1)} s`, target: 'all migrated in ≤ 30 s', isMet: isDone && seconds <= 30 };
  };
  return { name: `migrateManifests, 20,000 files ${what}`, report };
}

function inLimitedHeap(input) {
  const report = () => {
    const args = ['--max-old-space-size=1024', 'test/bench/manifest-texts.js', input];
    const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return { figure: stdout.trim() || 'failed', target: 'a heap of 1 GiB', isMet: status === 0 };
  };
  return { name: `migrateManifests, ${input}`, report };
}

export const rows = [
  againstParsing("migrateManifests, against yaml's parse", documents, { 100: null }),
  againstParsing("migrateManifests on other kinds, against yaml's parse", otherDocuments, { 100: 0.05 }),
  growth('documents', documents, 5000),
  growth('items of one List', list, 5000),
  growth('keys of one map', manyArguments, 40_000),
  repository('with one object each', plainFiles),
  repository('in 5,000 kustomize overlays', kustomizeFiles),
  ...Object.keys(LARGEST).map(inLimitedHeap),
  {
    name: 'migrateManifests, an alias bomb',
    report() {
      const milliseconds = timeOf(aliasBomb());
      const isRefused = migrate(aliasBomb()).findings[0].level === 'error';
      return {
        figure: `${milliseconds.toFixed(1)} ms`,
        target: 'refused in ≤ 100 ms',
        isMet: isRefused && milliseconds <= 100,
      };
    },
  },
];
