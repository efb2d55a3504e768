import { execFileSync } from 'node:child_process';

const RUNS = 21;

function millisecondsOf(args) {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rows = [
  {
    name: 'cluster-api-ts --help',
    report() {
      // In turns, so that a busy moment slows both alike.
      const pairs = Array.from({ length: RUNS }, () =>
        [
          ['dist/cli/main.js', '--help'],
          ['-e', ''],
        ].map(millisecondsOf),
      );
      const [help, bare] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])));
      const figure = `${help.toFixed(0)} ms, ${(help / bare).toFixed(2)}× a bare node`;
      return { figure, target: '≤ 2×', isMet: help <= 2 * bare };
    },
  },
];
