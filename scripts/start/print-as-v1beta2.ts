// What `npm start -- FILE...` runs: one stream of YAML on standard output, with a document for each object.

import { type Input, readFiles } from '../../src/cli/read-files.js';
import { ExitCode, printLine, printText } from '../../src/cli/terminal.js';
import { groupBy } from '../../src/json/group-by.js';
import { fieldsOf, isFields, textOf } from '../../src/json/read.js';
import { metadataOf } from '../../src/kube/object.js';
import { migrateManifests } from '../../src/manifests/migrate-manifests.js';
import { printDocument } from '../../src/manifests/print-document.js';
import { type ManifestDocument, readDocument } from '../../src/manifests/read/document.js';
import { lineOf, nameOf, objectsOf } from '../../src/manifests/read/objects.js';
import { splitDocuments } from '../../src/manifests/read/split.js';
import { countBefore } from '../../src/manifests/read/tree.js';
import type { ManifestFinding, MigratedManifest } from '../../src/manifests/types.js';
import { type Outcome, outcomeOf, type Remark } from './outcome.js';

/** An object, a document or a file, and what became of it. */
interface Entry extends Outcome {
  heading: string;
}

function titleOf(value: unknown): string {
  if (!isFields(value)) return 'document';
  const { namespace, name } = metadataOf(value);
  const fullName = [textOf(namespace), textOf(name) ?? '(no name)'].filter(Boolean).join('/');
  return `${textOf(fieldsOf(value).kind) ?? 'object'} ${fullName}`;
}

function* entriesOfDocument(
  path: string,
  before: ManifestDocument,
  after: ManifestDocument,
  findings: readonly ManifestFinding[],
): Generator<Entry> {
  if (before.state === 'unreadable') {
    const { line, message } = before.problem;
    yield { heading: `${path}:${line}: document`, remarks: [{ level: 'error', path: '', message }] };
  } else if (before.state === 'helm' || after.state !== 'parsed') {
    const printed = { yaml: printDocument(before), summary: 'passed through', details: [] };
    yield { heading: `${path}:${before.line}: Helm template`, remarks: findings, printed };
  } else {
    const migrated = objectsOf(after);
    const unclaimed = groupBy(findings, ({ object }) => object);
    for (const [index, object] of objectsOf(before).entries()) {
      const remarks = unclaimed.get(nameOf(object)) ?? [];
      unclaimed.delete(nameOf(object));
      const heading = `${path}:${lineOf(object, [])}: ${titleOf(object.value)}`;
      yield { heading, ...outcomeOf(object, migrated[index] ?? object, remarks) };
    }
    yield { heading: `${path}:${before.line}: document`, remarks: [...unclaimed.values()].flat() };
  }
}

/** A migration keeps the number and order of documents, and of the objects in each. */
function* entriesOfFile(oldText: string, { path, text, findings }: MigratedManifest): Generator<Entry> {
  const [oldSources, newSources] = [splitDocuments(oldText), splitDocuments(text)];
  const documentIndexOf = ({ line }: ManifestFinding): number =>
    Math.max(countBefore(oldSources, (source) => source.line, line + 1) - 1, 0);
  const findingsByDocument = groupBy(findings, documentIndexOf);
  if (oldSources.length === 0)
    yield { heading: path, remarks: [{ level: 'note', path: '', message: 'holds no objects' }] };
  for (const [index, source] of oldSources.entries()) {
    const before = readDocument(source);
    const newSource = newSources[index] ?? source;
    const after = newSource.text === source.text ? before : readDocument(newSource);
    yield* entriesOfDocument(path, before, after, findingsByDocument.get(index) ?? []);
  }
}

function* entriesOf(inputs: readonly Input[]): Generator<Entry> {
  const results = migrateManifests(inputs.flatMap(({ files }) => files)).values();
  for (const { files, findings } of inputs) {
    for (const finding of findings) yield { heading: finding.file, remarks: [finding] };
    for (const file of files) yield* entriesOfFile(file.text, results.next().value ?? { ...file, findings: [] });
  }
}

function print({ heading, remarks, printed }: Entry): void {
  const lines = remarks.map(({ level, path, message }) => [heading, level, path, message].filter(Boolean).join(': '));
  if (printed) {
    printText(printed.yaml);
    lines.push(`${heading}: ${printed.summary}`, ...printed.details);
  }
  for (const line of lines) printLine(process.stderr, line);
}

/** Goes on past a broken object or file. It fails if anything was left out, or is left to do. */
export async function printAsV1Beta2(paths: readonly string[]): Promise<ExitCode> {
  const inputs: Input[] = [];
  for (const path of paths) inputs.push(await readFiles([path]));
  let [leftOut, unfinished] = [0, 0];
  for (const entry of entriesOf(inputs)) {
    print(entry);
    const has = (level: Remark['level']): boolean => entry.remarks.some((remark) => remark.level === level);
    if (has('error')) leftOut++;
    else if (has('manual')) unfinished++;
  }
  if (leftOut) printLine(process.stderr, `The output is incomplete: ${leftOut} left out for the errors above.`);
  if (unfinished) printLine(process.stderr, `The output is unfinished: ${unfinished} left to do by hand.`);
  return leftOut + unfinished === 0 ? ExitCode.Success : ExitCode.Failure;
}
