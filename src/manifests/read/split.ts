// A file is cut into documents before it is parsed, as kubectl does it. So a fault or a Helm action spoils one
// document only, and a document that is of no concern costs no parsing.

/** The text of one document, and its place in the file. */
export interface DocumentText {
  text: string;
  /** The offset in the file. */
  start: number;
  /** The line in the file on which `text` starts, counted from 1. */
  line: number;
}

/** Before `---` and its directives, and after `...`. */
const BOUNDARY = /(?=[-%.])(?<![^\r\n\ufeff])(?:(?:%[A-Z].*\r?\n){0,4}---(?!\S)|\.\.\.(?!\S).*)/g;
const BYTE_ORDER_MARK = '\ufeff';

/** YAML counts a lone CR as a line end, and the parser does not. Offsets stay as they are. */
export function withoutLoneReturns(text: string): string {
  return text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
}

export function lineStartsOf(text: string): number[] {
  const lines = withoutLoneReturns(text);
  const starts = [0];
  for (let end = lines.indexOf('\n'); end >= 0; end = lines.indexOf('\n', end + 1)) starts.push(end + 1);
  return starts;
}

/** The offset of the first character that is no blank, comment or `---`. */
function contentStartOf(text: string): number {
  const filler = /[ \t\r\n]+|#.*|---(?=\s)/y;
  let offset = 0;
  while (filler.test(text)) offset = filler.lastIndex;
  return offset;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Where the second and later values start, if the text is a stream of JSON values such as jq prints. */
function jsonStreamCuts(text: string): number[] {
  if (!/^\s*[{[]/.test(text) || !/[}\]]\s*[{[]/.test(text)) return [];
  const starts: number[] = [];
  let depth = 0;
  let isInString = false;
  for (const { 0: mark, index } of text.matchAll(/\\.|["{}[\]]/g)) {
    if (mark === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (mark === '}' || mark === ']') depth--;
    else if (depth++ === 0) starts.push(index);
  }
  return starts.length > 1 && isJson(text.slice(0, starts[1]).trim()) ? starts.slice(1) : [];
}

function yamlCuts(text: string): number[] {
  return Array.from(text.matchAll(BOUNDARY), ({ 0: marker, index }) =>
    marker.startsWith('.') ? index + marker.length : index,
  );
}

/** Files that were joined keep their byte-order marks, each at the start of a document. */
function byteOrderMarkCuts(text: string): number[] {
  const start = contentStartOf(text);
  return text[start] === BYTE_ORDER_MARK ? [start + 1] : [];
}

function cut(part: DocumentText, offsets: readonly number[]): DocumentText[] {
  let line = part.line;
  return [0, ...offsets].map((start, index) => {
    const text = part.text.slice(start, offsets[index]);
    const piece = { text, start: part.start + start, line };
    if (index < offsets.length) line += lineStartsOf(text).length - 1;
    return piece;
  });
}

/** A mark at the end stands before the next document, and is part of neither. */
function withoutLastMark(part: DocumentText): DocumentText {
  return part.text.endsWith(BYTE_ORDER_MARK) ? { ...part, text: part.text.slice(0, -1) } : part;
}

/** The documents of a file, in order. Those with only comments or blanks are left out. */
export function splitDocuments(text: string): DocumentText[] {
  return cut({ text, start: 0, line: 1 }, yamlCuts(text))
    .flatMap((part) => cut(part, byteOrderMarkCuts(part.text)))
    .flatMap((part) => cut(part, jsonStreamCuts(part.text)))
    .map(withoutLastMark)
    .filter((part) => contentStartOf(part.text) < part.text.length);
}
