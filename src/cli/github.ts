// GitHub Actions shows a line such as `::error file=a.yaml,line=3::text` at that place in a pull request.
import { sep } from 'node:path';
import { STANDARD_INPUT } from './arguments.js';
import { escapeControls } from './terminal.js';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  file: string;
  line: number;
  title: string;
  lines: readonly string[];
}

/** Text from a file must not be able to end the command, or to start another. */
const escapeText = (text: string): string => escapeControls(text).replaceAll('%', '%25');
const escapeProperty = (text: string): string => escapeText(text).replace(/[:,]/g, encodeURIComponent);

export function printAnnotation({ level, file, line, title, lines }: Annotation): void {
  const name = file.replaceAll(sep, '/').replace(/^\.\//, '');
  const place = file === STANDARD_INPUT ? {} : { file: name, line: String(line) };
  const properties = Object.entries({ ...place, title: title || 'cluster-api-ts' }).map(
    ([key, value]) => `${key}=${escapeProperty(value)}`,
  );
  process.stdout.write(`::${level} ${properties.join(',')}::${lines.map(escapeText).join('%0A')}\n`);
}
