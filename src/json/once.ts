/** Puts off `make` until its result is needed, so that importing the library prepares no rules and builds no schemas. */
export function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
