import { plainValueOf } from '../../kube/plain-scalar.js';
import { hasVariable, maskVariables } from '../read/variables.js';
import type { Draft } from './draft.js';
import { type Source, shift } from './source.js';

/** Stricter than YAML, so that the text is a string for every reader, inside brackets too. */
function canBePlain(text: string): boolean {
  const masked = maskVariables(text);
  return /^[a-zA-Z/$_][\w./=~$*+\ufdd0-\ufdd9-]*$/.test(masked) && plainValueOf(text) === text;
}

/** Writes text with the quotes that `like` has, if it can. */
function spell(source: Source, text: string, like: string | undefined): string {
  const quote = source.isJson ? '"' : like?.charAt(0);
  const isQuoted = quote === '"' || quote === "'";
  // A variable without quotes could be filled in with a number. Only one that had none stays so.
  if (!isQuoted && canBePlain(text) && (like !== undefined || !hasVariable(text))) return text;
  const prefersSingle = quote === "'" || (!source.isJson && text.includes('"'));
  return prefersSingle && /^[ -~]*$/.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

/** The key and no colon. */
export function printKey(source: Source, { key, origin }: Draft): string {
  if (typeof key === 'string' && origin?.key === key) return source.text.slice(origin.start, origin.keyEnd);
  return spell(source, String(key), source.keyQuote);
}

/** A literal block. One that was there keeps its header and its indentation. */
function printLiteral(
  source: Source,
  text: string,
  written: string | undefined,
  indent: number,
  moved: number,
): string {
  const [, comment = '', indentation] = /^[|>][-+\d]*(.*)[\r\n]+( +)/.exec(written ?? '') ?? [];
  const column = indentation === undefined ? indent + source.step : indentation.length + moved;
  const body = text.replace(/\n$/, '');
  const chomping = body === text ? '-' : body.endsWith('\n') ? '+' : '';
  const lines = shift(`\n${body}`, column).replaceAll('\n', source.lineEnd);
  return `|${/^\s/.test(text) ? column - indent : ''}${chomping}${comment}${lines}`;
}

/** A scalar that is new or has changed, for a member at the given indentation. */
export function printScalar(source: Source, draft: Draft, indent: number, isInFlow: boolean): string {
  const { value, origin, namedAfter } = draft;
  if (typeof value !== 'string') return JSON.stringify(value);
  if (namedAfter) {
    const key = source.text.slice(namedAfter.start, namedAfter.keyEnd);
    return key === value && plainValueOf(key) === key && !isInFlow ? key : spell(source, value, key);
  }
  const written = origin?.node.type === 'scalar' ? source.text.slice(origin.node.start, origin.node.end) : undefined;
  const isLiteral = written === undefined ? value.includes('\n') : /^[|>]/.test(written);
  if (!isLiteral || isInFlow || value.trim() === '') return spell(source, value, written);
  return printLiteral(source, value, written, indent, indent - (origin?.indent ?? indent));
}
