#!/usr/bin/env node
// Each command is loaded when it is asked for, so that --help does not wait for the schemas.
import { createRequire } from 'node:module';
import { type Request, readArguments, UsageError } from './arguments.js';
import { HELP } from './help.js';
import { ExitCode, endWith, printLine, watchOutput } from './terminal.js';
import { causeOf } from './words.js';

async function run(request: Request): Promise<ExitCode> {
  switch (request.command) {
    case 'help':
      process.stdout.write(HELP);
      return ExitCode.Success;
    case 'version':
      printLine(process.stdout, createRequire(import.meta.url)('../../package.json').version);
      return ExitCode.Success;
    case 'migrate':
      return (await import('./migrate/migrate.js')).migrate(request);
    case 'check':
      return (await import('./check.js')).check(request);
    case 'render':
      return (await import('./render.js')).render(request);
    case 'compare':
      return (await import('./compare.js')).compare(request);
    case 'tree':
      return (await import('./tree.js')).tree(request);
  }
}

watchOutput();
try {
  endWith(await run(readArguments(process.argv.slice(2))));
} catch (error) {
  printLine(process.stderr, `cluster-api-ts: ${causeOf(error)}`);
  if (error instanceof UsageError) printLine(process.stderr, 'Run cluster-api-ts --help for usage and examples.');
  endWith(error instanceof UsageError ? ExitCode.Usage : ExitCode.Failure);
}
