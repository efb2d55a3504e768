/** The keys and list indexes that lead to a value. */
export type Path = readonly (string | number)[];

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => key === path[index]);
}

export function isSamePath(a: Path, b: Path | undefined): boolean {
  return a.length === b?.length && startsWith(a, b);
}

/** The value at a path of plain data. */
export function valueAt(value: unknown, path: Path): unknown {
  let current = value;
  for (const key of path) {
    if (typeof current !== 'object' || current === null || !Object.hasOwn(current, key)) return undefined;
    current = Reflect.get(current, key);
  }
  return current;
}
