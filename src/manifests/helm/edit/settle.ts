// Puts fields at their new places in a map, under parents that are there or that are made for them.
import { groupBy } from '../../../json/group-by.js';
import type { Path } from '../../../json/path.js';
import { placeAt } from '../read/chart.js';
import { type Guard, sharedDepth } from '../read/lines.js';
import { contentOf, keyOf, type Part, partsIn, valueTextOf } from '../read/outline.js';
import { LineObstacle, mapParts, movedTo, newEntry, newGuard, STEP, withKey, withValue } from './parts.js';
import { type NewPart, negated, presenceOf } from './presence.js';

/** A part, and its new path from the map that it is being put in. A comment or an insert has an empty one. */
export interface Placed {
  part: NewPart;
  path: Path;
  /** Whether it was in this map before, and so keeps its column. */
  isAtHome?: boolean;
}

/** The map that the parts go in. */
export interface Home {
  column: number;
  guards: readonly Guard[];
}

function areExclusive(a: Part, b: Part): boolean {
  const depth = sharedDepth(a.guards, b.guards);
  return a.guards[depth] !== undefined && a.guards[depth].block === b.guards[depth]?.block;
}

/** The part inside the blocks of its new parent, as well as inside its own. */
function under(parent: Pick<Part, 'guards'>, part: NewPart): NewPart {
  const depth = sharedDepth(parent.guards, part.guards);
  return mapParts(part, ({ guards }) => ({ guards: [...parent.guards, ...guards.slice(depth)] }));
}

function withGuests(parent: NewPart, guests: readonly Placed[]): NewPart {
  const value = valueTextOf(parent);
  if (value !== '' && value !== '{}') {
    const message = `${guests.map(({ part }) => keyOf(part)).join(' and ')} must move in here; write this map out on lines of its own, and migrate again`;
    throw new LineObstacle(parent, [], message);
  }
  const own = parent.children.map((part) => ({ part, path: [] }));
  const arriving = guests.map(({ part, path }) => ({ part: under(parent, part), path: path.slice(1) }));
  const home = { column: contentOf(parent)[0]?.column ?? parent.column + STEP, guards: parent.guards };
  return { ...withValue(parent, ''), children: settle([...own, ...arriving], home) };
}

/** A parent that is inside every block that all its members are in, but for a loop, which would repeat it. */
function newParent(key: string, [first, ...others]: readonly [Placed, ...Placed[]], home: Home): NewPart {
  const { guards } = first.part;
  const loop = guards.findIndex(({ block }, index) => index >= home.guards.length && block.type === 'range');
  const depths = others.map(({ part }) => sharedDepth(guards, part.guards));
  const shared = guards.slice(0, Math.min(loop < 0 ? guards.length : loop, ...depths));
  const blankLines = /^\s*(?=\r?\n)/.exec((first.part.above[0] ?? first.part).lead)?.[0] ?? '';
  const members = [{ ...first, part: withoutLead(first.part, blankLines) }, ...others];
  const inner = members.map(({ part, path }) => ({ part, path: path.slice(1) }));
  const parent = newEntry(first.part, home.column, key, settle(inner, { column: home.column + STEP, guards: shared }));
  const shift = first.part.shift + home.column - first.part.column;
  return { ...parent, lead: blankLines + parent.lead, guards: shared, shift, needsValue: true, refusesEmpty: true };
}

function withoutLead(part: NewPart, blankLines: string): NewPart {
  const [comment, ...others] = part.above;
  if (!comment) return { ...part, lead: part.lead.slice(blankLines.length) };
  return { ...part, above: [{ ...comment, lead: comment.lead.slice(blankLines.length) }, ...others] };
}

/** Where a new parent stands: where its largest member stood, or its last if a variable may be declared between them. */
function positionOf(parent: Part, members: readonly [Placed, ...Placed[]], all: readonly Placed[]): number {
  const [largest] = members.toSorted((a, b) => partsIn(b.part.children).length - partsIn(a.part.children).length);
  const indexes = members.map((member) => all.indexOf(member));
  const [first, last] = [Math.min(...indexes), Math.max(...indexes)];
  let index = all.slice(first, last).some(({ part }) => part.text.includes(':='))
    ? last
    : all.indexOf(largest ?? members[0]);
  // It does not part the lines of a block that it is not in.
  const depth = parent.guards.length;
  const block = all[index]?.part.guards[depth]?.block;
  const isInside = (other: Placed | undefined): boolean =>
    block !== undefined && other?.part.guards[depth]?.block === block;
  if (isInside(all[index - 1])) while (isInside(all[index + 1])) index++;
  return index;
}

function arrived({ part, path: [key], isAtHome }: Placed, home: Home): NewPart {
  if (typeof key !== 'string') return part;
  return movedTo(key === keyOf(part) ? part : withKey(part, key), isAtHome ? part.column : home.column);
}

/** The guests that would be lost on a branch without any of these parents, with the `if` for that branch. */
function stranded(guests: readonly Placed[], parents: readonly NewPart[], home: Home): Placed[] {
  const isWithin = (part: Part, parent: Part): boolean =>
    sharedDepth(parent.guards, part.guards) === parent.guards.length;
  const outside = guests.filter(({ part }) => !parents.some((parent) => isWithin(part, parent)));
  if (outside.every(({ part }) => parents.every((parent) => areExclusive(parent, part)))) return outside;
  const hasNone = negated(
    presenceOf(
      parents.map((parent) => ({ ...parent, presentIf: true })),
      home.guards.length,
    ),
  );
  if (typeof hasNone !== 'string') return [];
  const guards = [...home.guards, newGuard('if', hasNone, home.column)];
  return outside.map(({ part, path }) => ({ part: under({ guards }, { ...part, above: [] }), path }));
}

function requireNoNamedParent(members: readonly NewPart[], key: string, guest: Part): void {
  for (const part of members.flatMap(({ included }) => included?.parts ?? [])) {
    requireNoNamedParent([part], key, guest);
    if (keyOf(part) !== key) continue;
    const message = `${keyOf(guest)} at ${placeAt(guest.file, guest.offset)} must move in here; give both in one template, and migrate again`;
    throw new LineObstacle(part, [], message);
  }
}

/** The members of a map, in the order of the old text. */
export function settle(placed: readonly Placed[], home: Home): NewPart[] {
  const slots = placed.map((one): NewPart[] => (one.path.length > 1 ? [] : [arrived(one, home)]));
  for (const [key, guests] of groupBy(
    placed.filter(({ path }) => path.length > 1),
    ({ path }) => String(path[0]),
  )) {
    requireNoNamedParent(slots.flat(), key, guests[0].part);
    const parents = slots.flat().filter((part) => keyOf(part) === key);
    for (const slot of slots) {
      const [parent] = slot;
      const own = parent && parents.includes(parent) ? guests.filter(({ part }) => !areExclusive(parent, part)) : [];
      if (parent && own.length > 0) slot[0] = withGuests(parent, own);
    }
    const [first, ...others] = stranded(guests, parents, home);
    if (!first) continue;
    const parent = newParent(key, [first, ...others], home);
    slots[positionOf(parent, guests, placed)]?.push(parent);
  }
  return slots.flat();
}
