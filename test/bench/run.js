// npm run bench [-- NAME]. docs/performance.md has the method.
//
// Each file of rows/ exports `rows`. A row is either
//   { name, make(count) -> { baseline, work }, at: { [count]: target or null } }, which is timed against its baseline, or
//   { name, report() -> { figure, target, isMet } }, for what needs a process or a method of its own.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { measure } from './measure.js';

const MAX_GROWTH = 4 / 3;

const filter = process.argv[2] ?? '';
const files = readdirSync(new URL('rows', import.meta.url));
const modules = await Promise.all(files.map((file) => import(`./rows/${file}`)));
const rows = modules.flatMap((module) => module.rows).filter(({ name }) => name.includes(filter));
const times = (ratio) => `${ratio.toFixed(ratio < 1 ? 3 : 2)}×`;
const judged = (ratio, target) => (target ? `≤ ${+target.toFixed(2)}×${ratio > target ? ', MISSED' : ''}` : '');
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
printRow('Work', 'Instances', 'Time', 'Against the baseline', 'Target');
printRow('---', '---:', '---:', '---:', '---');

const growths = [];
for (const { name, make, at } of rows.filter((row) => row.make)) {
  const results = {};
  for (const [count, target] of Object.entries(at)) {
    const result = measure(make, Number(count));
    results[count] = result;
    const time = `${Number(result.milliseconds.toPrecision(2))} ms`;
    printRow(name, Number(count).toLocaleString('en-US'), time, times(result.time), judged(result.time, target));
  }
  const { 1000: small, 10000: large } = results;
  if (small && large) growths.push([name, large.time / small.time, large.memory / small.memory]);
}

console.log("\nGrowth from 1,000 to 10,000 instances, over the baseline's growth\n");
printRow('Work', 'Time', 'Memory', 'Target');
printRow('---', '---:', '---:', '---');
for (const [name, time, memory] of growths) {
  printRow(name, times(time), times(memory), judged(Math.max(time, memory), MAX_GROWTH));
}

console.log('\nMeasured on their own\n');
printRow('Work', 'Figure', 'Target');
printRow('---', '---', '---');
for (const { name, report } of rows.filter((row) => row.report)) {
  const { figure, target, isMet } = await report();
  printRow(name, figure, isMet ? target : `${target}, MISSED`);
}
