import { GCProfiler, getHeapStatistics } from 'node:v8';

const ROUNDS = 31;
const BATCH_MILLISECONDS = 25;
/** A conversion of many kinds takes about a thousand calls to be fully compiled. */
const WARM_UP_MILLISECONDS = 1500;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds a call, over as many calls as fill `duration`. */
function time(run, duration) {
  const start = performance.now();
  let calls = 0;
  do {
    run();
    calls++;
  } while (performance.now() - start < duration);
  return (performance.now() - start) / calls;
}

/** The bytes that one call allocates: the heap's growth, plus whatever was collected meanwhile. */
function allocation(run) {
  globalThis.gc();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  run();
  const growth = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, collection) => sum + freed(collection), growth);
}

/** One input of 1,000 would stay in the processor's cache, which 10,000 cannot. Ten in rotation compare fairly. */
function inRotation(make, count) {
  const cases = Array.from({ length: 10 }, () => make(count));
  let turn = 0;
  const next = () => cases[turn++ % cases.length];
  return { baseline: () => next().baseline(), work: () => next().work() };
}

/** The two take turns, so that whatever else the machine is doing slows both alike. */
export function measure(make, count) {
  const { baseline, work } = count === 1000 ? inRotation(make, count) : make(count);
  for (const run of [baseline, work]) time(run, WARM_UP_MILLISECONDS);
  const rounds = Array.from({ length: ROUNDS }, () => [baseline, work].map((run) => time(run, BATCH_MILLISECONDS)));
  const bytes = (run) => median(Array.from({ length: 5 }, () => allocation(run)));
  return {
    milliseconds: median(rounds.map(([, ours]) => ours)),
    time: median(rounds.map(([theirs, ours]) => ours / theirs)),
    memory: bytes(work) / bytes(baseline),
  };
}
