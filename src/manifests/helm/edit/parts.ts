// New parts, and changed copies of old ones.
import type { Path } from '../../../json/path.js';
import { nodesIn, operandsIn, pipelinesOf } from '../../../templates/syntax/tree.js';
import { Obstacle } from '../../objects/obstacle.js';
import { indentationOf, nodesOf, splitValue } from '../read/code.js';
import { type Block, type Guard, type Line, sharedDepth } from '../read/lines.js';
import type { Part, PartType } from '../read/outline.js';
import { shiftedLead } from './print.js';

export const STEP = 2;

/** An obstacle on a line of a template. */
export class LineObstacle extends Obstacle {
  readonly line: Line;

  constructor(line: Line, path: Path, message: string, level?: 'manual' | 'error') {
    super(path, message, level);
    this.line = line;
  }
}

export function leadAt(column: number): string {
  return `\n${' '.repeat(column)}`;
}

/** A part in the branches of `origin`, to which findings about it point. */
export function newPart(origin: Line, type: PartType, column: number, text: string, children: Part[] = []): Part {
  const { file, offset, guards, scope } = origin;
  const headLength = type === 'entry' ? text.indexOf(':') + 1 : type === 'item' ? 1 : 0;
  const part = { file, offset, guards, scope, shift: 0, lead: leadAt(column), text, type, column, headLength };
  return { ...part, above: [], children, ...(type === 'item' && { gap: ' ' }) };
}

export function newEntry(origin: Line, column: number, key: string, value: string | Part[]): Part {
  const entry =
    typeof value === 'string'
      ? newPart(origin, 'entry', column, `${key}: ${value}`)
      : newPart(origin, 'entry', column, `${key}:`, value);
  return { ...entry, headLength: key.length + 1 };
}

export function withKey<P extends Part>(part: P, key: string): P {
  return { ...part, text: `${key}:${part.text.slice(part.headLength)}`, headLength: key.length + 1 };
}

/** The comment after the value stays. */
export function withValue<P extends Part>(part: P, value: string): P {
  const { before, after } = splitValue(part.text.slice(part.headLength));
  const gap = before.trim() === '' && !value ? '' : before || ' ';
  const comment = after.startsWith('#') ? ` ${after}` : after;
  return { ...part, text: part.text.slice(0, part.headLength) + gap + value + comment };
}

export function mapParts<P extends Part>(part: P, change: (part: Part) => Partial<Part>): P {
  const changeAll = (parts: readonly Part[]): Part[] => parts.map((one) => mapParts(one, change));
  return { ...part, ...change(part), above: changeAll(part.above), children: changeAll(part.children) };
}

/** The line's text, with `columns` added to each `indent` and `nindent`. */
function withIndentation(part: Part, columns: number): string {
  let { text } = part;
  for (const node of text.includes('indent') ? nodesIn(nodesOf(text)).reverse() : []) {
    const amount = indentationOf(node);
    if (amount?.type === 'number') {
      text = text.slice(0, amount.start) + Math.max(amount.float + columns, 0) + text.slice(amount.end);
    } else if (part.type !== 'aside') {
      const operands = pipelinesOf(node).flatMap(operandsIn);
      if (!operands.some((one) => one.type === 'function' && one.name.endsWith('indent'))) continue;
      const message = `this line moves by ${columns} columns, and its indentation is computed; end the action with nindent and a number, and migrate again`;
      throw new LineObstacle(part, [], message);
    }
  }
  return text;
}

/** The part at another column, with all that is inside it. */
export function movedTo<P extends Part>(part: P, column: number): P {
  const columns = column - part.column;
  if (columns === 0) return part;
  return mapParts(part, (one) => {
    const text = withIndentation(one, columns);
    // Blanks before an `indent` would add to it.
    const keepsLead =
      one.lead.endsWith('\n') && one.text.startsWith('{{') && (text !== one.text || one.type === 'aside');
    const lead = keepsLead ? one.lead : shiftedLead(one.lead, columns);
    return { text, lead, column: one.column + columns, shift: one.shift + columns };
  });
}

/** A guard for a new block, whose tags stand at the column. */
export function newGuard(type: Block['type'], condition: string, column: number, variables = ''): Guard {
  const lead = leadAt(column);
  const branches = [{ lead, text: `{{- ${type} ${variables}${condition} }}`, condition }];
  return { block: { type, branches, end: { lead, text: '{{- end }}' } }, branch: 0 };
}

/** The part inside one more block. */
export function guarded<P extends Part>(part: P, type: Block['type'], condition: string, variables?: string): P {
  const guard = newGuard(type, condition, Math.max(part.column - part.shift, 0), variables);
  return mapParts(part, ({ guards }) => ({ guards: guards.toSpliced(sharedDepth(guards, part.guards), 0, guard) }));
}
