type Path = readonly (string | number)[];

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => key === path[index]);
}

export function isSamePath(a: Path, b: Path | undefined): boolean {
  return a.length === b?.length && startsWith(a, b);
}
