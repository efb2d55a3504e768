// Our templates beside Go's, which Helm runs with the same Sprig. RUNS and SEED choose the programs, and RECORD names a
// file for Go's answers, of which test/fixtures/template-answers.jsonl is a sample.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { outputOf, run, scratchFolder } from '../support/run.js';
import { generateProgram } from '../templates/generate.js';
import { answerTo, DATA, isUnknown } from '../templates/run.js';

const [SEED, RUNS] = [Number(process.env.SEED ?? 1), Number(process.env.RUNS ?? 400)];
const BATCH = 500;
const cwd = scratchFolder();

/** Each program gets its own copy of the data. Base64 keeps Helm from dropping `<no value>`. */
function writeChart(name, programs) {
  const data = `mustFromJson ${JSON.stringify(JSON.stringify(DATA))}`;
  const call = ({ id }) => `  ${id}: "{{ include "chart/templates/_${id}.tpl" (${data}) | b64enc }}"\n`;
  const files = {
    'Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
    'templates/all.yaml': `apiVersion: v1\nkind: Secret\nmetadata: { name: all }\ndata:\n${programs.map(call).join('')}`,
    ...Object.fromEntries(programs.map(({ id, source }) => [`templates/_${id}.tpl`, source])),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name, path)), { recursive: true });
    writeFileSync(join(cwd, name, path), text);
  }
  return name;
}

/** Helm sets `missingkey=zero`, so unlike Cluster API it stops at a field of a missing key. */
function reasonIn(report) {
  if (report.includes('nil pointer evaluating interface')) return 'helm';
  return report.includes('parse error') ? 'syntax' : 'execution';
}

/** A template cannot catch an error. But `lint` takes many charts at once, and says which of them fail. */
function faultsOf(programs) {
  const charts = programs.map((program) => writeChart(program.id, [program]));
  const reports = run('helm', ['lint', ...charts], { cwd }).stdout.split('==> Linting ');
  expect(reports).toHaveLength(programs.length + 1);
  return programs.map(({ id, source }, index) => {
    // `lint` turns `fail` off.
    const report = source.includes('fail') ? run('helm', ['template', id], { cwd }).stderr : reports[index + 1];
    return /\[ERROR\]|^Error/.test(report) ? reasonIn(report) : undefined;
  });
}

function answersOfGo(programs) {
  const faults = faultsOf(programs);
  const sound = programs.filter((_, index) => !faults[index]);
  const { data } = parse(outputOf('helm', ['template', writeChart(`all-${programs[0].id}`, sound)], { cwd }));
  return programs
    .map(({ id, source }, index) =>
      faults[index] ? { source, reason: faults[index] } : { source, text: Buffer.from(data[id], 'base64').toString() },
    )
    .filter(({ reason }) => reason !== 'helm');
}

test(`${RUNS} generated programs give what Go gives, or are said to be unknown`, async ({ annotate }) => {
  const known = Array.from({ length: RUNS }, (_, index) => SEED + index)
    .map((seed) => ({ id: `p${seed}`, source: generateProgram(seed) }))
    .filter(({ source }) => !isUnknown(answerTo(source)));
  const answers = [];
  for (let start = 0; start < known.length; start += BATCH)
    answers.push(...answersOfGo(known.slice(start, start + BATCH)));
  if (process.env.RECORD) writeFileSync(process.env.RECORD, answers.map((one) => `${JSON.stringify(one)}\n`).join(''));

  const pairs = answers.map(({ source, ...go }) => ({ source, go, ours: answerTo(source) }));
  expect(pairs.filter(({ go, ours }) => go.text !== ours.text || go.reason !== ours.reason)).toEqual([]);
  await annotate(`${answers.length} agree, of which ${answers.filter(({ reason }) => reason).length} are errors`);
  expect(answers.length).toBeGreaterThan(0.9 * RUNS);
}, 3_600_000);
