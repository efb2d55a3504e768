// A Go template whose actions only fill in values. They are hidden behind variables, and the YAML around them is edited
// like any other.
import { isEqual } from '../../../json/equal.js';
import { editDocument } from '../../edit/edit-document.js';
import type { Rewrite } from '../../objects/change.js';
import { type ParsedDocument, readDocument } from '../../read/document.js';

const ACTION = /\{\{(?:(?!\{\{).)*?\}\}/gs;
const HIDDEN = /\$\{go action (\d+)\}/g;
/** Blocks, assignments, comments, and output that spans lines. */
const SHAPES_OUTPUT = /^\{\{-?\s*(?:(?:if|range|with|define|block|template)\b|\$\w+\s*:?=|\/\*)|indent\b|toPrettyJson/;

export interface GoTemplate {
  text: string;
  actions: string[];
  document: ParsedDocument;
}

export function hasHiddenAction(value: unknown): boolean {
  return JSON.stringify(value ?? null).includes('${go action ');
}

/** Nothing if the actions decide which lines are printed, or the text is not YAML until it is run. */
export function readGoTemplate(text: string): GoTemplate | undefined {
  const actions: string[] = [];
  const hidden = text.replace(ACTION, (action) => `\${go action ${actions.push(action) - 1}}`);
  if (actions.some((action) => SHAPES_OUTPUT.test(action))) return undefined;
  const document = readDocument({ text: hidden, start: 0, line: 1 });
  return document.state === 'parsed' ? { text, actions, document } : undefined;
}

/** The template that prints the new value, if the text can be edited so. */
export function editGoTemplate({ text, actions, document }: GoTemplate, rewrite: Rewrite): string | undefined {
  if (isEqual(document.root.value, rewrite.value)) return text;
  const edited = editDocument(document, rewrite);
  return edited.ok ? edited.text.replace(HIDDEN, (_, index) => actions[Number(index)] ?? '') : undefined;
}
