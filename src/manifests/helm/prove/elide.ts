// A second try for a proof that gives no answer, since a branch is no YAML without its values or there are too many.
// The fields that the edit has not touched, and in which nothing changes, are left out of both sides.
import type { NewPart } from '../edit/presence.js';
import { flattened, printLines } from '../edit/print.js';
import { contentOf, type Part, partsIn } from '../read/outline.js';

function textOf(part: Part): string {
  return printLines(flattened([part]).map((line) => ({ ...line, guards: line.guards.slice(part.guards.length) })));
}

function standsAlone(part: NewPart): boolean {
  const isContained = partsIn(part.children).every(({ column }) => Number.isFinite(column));
  // A tag that trims after itself changes the line that follows.
  return (
    part.type === 'entry' &&
    part.field?.isReshaped === false &&
    contentOf(part).length > 0 &&
    isContained &&
    !textOf(part).endsWith('-}}')
  );
}

/** Gives a function that shortens either side. */
export function elider(before: readonly NewPart[], after: readonly NewPart[]): (part: NewPart) => NewPart {
  const keyOf = (part: Part): string => `${part.offset} ${textOf(part)}`;
  const untouched = (parts: readonly NewPart[]): string[] => partsIn(parts).filter(standsAlone).map(keyOf);
  const remaining = new Set(untouched(after));
  const elided = new Set(untouched(before).filter((key) => remaining.has(key)));
  const elide = (part: NewPart): NewPart => {
    if (!standsAlone(part) || !elided.has(keyOf(part))) return { ...part, children: part.children.map(elide) };
    // The conversion keeps a map with this key wherever it stands, also as a template's metadata.
    return { ...part, text: `${part.text.slice(0, part.headLength)} {labels: untouched}`, children: [] };
  };
  return elide;
}
