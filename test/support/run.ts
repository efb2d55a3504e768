import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** Node's arguments for a program of docs/examples, run from its source. */
export const example = (file) => [
  resolve('node_modules/tsx/dist/cli.mjs'),
  ...['--tsconfig', resolve('docs/examples/tsconfig.json')],
  resolve('docs/examples', file),
];

/** Node's arguments for what `npm start` runs. */
export const START = [resolve('node_modules/tsx/dist/cli.mjs'), resolve('scripts/start/main.ts')];

export function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    ...options,
  });
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}

/** The output of a command that must succeed. */
export function outputOf(command, args, options) {
  const { status, stdout, stderr } = run(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${status}\n${stdout}${stderr}`);
  return stdout;
}

export const TSC = resolve('node_modules/typescript/bin/tsc');

/** A new folder, which goes when the file's tests are done. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, '.scratch-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
