// From parts to lines, and from lines to the text of a template.
import { nodesOf, operand, splitValue } from '../read/code.js';
import { type Guard, hasSameGuards, type Line, sharedDepth, type Written } from '../read/lines.js';
import type { Part } from '../read/outline.js';

/** Moves what follows each line end. Empty lines stay empty. */
export function shiftedLead(lead: string, columns: number): string {
  return lead.replace(/\n( *)(?![ \r\n])|\n( +)/g, (_, last?: string, blank?: string) => {
    return `\n${' '.repeat(Math.max((last ?? blank ?? '').length + columns, 0))}`;
  });
}

/** A tag at the left edge is there by its author's habit, and stays there. */
function printTag({ lead, text }: Written, shift: number): string {
  return (lead.endsWith('\n') ? lead : shiftedLead(lead, shift)) + text;
}

/** The tags that lead to a branch. An `else` that has lost its first branch becomes `if not`. */
function tagsFor({ block: { type, branches }, branch }: Guard, first: number): Written[] {
  const [opening, otherwise] = branches;
  const isLoneElse = first === 0 && branch === 1 && type !== 'range' && otherwise?.condition === undefined;
  if (!isLoneElse || !otherwise || opening?.condition === undefined || opening.text.includes(':=')) {
    return branches.slice(first, branch + 1);
  }
  const code = `if not ${operand(opening.condition)}`;
  return [{ lead: opening.lead, text: otherwise.text.replace('else', () => code) }];
}

/** Puts the tags of their guards between the lines. A block whose lines were parted is written once for each run. */
export function printLines(lines: readonly Line[]): string {
  const open: (Guard & { shift: number })[] = [];
  let text = '';
  const closeDownTo = (depth: number): void => {
    for (const { block, shift } of open.splice(depth).reverse()) text += printTag(block.end, shift);
  };
  for (const line of lines) {
    const depth = sharedDepth(open, line.guards);
    const [left, entered] = [open[depth], line.guards[depth]];
    const goesOn = left && entered && left.block === entered.block && left.branch < entered.branch;
    closeDownTo(goesOn ? depth + 1 : depth);
    open.length = depth;
    for (const guard of line.guards.slice(depth)) {
      const [first, shift] = goesOn && guard === entered ? [left.branch + 1, left.shift] : [0, line.shift];
      for (const tag of tagsFor(guard, first)) text += printTag(tag, shift);
      open.push({ ...guard, shift });
    }
    text += line.lead + line.text;
  }
  closeDownTo(0);
  return text;
}

/** For the proof: an action that may have no value prints nothing then, which YAML reads as null. */
function withBlankShown({ text, headLength, setIf }: Part): string {
  if (setIf === undefined) return text;
  const { before, value, after } = splitValue(text.slice(headLength));
  const nodes = nodesOf(value);
  const [first, last] = [nodes[0], nodes.at(-1)];
  const opening = first && 'trimsBefore' in first && first.trimsBefore ? '{{-' : '{{';
  const closing = last && 'trimsAfter' in last && last.trimsAfter ? '-}}' : '}}';
  return `${text.slice(0, headLength)}${before}${opening} if ${setIf} }}${value}{{ end ${closing}${after}`;
}

export function flattened(parts: readonly Part[], showsBlanks = false): Line[] {
  return parts.flatMap((part) => {
    const inner = flattened(part.children, showsBlanks);
    const [first] = inner;
    if (part.gap && first && hasSameGuards(part, first) && part.children[0]?.type !== 'aside') {
      if (part.children[0]?.above.length === 0) inner[0] = { ...first, lead: part.gap };
    }
    return [...part.above, showsBlanks ? { ...part, text: withBlankShown(part) } : part, ...inner];
  });
}
