import { styleText } from 'node:util';

export const ExitCode = { Success: 0, Failure: 1, Usage: 2 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

export type Style = Parameters<typeof styleText>[0];
type Stream = NodeJS.WriteStream;

/** What can move the cursor, start an escape sequence, or make text read in another order. A tab is harmless. */
const CONTROL = /(?!\t)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Names and messages come from files, and must not be able to drive the terminal. The escapes are also JSON's. */
export function escapeControls(line: string): string {
  return line.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Escaped text, in colour if the stream is a terminal that wants it. */
export function styled(stream: Stream, text: string, style?: Style): string {
  const escaped = escapeControls(text);
  return style && stream.isTTY && stream.hasColors() ? styleText(style, escaped, { validateStream: false }) : escaped;
}

export function printLine(stream: Stream, line: string): void {
  stream.write(`${escapeControls(line)}\n`);
}

/** A file's text, or a diff of it. A pipe or a file gets the exact bytes, and a terminal gets them made safe. */
export function printText(text: string, styleOf?: (line: string) => Style | undefined): void {
  const { stdout } = process;
  if (!stdout.isTTY) stdout.write(text);
  else
    stdout.write(
      text
        .split(/\r?\n/)
        .map((line) => styled(stdout, line, styleOf?.(line)))
        .join('\n'),
    );
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2).split('\n').map(escapeControls).join('\n')}\n`);
}

/** Sets the exit code, unless a failure to print has set it already. The process ends once all output is written. */
export function endWith(code: ExitCode): void {
  process.exitCode ||= code;
}

/** A reader such as `head` may close the pipe early, which is no error. Output lost in any other way is one. */
export function watchOutput(): void {
  let hasFailed = false;
  const onError = (error: NodeJS.ErrnoException): void => {
    if (error.code === 'EPIPE' || hasFailed) return;
    hasFailed = true;
    endWith(ExitCode.Failure);
    printLine(process.stderr, `cluster-api-ts: cannot write the output: ${error.message}`);
  };
  process.stdout.on('error', onError);
  process.stderr.on('error', onError);
}
