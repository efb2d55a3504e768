/** How many letters must be added, removed, changed or swapped with a neighbour to turn one text into the other. */
function editDistance(a: string, b: string): number {
  const at = (row: readonly number[], column: number): number => row[column] ?? Number.POSITIVE_INFINITY;
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const changed = at(above, j) + (a[i] === b[j] ? 0 : 1);
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? at(twoAbove, j - 1) + 1 : changed;
      row.push(Math.min(changed, swapped, at(above, j + 1) + 1, at(row, j) + 1));
    }
    [twoAbove, above] = [above, row];
  }
  return at(above, b.length);
}

/** The name that takes the fewest edits to reach, if that is at most `maxEdits`. Case is ignored. */
export function nearestName<Name extends string>(
  given: string,
  names: readonly Name[],
  maxEdits: number = Math.ceil(given.length * 0.4),
): Name | undefined {
  let nearest: Name | undefined;
  let fewest = maxEdits + 1;
  for (const name of names) {
    // The lengths alone rule out most names, and all of them for a very long text.
    if (Math.abs(name.length - given.length) >= fewest) continue;
    const edits = editDistance(given.toLowerCase(), name.toLowerCase());
    if (edits < fewest) [nearest, fewest] = [name, edits];
  }
  return nearest;
}
