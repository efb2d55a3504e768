import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { STANDARD_INPUT } from './arguments.js';
import { type FoundFile, findFiles } from './find-files.js';
import { type FileFinding, unreadable } from './report.js';

export interface InputFile extends FoundFile {
  /** With its byte-order mark and line ends, so that writing it gives the same bytes. */
  text: string;
}

export interface Input {
  files: InputFile[];
  /** What was refused or skipped. */
  findings: FileFinding[];
}

async function readText(path: string, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MiB; split it`);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // UTF-16 with no byte-order mark passes for UTF-8, but no YAML or JSON text has a zero byte.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text; save it with the encoding UTF-8');
  return bytes.toString();
}

/** Reads files, folders and standard input. A file that cannot be read is a finding, and the others go on. */
export async function readFiles(paths: readonly string[], maxBytes: number): Promise<Input> {
  const { files: found, findings } = findFiles(paths);
  const files: InputFile[] = [];
  for (const file of found) {
    try {
      files.push({ ...file, text: await readText(file.path, maxBytes) });
    } catch (error) {
      findings.push(unreadable(file.path, error));
    }
  }
  return { files, findings };
}
