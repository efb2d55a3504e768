import { isUtf8 } from 'node:buffer';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { STANDARD_INPUT } from './arguments.js';
import { type Found, type FoundFile, findFiles } from './find-files.js';
import { unreadable } from './report.js';

/** The library refuses a larger manifest, so there is no point in reading one. */
const MAX_BYTES: number = 32 * 2 ** 20;

export interface InputFile extends FoundFile {
  /** With its byte-order mark and line ends, so that writing it gives the same bytes. */
  text: string;
}

export interface Input extends Found {
  files: InputFile[];
}

function requireSize(size: number, maxBytes: number): void {
  if (size > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MiB; split it`);
}

async function readBytes({ path, realPath }: FoundFile, maxBytes: number): Promise<Buffer> {
  if (realPath !== undefined) {
    requireSize(statSync(realPath).size, maxBytes);
    return readFileSync(realPath);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    requireSize(size, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readFile(file: FoundFile, maxBytes: number = MAX_BYTES): Promise<InputFile> {
  const bytes = await readBytes(file, maxBytes);
  // UTF-16 with no byte-order mark passes for UTF-8, but no YAML or JSON text has a zero byte.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text; save it with the encoding UTF-8');
  return { ...file, text: bytes.toString() };
}

/** A file that cannot be read is a finding, and the others go on. */
export async function readFound(found: Found, maxBytes?: number): Promise<Input> {
  const input: Input = { ...found, files: [], findings: [...found.findings] };
  for (const file of found.files) {
    try {
      input.files.push(await readFile(file, maxBytes));
    } catch (error) {
      input.findings.push(unreadable(file.path, error));
    }
  }
  return input;
}

/** Reads files, the YAML and JSON files of folders, and standard input. */
export function readFiles(paths: readonly string[], { maxBytes }: { maxBytes?: number } = {}): Promise<Input> {
  return readFound(findFiles(paths), maxBytes);
}
