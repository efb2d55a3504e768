// When is there anything in a map? v1beta2 refuses many empty ones, so such a map is printed only then.
import { groupBy } from '../../../json/group-by.js';
import type { Body } from '../read/chart.js';
import { argumentsIn, operand, outsideWith } from '../read/code.js';
import { type Block, type Guard, sharedDepth } from '../read/lines.js';
import { contentOf, type Part } from '../read/outline.js';
import type { Field } from './field.js';
import { guarded } from './parts.js';

/** The code of a condition, or its result if that is known. */
export type Condition = string | boolean;

/** A part of the new text. */
export interface NewPart extends Part {
  children: NewPart[];
  /** Whether it must not be printed without a value. Otherwise it may be printed as null, which the server drops. */
  needsValue?: boolean;
  /** Whether `{}` or `[]` is refused for it. */
  refusesEmpty?: boolean;
  /** When it has a value, if its children do not tell. */
  presentIf?: Condition;
  /** What it stands for, if it is an entry or an item in a place that the conversion knows. */
  field?: Field;
  /** The named template that it prints, with that template's parts. */
  included?: { body: Body; parts: NewPart[] };
  /** The entry as it was written, if its value was in brackets. */
  folded?: { original: Part; text: string | undefined };
}

function joined(word: 'and' | 'or', conditions: readonly Condition[]): Condition {
  const decisive = word === 'or';
  if (conditions.includes(decisive)) return decisive;
  const given = conditions.filter((condition) => typeof condition === 'string');
  const codes = [...new Set(given.flatMap((code) => argumentsIn(code, word) ?? code))];
  return codes.length > 1 ? [word, ...codes.map(operand)].join(' ') : (codes[0] ?? !decisive);
}

export function allOf(conditions: readonly Condition[]): Condition {
  return joined('and', conditions);
}

export function negated(condition: Condition): Condition {
  return typeof condition === 'string' ? `not ${operand(condition)}` : !condition;
}

/** When one of the parts, which are all in this block, has a value. */
function presenceInBlock({ type, branches }: Block, parts: readonly NewPart[], depth: number): Condition {
  return branches.reduceRight<Condition>((otherwise, { condition }, branch) => {
    const own = parts.filter(({ guards }) => guards[depth]?.branch === branch);
    const inside = presenceOf(own, depth + 1);
    if (condition === undefined) return inside;
    // What a turn of a loop prints cannot be asked outside the loop. The proof tells if that matters.
    const isLoop = type === 'range' && inside !== false;
    const then = isLoop || (type === 'with' && typeof inside === 'string' ? outsideWith(inside, condition) : inside);
    if (then === true) return joined('or', [condition, otherwise]);
    return joined('or', [allOf([condition, then]), allOf([negated(condition), otherwise])]);
  }, false);
}

function ownPresenceOf(part: NewPart): Condition {
  const content = contentOf(part);
  const hasMembers = content.length > 0 && part.type !== 'item' && content.every(({ type }) => type !== 'text');
  if (!hasMembers || part.presentIf !== undefined) return part.presentIf ?? part.setIf ?? true;
  // A map that may be empty counts as soon as it has a key, even if that is null.
  const members = part.refusesEmpty ? content : content.map(withoutDoubt);
  return presenceOf(members, Math.min(...content.map(({ guards }) => sharedDepth(part.guards, guards))));
}

function withoutDoubt(part: NewPart): NewPart {
  return part.needsValue || part.type === 'insert' ? part : { ...part, presentIf: true };
}

/** When one of the parts has a value, given that their first `depth` guards hold. */
export function presenceOf(parts: readonly NewPart[], depth: number): Condition {
  const byBlock = groupBy(contentOf({ children: [...parts] }), ({ guards }): Guard['block'] | undefined => {
    return guards[depth]?.block;
  });
  const conditions = Array.from(byBlock, ([block, own]) =>
    block ? [presenceInBlock(block, own, depth)] : own.map(ownPresenceOf),
  );
  return joined('or', conditions.flat());
}

/** Whether the map could be printed with nothing but nulls in it. */
function mayBeHollow(part: NewPart): boolean {
  const isDoubtful = (child: NewPart): boolean => child.type !== 'insert' && ownPresenceOf(child) !== true;
  return part.refusesEmpty === true && contentOf(part).some(isDoubtful);
}

/** A key whose whole value is an action that needs a value goes inside the `if` with it. */
function needsGuard(part: NewPart): boolean {
  const [only, another]: NewPart[] = contentOf(part);
  return Boolean(part.needsValue || mayBeHollow(part) || (only?.needsValue && only.type === 'insert' && !another));
}

/** In a map whose `{}` has a meaning, a key stays and is null, and the `if` goes around its members. */
function asLastingKey(part: NewPart): NewPart {
  if (!mayBeHollow(part) || part.needsValue) return part;
  return { ...part, refusesEmpty: false, children: part.children.map((child) => ({ ...child, needsValue: true })) };
}

/** The conditions of the blocks right around a part. Further out, past a `with` or `range`, the dot is another. */
function truthsAt({ guards }: Part): Condition[] {
  const last = guards.findLastIndex(({ block }) => block.type !== 'if');
  return guards.slice(Math.max(last, 0)).flatMap(({ block, branch }) => {
    const condition = block.branches[branch]?.condition;
    if (condition === undefined || block.type === 'range') return [];
    return block.type === 'with' ? '.' : (argumentsIn(condition, 'and') ?? condition);
  });
}

/** Puts an `if` around each part that must not be printed empty, unless one further out has the same condition. */
export function withGuards(part: NewPart, known: ReadonlySet<Condition> = new Set([true])): NewPart {
  const condition = part.type !== 'item' && needsGuard(part) ? ownPresenceOf(part) : true;
  const isImplied = known.has(condition) || truthsAt(part).includes(condition);
  const inside = new Set([...known, condition]);
  // Inside a `with` or a `range`, the same words mean something else.
  const knownTo = ({ guards }: NewPart): ReadonlySet<Condition> | undefined =>
    guards.slice(part.guards.length).every(({ block }) => block.type === 'if') ? inside : undefined;
  const keepsKeys =
    part.refusesEmpty === false &&
    ownPresenceOf(part) === true &&
    presenceOf(part.children, part.guards.length) !== true;
  const children = part.children.map((child) => withGuards(keepsKeys ? asLastingKey(child) : child, knownTo(child)));
  const result = { ...part, children };
  return typeof condition === 'string' && !isImplied ? guarded(result, 'if', condition) : result;
}
