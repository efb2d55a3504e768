// npm run bench [-- NAME]. It prints the first two tables of docs/reference/performance.md, which has the method.
//
// Each file of rows/ exports `rows`. A row is either
//   { name, make(count) -> { baseline, work }, at: { [count]: target or null } }, which is timed against its baseline, or
//   { name, report() -> { figure, target, isMet } }, for what needs a method of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const MAX_GROWTH = 4 / 3;

async function rowsOf(file) {
  const { rows } = await import(`./rows/${file}`);
  return rows.map((row, index) => ({ ...row, file, index }));
}

/** In one process, a row would run on code that was compiled for the inputs of the rows before it. */
async function inOwnProcess({ name, file, index }, ...args) {
  const child = fork(new URL('run-row.js', import.meta.url), [file, index, ...args], { execArgv: ['--expose-gc'] });
  let result;
  child.once('message', (message) => {
    result = message;
  });
  await once(child, 'close');
  if (!result) throw new Error(`The row "${name}" of ${file} failed.`);
  return result;
}

const filter = process.argv[2] ?? '';
const files = readdirSync(new URL('rows', import.meta.url)).filter((file) => file.endsWith('.js'));
const rows = (await Promise.all(files.map(rowsOf))).flat().filter(({ name }) => name.includes(filter));
const times = (ratio) => `${ratio.toFixed(ratio < 0.1 ? 3 : 2)}×`;
const boldIf = (isMissed, text) => (isMissed ? `**${text}**` : text);
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`.replaceAll('  ', ' '));

/** How the ratio changes from 1,000 instances to 10,000, in time and in memory. */
function growthOf(results) {
  const [small, large] = [1000, 10_000].map((size) => results.find(({ count }) => count === size));
  if (!small || !large) return '';
  const growths = [large.time / small.time, large.memory / small.memory];
  return growths.map((growth) => boldIf(growth > MAX_GROWTH, growth.toFixed(2))).join(', ');
}

async function printRatios(row) {
  const results = [];
  for (const [count, target] of Object.entries(row.at)) {
    const result = await inOwnProcess(row, count);
    console.error(`${row.name}, at ${count}: ${Number(result.milliseconds.toPrecision(2))} ms`);
    results.push({ ...result, count: Number(count), target });
  }
  // A run of 1,000 without a target is there only for the growth.
  const shown = results.filter(({ count, target }) => count !== 1000 || target || results.length === 1);
  printRow(
    row.name,
    shown.map(({ count }) => count.toLocaleString('en-US')).join('; '),
    shown.map(({ time, target }) => boldIf(target && time > target, times(time))).join('; '),
    shown.flatMap(({ target }) => (target ? `${target}×` : [])).join('; '),
    growthOf(results),
  );
}

console.error(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log('| Work | Size | Ratio | Target | Growth |\n|---|---|---|---|---|');
for (const row of rows.filter(({ make }) => make)) await printRatios(row);

console.log('\n| Work | Figure | Target |\n|---|---|---|');
for (const row of rows.filter(({ report }) => report)) {
  const { figure, target, isMet } = await inOwnProcess(row);
  printRow(row.name, boldIf(!isMet, figure), target);
}
