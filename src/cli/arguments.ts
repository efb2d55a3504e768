import { parseArgs } from 'node:util';
import { causeOf } from './words.js';

export const STANDARD_INPUT = '-';

const COMMANDS = ['check', 'render', 'compare', 'migrate', 'tree'] as const;
const FORMATS = ['text', 'json', 'github'] as const;

type Command = (typeof COMMANDS)[number];
export type Format = (typeof FORMATS)[number];

const OPTIONS = {
  write: { type: 'boolean' },
  check: { type: 'boolean' },
  verify: { type: 'boolean' },
  values: { type: 'string', multiple: true, short: 'f' },
  'allow-rollout': { type: 'boolean' },
  cluster: { type: 'string' },
  'no-rollout': { type: 'boolean' },
  'no-delete': { type: 'boolean' },
  json: { type: 'boolean' },
  format: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Parsed = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;
type Options = Parsed['values'];

/** The options that belong to one command. */
const OWNERS: readonly (readonly [keyof Options, Command])[] = [
  ['write', 'migrate'],
  ['check', 'migrate'],
  ['verify', 'migrate'],
  ['values', 'migrate'],
  ['allow-rollout', 'migrate'],
  ['cluster', 'render'],
  ['no-rollout', 'compare'],
  ['no-delete', 'compare'],
];

/** A command that reads files, with its options. */
export interface Job {
  command: Command;
  paths: string[];
  format: Format;
  options: Options;
}

export type Request = Job | { command: 'help' } | { command: 'version' };

export class UsageError extends Error {}

function split(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(causeOf(error));
  }
}

function oneOf<T extends string>(allowed: readonly T[], given: string | undefined, name: string): T {
  const found = allowed.find((one) => one === given);
  if (found) return found;
  const choices = `${allowed.slice(0, -1).join(', ')} or ${allowed.at(-1)}`;
  throw new UsageError(`${name} must be ${choices}, got ${JSON.stringify(given) ?? 'nothing'}`);
}

function misuseOfMigrate({ paths, format, options: { write, check, verify, values } }: Job): string | undefined {
  if (write && check) return 'give --write or --check, not both';
  if (values && !verify) return '--values is for the builds of --verify';
  if (!paths.includes(STANDARD_INPUT)) return undefined;
  if (write) return '--write cannot replace standard input; leave it out to get the new text';
  if (verify) return '--verify builds folders, not standard input';
  const printsText = !check && format === 'text';
  return printsText && paths.length > 1 ? 'migrate - prints the new text, so give no other path' : undefined;
}

function misuseOfCompare({ paths }: Job): string | undefined {
  if (paths.length !== 2) return 'compare needs two paths, OLD and NEW';
  return paths.every((path) => path === STANDARD_INPUT) ? 'only one side can be standard input' : undefined;
}

function misuseOf(job: Job): string | undefined {
  const { command, paths, format, options } = job;
  const stray = OWNERS.find(([name, owner]) => owner !== command && options[name] !== undefined);
  if (stray) return `--${stray[0]} is an option of ${stray[1]} only`;
  if (options.json && format !== 'json') return `give --json or --format ${format}, not both`;
  if (paths.includes('')) return 'a path is empty';
  if (command === 'compare') return misuseOfCompare(job);
  if (paths.length === 0) return `${command} needs a file, a folder, or - for standard input`;
  return command === 'migrate' ? misuseOfMigrate(job) : undefined;
}

export function readArguments(args: string[]): Request {
  const { values: options, positionals } = split(args);
  const [name, ...paths] = positionals;
  if (options.help || name === 'help') return { command: 'help' };
  if (options.version) return { command: 'version' };
  const command = oneOf(COMMANDS, name, 'the command');
  const format = oneOf(FORMATS, options.format ?? (options.json ? 'json' : 'text'), '--format');
  const job = { command, paths: command === 'compare' ? paths : [...new Set(paths)], format, options };
  const misuse = misuseOf(job);
  if (misuse) throw new UsageError(misuse);
  return job;
}
