import type { Change } from '../objects/change.js';
import type { ParsedDocument } from '../read/document.js';
import type { SourceFile } from '../read/repository.js';
import type { Range } from '../read/tree.js';
import type { Step } from '../steps/plan.js';

/** New text for a range of a file. */
export interface Splice extends Range {
  text: string;
}

/** The new text of one document, and what it was made from. */
export interface DocumentEdit extends Splice {
  file: SourceFile;
  steps: readonly Step[];
  changes: readonly Change[];
}

/** What the third stage, editing, hands on. */
export type Edits = Map<ParsedDocument, DocumentEdit>;

export function editedText({ text }: SourceFile, splices: readonly Splice[]): string {
  let [result, copied] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copied, splice.start) + splice.text;
    copied = splice.end;
  }
  return result + text.slice(copied);
}
