// The dotted paths of replacements, such as `spec.files.[path=/etc/a.conf].content`.
import type { Path } from '../../json/path.js';
import { childOf, EMPTY_MAP, isList, isMap, isNull, isScalar, type Node, textIn, withChild } from './node.js';
import { findsPattern } from './select.js';

/** The parts as they are written. A dot does not split after a backslash, or inside brackets. */
export function partsOf(fieldPath: string): string[] {
  return fieldPath.match(/\[.*?\](?=\.|$)|(?:\\\.|[^.])+/g) ?? [];
}

function conditionOf(part: string): { field: string; wanted: string } | undefined {
  const [, field, wanted] = /^\[([^=]*)=(.*)\]$/.exec(part.replaceAll('\\.', '.')) ?? [];
  return field === undefined || wanted === undefined ? undefined : { field, wanted };
}

export function isItemPart(part: string): boolean {
  return /^(?:\d+|\*|-)$/.test(part) || conditionOf(part) !== undefined;
}

export function keyOfPart(part: string): string {
  return part.replace(/^\[(.*\..*)\]$/, '$1').replaceAll('\\.', '.');
}

/** What a source reads. Here `[name=v]` finds the first item with just that name. */
export function nodeAtParts(root: Node, parts: readonly string[]): Node | undefined {
  return parts.reduce<Node | undefined>((node, part) => {
    if (!isItemPart(part)) return childOf(node, keyOfPart(part));
    if (!isList(node)) return undefined;
    const condition = conditionOf(part);
    if (!condition) return node.at(part === '-' ? -1 : Number(part));
    return node.find((item) => textIn(condition.field ? childOf(item, condition.field) : item) === condition.wanted);
  }, root);
}

export interface Writing {
  /** What to put where a field is missing, if it is to be created. */
  blank: Node | undefined;
  /** Gives the new value. `inside` is the rest of a path that goes on into the YAML or JSON in a string. */
  write: (old: Node, at: Path, inside: readonly string[]) => Node;
}

/** In a target, `[name=v]` is a pattern that is looked for anywhere in the name, as that is printed with its quotes. */
function meetsCondition(item: Node, { field, wanted }: { field: string; wanted: string }): boolean {
  const value = field ? childOf(item, field) : item;
  return isScalar(value) && findsPattern(wanted, value.isQuoted ? `"${value.text}"` : value.text);
}

function blankFor([next]: readonly string[], { blank }: Writing): Node | undefined {
  if (blank === undefined || next === undefined) return blank;
  return isItemPart(next) && next !== '*' ? [] : EMPTY_MAP;
}

function writtenItems(
  list: readonly Node[],
  [part = '', ...rest]: readonly string[],
  at: Path,
  writing: Writing,
): Node {
  const condition = conditionOf(part);
  const isChosen = (item: Node, index: number): boolean =>
    condition ? meetsCondition(item, condition) : part === '*' || Number(part) === index;
  const name = condition && { text: condition.wanted, tag: undefined, isQuoted: false };
  const fresh = name && condition.field ? new Map([[condition.field, name]]) : (name ?? blankFor(rest, writing));
  const items = writing.blank && fresh && part !== '*' && !list.some(isChosen) ? [...list, fresh] : list;
  return items.map((item, index) => (isChosen(item, index) ? written(item, rest, [...at, index], writing) : item));
}

/** A copy in which `write` has changed each place that the parts of a target lead to. */
export function written(node: Node, parts: readonly string[], at: Path, writing: Writing): Node {
  const [part, ...rest] = parts;
  if (part === undefined || (isScalar(node) && !isNull(node))) return writing.write(node, at, parts);
  if (isItemPart(part)) return isList(node) ? writtenItems(node, parts, at, writing) : node;
  const key = keyOfPart(part);
  const child = childOf(node, key) ?? blankFor(rest, writing);
  return isMap(node) && child ? withChild(node, [key], written(child, rest, [...at, key], writing)) : node;
}
