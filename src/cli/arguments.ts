import { parseArgs } from 'node:util';
import { messageOf } from '../json/errors.js';
import { isOneOf } from '../json/read.js';
import { quote } from '../json/text.js';

export const STANDARD_INPUT = '-';

const COMMANDS = ['migrate', 'check', 'tree'] as const;

const OPTIONS = {
  write: { type: 'boolean', default: false },
  check: { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', default: false, short: 'h' },
  version: { type: 'boolean', default: false, short: 'v' },
} as const;

/** A command that reads files, with its options. */
export interface Job {
  command: (typeof COMMANDS)[number];
  paths: string[];
  write: boolean;
  check: boolean;
  json: boolean;
}

export type Request = Job | { command: 'help' } | { command: 'version' };

export class UsageError extends Error {}

function split(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function misuseOf({ command, paths, write, check, json }: Job): string | undefined {
  const readsInput = paths.includes(STANDARD_INPUT);
  if (paths.length === 0) return `${command} needs a file, a folder, or - for standard input`;
  if (paths.includes('')) return 'a path is empty';
  if (command !== 'migrate') return write || check ? '--write and --check are options of migrate only' : undefined;
  if (write && check) return 'give --write or --check, not both';
  if (write && readsInput) return '--write cannot replace standard input; leave it out to get the new text';
  if (readsInput && paths.length > 1 && !check && !json) return 'migrate - prints the new text, so give no other path';
  return undefined;
}

export function readArguments(args: string[]): Request {
  const { values, positionals } = split(args);
  const [command, ...paths] = positionals;
  if (values.help || command === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };
  if (!isOneOf(COMMANDS, command))
    throw new UsageError(`the command must be migrate, check or tree, got ${quote(command)}`);
  const job = { command, paths: [...new Set(paths)], write: values.write, check: values.check, json: values.json };
  const misuse = misuseOf(job);
  if (misuse) throw new UsageError(misuse);
  return job;
}
