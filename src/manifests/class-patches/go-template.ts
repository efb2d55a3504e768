// A patch's `valueFrom` gives a variable or a Go template, whose output is read as YAML. No template is run here:
// its actions are hidden behind variables, and the YAML around them is edited like any other.
import { isEqual } from '../../json/equal.js';
import { isFields } from '../../json/read.js';
import { editDocument, type Rewrite } from '../edit/edit-document.js';
import { shift } from '../edit/source.js';
import { Obstacle } from '../objects/obstacle.js';
import { type ParsedDocument, readDocument } from '../read/document.js';
import { plainValueOf } from '../read/plain-scalar.js';
import { type Path, valueAt } from '../read/tree.js';

const ACTION = /\{\{(?:(?!\{\{).)*?\}\}/gs;
const HIDDEN = /#?\$\{go action (\d+)\}/g;
const PRINTS_NOTHING = /^\{\{-?\s*(?:(?:if|else|end|range|with|define)\b|\$\w+\s*:?=|\/\*)/;
/** Output that spans lines depends on the indentation around it. */
const PRINTS_LINES = /indent\b|toYaml|toPrettyJson/;

export interface GoTemplate {
  text: string;
  actions: string[];
  document: ParsedDocument;
}

function byHand(reason: string): Obstacle {
  return new Obstacle([], `${reason}; rewrite the template by hand`);
}

export function hasHiddenAction(value: unknown): boolean {
  return JSON.stringify(value ?? null).includes('${go action ');
}

export function readGoTemplate(text: string): GoTemplate {
  const actions: string[] = [];
  const hidden = text
    .replace(ACTION, (action) => `\${go action ${actions.push(action) - 1}}`)
    // A line with only `{{ if }}` or its like becomes a comment, or stays text inside a block scalar.
    .replace(/^( *)(\$\{go action (\d+)\} *)$/gm, (line, indentation, action, index) =>
      PRINTS_NOTHING.test(actions[Number(index)] ?? '') ? `${indentation}#${action}` : line,
    );
  const document = readDocument({ text: hidden, start: 0, line: 1 });
  if (document.state !== 'parsed')
    throw byHand('it sets fields that change in v1beta2, and is not YAML until it is run');
  return { text, actions, document };
}

/** The template that prints the new value. */
export function editGoTemplate({ text, actions, document }: GoTemplate, rewrite: Rewrite): string {
  if (isEqual(document.root.value, rewrite.value)) return text;
  const controlsLines = document.comments.some(({ start, end }) => hasHiddenAction(document.text.slice(start, end)));
  const edited =
    controlsLines || actions.some((action) => PRINTS_LINES.test(action)) ? undefined : editDocument(document, rewrite);
  if (!edited?.ok) throw byHand('it sets fields that change in v1beta2, and its actions decide which lines it prints');
  return edited.text.replace(HIDDEN, (hidden, index) => {
    const action = actions[Number(index)] ?? '';
    return hidden.startsWith('#') && !text.includes(`#${action}`) ? action : hidden.replace(/\$.*/, () => action);
  });
}

/** A template that prints `value`, with what `text` prints at the path `inner`. */
export function wrapGoTemplate(text: string, value: unknown, inner: Path): string {
  if (inner.length === 0) return text;
  if (/^\s*\{\{-/.test(text) || PRINTS_LINES.test(text)) {
    throw byHand('its output must go inside a new parent in v1beta2, and depends on its indentation');
  }
  const body = text.replace(/\n$/, '');
  const isScalar = !body.includes('\n') && !/^- |:( |$)/.test(body.replace(ACTION, 'x'));
  const lines = inner.reduceRight<string>((below, key, depth) => {
    if (typeof key === 'number') return `- ${shift(below, 2)}`;
    const parent = valueAt(value, inner.slice(0, depth));
    const siblings = Object.entries(isFields(parent) ? parent : {}).filter(([name]) => name !== key);
    const above = siblings.map(([name, sibling]) => `${name}: ${printSibling(sibling)}\n`).join('');
    return above + (isScalar && depth === inner.length - 1 ? `${key}: ${below}` : `${key}:${shift(`\n${below}`, 2)}`);
  }, body);
  return `${lines}\n`;
}

function printSibling(value: unknown): string {
  return typeof value === 'string' && /^[a-z][\w-]*$/i.test(value) && plainValueOf(value) === value
    ? value
    : JSON.stringify(value);
}

/** An action that prints a variable such as `network.subnets[0].id`, as one line of YAML. */
export function actionForVariable(name: string, isText: boolean): string {
  const keys = name.split(/[.[]/).map((key) => (key.endsWith(']') ? key.slice(0, -1) : JSON.stringify(key)));
  const lookup = /^[a-z_]\w*(\.[a-z_]\w*)*$/i.test(name) ? `.${name}` : `index . ${keys.join(' ')}`;
  return `{{ ${lookup} | ${isText ? 'quote' : 'toJson'} }}`;
}
