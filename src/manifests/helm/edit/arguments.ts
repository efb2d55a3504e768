// A map of arguments becomes a list of names and values. The conversion sorts it by name, and another order would
// replace Machines, so it is sorted here, or else by the template when it runs.

import type { Path } from '../../../json/path.js';
import { compareText } from '../../../json/text.js';
import { codeOf, literal, operand, splitValue, unwrap } from '../read/code.js';
import { contentOf, keyOf, keyTextOf, type Part, unquoted, valueTextOf } from '../read/outline.js';
import { termOfCode } from '../read/terms.js';
import { SORTED_ARGUMENTS } from '../sketch/sketch.js';
import { branchedOut } from './branches.js';
import { guarded, LineObstacle, movedTo, newEntry, newPart, STEP, withKey } from './parts.js';
import { type NewPart, presenceOf, withGuards } from './presence.js';
import { codeForText, literalOf } from './scalars.js';

function itemFor(entry: NewPart, column: number): NewPart {
  const { above, lead, setIf, shift } = movedTo(entry, column);
  const value = {
    ...withKey(movedTo(entry, column + STEP), 'value'),
    above: [],
    lead: `\n${' '.repeat(column + STEP)}`,
  };
  const name = newEntry(entry, column + STEP, 'name', keyTextOf(entry));
  const item = { ...newPart(entry, 'item', column, '-', [name, value]), above, lead, shift };
  return setIf === undefined ? item : guarded(item, 'if', setIf);
}

function nameCodeOf(entry: Part): string | undefined {
  const code = codeForText(unquoted(keyTextOf(entry)));
  return code && unwrap(code, ['quote', 'squote']).code;
}

/** Go ranges over a map in the order of its keys. */
function isSortedLoop(entries: readonly Part[], depth: number): boolean {
  const loops = new Set(
    entries
      .flatMap(({ guards }) => guards.slice(depth).filter(({ block }) => block.type === 'range'))
      .map(({ block }) => block),
  );
  const isKey = (entry: Part): boolean => {
    const code = codeOf(unquoted(keyTextOf(entry)));
    return code !== undefined && termOfCode(unwrap(code, ['quote', 'squote']).code, entry.scope).type === 'key';
  };
  return loops.size === 1 && entries.every(isKey);
}

/** The line that puts an argument into the map, with its value as the YAML that the old line printed. */
function collecting(entry: NewPart, path: Path): NewPart[] {
  if (literalOf(entry)?.value === null) return entry.above;
  const [name, value] = [nameCodeOf(entry), contentOf(entry).length === 0 && codeForText(valueTextOf(entry))];
  if (!name || !value) {
    const message =
      'v1beta2 wants a list of { name, value } here, sorted by name; give this argument on one line with no block in it, and migrate again';
    throw new LineObstacle(entry, path, message);
  }
  const key = keyOf(entry) === undefined ? `(toString ${operand(name)})` : literal(keyOf(entry) ?? '');
  const comment = splitValue(entry.text.slice(entry.headLength)).after.trimEnd();
  const text = `{{- $_ := set ${SORTED_ARGUMENTS} ${key} ${operand(value)} }}${comment}`;
  const line = { ...newPart(entry, 'aside', entry.column, text), above: entry.above, lead: entry.lead };
  return [entry.setIf === undefined ? line : guarded(line, 'if', entry.setIf)];
}

function sortedWhenRun(parts: readonly NewPart[], owner: Part, column: number, path: Path): NewPart[] {
  const members = [
    newEntry(owner, column + STEP, 'name', '{{ quote $name }}'),
    newEntry(owner, column + STEP, 'value', '{{ $value }}'),
  ];
  return [
    newPart(owner, 'aside', column, `{{- ${SORTED_ARGUMENTS} := dict }}`),
    ...parts.flatMap((part) =>
      part.type === 'aside' ? part : branchedOut(part).flatMap((line) => collecting(line, path)),
    ),
    guarded(newPart(owner, 'item', column, '-', members), 'range', SORTED_ARGUMENTS, '$name, $value := '),
  ];
}

/** The entry that holds a map of arguments, with a list in its place. */
export function convertArguments(owner: NewPart, path: Path, indentsLists: boolean): NewPart {
  const parts = owner.children.filter((part) => part.type !== 'entry' || literalOf(part)?.value !== null);
  const entries = contentOf({ children: parts });
  const stranger = entries.find((part) => part.type !== 'entry' || keyOf(part) === '<<');
  if (stranger)
    throw new LineObstacle(
      stranger,
      path,
      'v1beta2 wants a list of { name, value } here, sorted by name; write it by hand',
    );
  const depth = owner.guards.length;
  const hasLoop = entries.some(({ guards }) => guards.slice(depth).some(({ block }) => block.type === 'range'));
  const isStatic = entries.every((entry) => keyOf(entry) !== undefined) && !hasLoop;
  const mapColumn = entries[0]?.column ?? owner.column + STEP;
  const list = { ...owner, refusesEmpty: true, presentIf: presenceOf(entries, depth) };
  if (!isStatic && !isSortedLoop(entries, depth) && (hasLoop || entries.length > 1)) {
    return { ...list, children: sortedWhenRun(parts, owner, mapColumn, path) };
  }
  // Declarations come first, since any argument may use them.
  const nameOf = (part: Part): string => (isStatic ? (keyOf(part) ?? '') : '');
  const sorted = parts.toSorted((a, b) => compareText(nameOf(a), nameOf(b)));
  const column = indentsLists ? mapColumn : owner.column;
  return {
    ...list,
    children: sorted.map((part) => (part.type === 'aside' ? part : withGuards(itemFor(part, column)))),
  };
}
