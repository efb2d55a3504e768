// Finds the text of a kustomization's patches: in a file, or in a string of the kustomization itself.
import { type Fields, fieldsOf, itemsOf, textOf } from '../../json/read.js';
import { carryOut } from '../plan/carry-out.js';
import { decide, link, type Plan, setTo, stepFor, stepsOf } from '../plan/plan.js';
import { editedTextOf, type SourceFile, sourceFile } from '../plan/repository.js';
import { lineOf } from '../read/objects.js';
import { splitDocuments } from '../read/split.js';
import type { Path } from '../read/tree.js';
import { besideFile } from './file-paths.js';
import type { InlinePatch, Project, Scope } from './scope.js';

/** One item of `patches`, `patchesStrategicMerge` or `patchesJson6902`. */
export interface PatchEntry {
  at: Path;
  target: Fields | undefined;
  /** Nothing if it is in a file that was not given. */
  file: SourceFile | undefined;
}

export function fileNamed(scope: Scope, name: unknown): SourceFile | undefined {
  return typeof name === 'string' ? scope.filesByPath.get(besideFile(scope.kustomization.file.path, name)) : undefined;
}

function inlineFile({ kustomization: host, inlinePatches }: Scope, at: Path, text: string): SourceFile {
  const patches = inlinePatches.get(host.document) ?? new Map<string, InlinePatch>();
  const known = patches.get(at.join('/'));
  if (known) return known.file;
  // A block scalar's text starts on the line after its key.
  const linesAbove = text.includes('\n') ? lineOf(host, at) : lineOf(host, at) - 1;
  const texts = splitDocuments(text).map((part) => ({ ...part, line: part.line + linesAbove }));
  const file = { ...sourceFile({ path: host.file.path, text }), findings: host.file.findings, texts };
  inlinePatches.set(host.document, patches.set(at.join('/'), { host, at, file }));
  return file;
}

export function patchEntriesOf(scope: Scope, list: string): PatchEntry[] {
  return itemsOf(fieldsOf(scope.kustomization.value)[list]).map((entry, index) => {
    const at = [list, index];
    if (typeof entry === 'string') {
      return {
        at,
        target: undefined,
        file: /[\n{]/.test(entry) ? inlineFile(scope, at, entry) : fileNamed(scope, entry),
      };
    }
    const { target, path, patch } = fieldsOf(entry);
    const text = textOf(patch);
    const file = text ? inlineFile(scope, [...at, 'patch'], text) : fileNamed(scope, path);
    return { at, target: target ? fieldsOf(target) : undefined, file };
  });
}

/** Edits the string, and makes that a step of the kustomization. */
function planInlinePatch({ plan }: Project, { host, at, file }: InlinePatch): void {
  const inner: Plan = new Map();
  for (const document of file.documents.values()) {
    const steps = document.state === 'parsed' && plan.get(document);
    if (steps) inner.set(document, steps);
  }
  carryOut(inner);
  const text = editedTextOf(file);
  if (text === file.text) return;
  const step = stepFor(plan, host, at);
  decide(step, () => setTo(text));
  for (const partner of stepsOf(inner)) link(step, partner);
}

export function planInlinePatches(project: Project): void {
  for (const patches of project.inlinePatches.values())
    for (const patch of patches.values()) planInlinePatch(project, patch);
}
