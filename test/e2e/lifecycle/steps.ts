import { test } from 'vitest';

/** Gives a `test` for steps that each start from where the one before ended. A failure shows what the programs said. */
export function stepsWith(programs) {
  let hasFailed = false;
  return (title, work) =>
    test(title, { timeout: 900_000 }, async ({ skip, onTestFailed }) => {
      skip(hasFailed, 'an earlier step failed');
      onTestFailed(() => {
        hasFailed = true;
        for (const [name, { stdout, stderr }] of Object.entries(programs)) {
          console.error(`The ${name} said:\n${stdout.slice(-3000)}${stderr.slice(-6000)}`);
        }
      });
      await work();
    });
}
