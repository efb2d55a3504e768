export function ensure(holds, what) {
  if (!holds) throw new Error(`The benchmark would time the wrong thing: ${what}`);
}

/** Parsed afresh, so that no two objects share a string or a subtree, as when they come off the wire. */
export const received = (value) => JSON.parse(JSON.stringify(value));
