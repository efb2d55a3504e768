const MAX_REMEMBERED = 2000;

/** Remembers what a pure function gave for each text. The texts are users', so it starts afresh when it holds too many. */
export function memoize<T>(compute: (text: string) => T): (text: string) => T {
  const remembered = new Map<string, { value: T }>();
  return (text) => {
    const known = remembered.get(text);
    if (known) return known.value;
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    const value = compute(text);
    remembered.set(text, { value });
    return value;
  };
}

/** Remembers what a pure function gave for each object, for as long as that object lives. */
export function memoizeWeakly<Key extends object, T extends NonNullable<unknown>>(
  compute: (key: Key) => T,
): (key: Key) => T {
  const remembered = new WeakMap<Key, T>();
  return (key) => {
    const known = remembered.get(key);
    if (known !== undefined) return known;
    const value = compute(key);
    remembered.set(key, value);
    return value;
  };
}
