import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { type Document, LineCounter, parseAllDocuments, type Tags } from 'yaml';

/** One value of a file: a document, or an item of a list. */
export interface Manifest {
  value: unknown;
  /** Where its document starts. */
  line: number;
  /** The document as YAML, comments included. An item of a list has none of its own. */
  text?: string;
  /** Why the document could not be read. */
  error?: string;
}

const MAX_MEBIBYTES = 32;

async function readText(file: string): Promise<string> {
  // npm runs scripts in the package's folder, and says where the user was.
  const stream = file === '-' ? process.stdin : createReadStream(resolve(process.env.INIT_CWD ?? '', file));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`is larger than ${MAX_MEBIBYTES} MiB; split it`);
    chunks.push(chunk);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new Error('is not UTF-8 text; save it with the encoding UTF-8');
  }
}

/** kubectl reads YAML 1.1, where `0644` is octal and `yes` is true, but leaves dates and `12:30` as text. */
function asKubectlReads(tags: Tags): Tags {
  return tags.filter((tag) => typeof tag === 'string' || !(tag.format === 'TIME' || tag.tag.endsWith(':timestamp')));
}

/** An integer that a number cannot hold stays a bigint, and is never rounded. */
function toNumberIfExact(_key: unknown, value: unknown): unknown {
  return typeof value === 'bigint' && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The items of a `List`, a `MachinePoolList` or a plain array. The API server can leave out what the list implies. */
function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value.flatMap((item) => itemsOf(item) ?? [item]);
  if (!isObject(value) || !String(value.kind).endsWith('List') || !('items' in value)) return undefined;
  const items = value.items ?? [];
  if (!Array.isArray(items)) throw new Error('items: must be a list');
  const kind = String(value.kind).slice(0, -'List'.length);
  return itemsOf(
    items.map((item) => (kind && isObject(item) ? { apiVersion: value.apiVersion, kind, ...item } : item)),
  );
}

function manifestsOf(document: Document.Parsed, lines: LineCounter): Manifest[] {
  const [problem] = document.errors;
  const { line } = lines.linePos(problem?.pos[0] ?? document.contents?.range[0] ?? 0);
  try {
    if (problem) throw new Error(`is not valid YAML or JSON: ${problem.message}`);
    const value: unknown = document.toJS({ reviver: toNumberIfExact });
    if (value === null) return [];
    document.directives.docStart = true;
    return (
      itemsOf(value)?.map((item) => ({ value: item, line })) ?? [
        { value, line, text: document.toString({ lineWidth: 0 }) },
      ]
    );
  } catch (error) {
    return [{ value: undefined, line, error: error instanceof Error ? error.message : String(error) }];
  }
}

export async function readManifests(file: string): Promise<Manifest[]> {
  const lineCounter = new LineCounter();
  // YAML counts a lone CR as a line break. This parser does not, and would take such a file for one comment.
  const documents = parseAllDocuments((await readText(file)).replace(/\r\n?/g, '\n'), {
    version: '1.1',
    customTags: asKubectlReads,
    intAsBigInt: true,
    prettyErrors: false,
    lineCounter,
  });
  return documents.flatMap((document) => manifestsOf(document, lineCounter));
}
