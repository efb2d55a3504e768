/** The keys that lead to a field. */
export type Keys = readonly string[];

/** Deep enough for any field that a rule names, and an end for types that contain themselves. */
type MaxDepth = 12;

type PathsBelow<T, Depth extends unknown[]> = Depth['length'] extends MaxDepth
  ? never
  : T extends readonly (infer Item)[]
    ? `[]${PathsBelow<Item, [...Depth, unknown]>}`
    : T extends object
      ? string extends keyof T
        ? never
        : { [Key in keyof T & string]-?: `.${Key}${'' | FieldPaths<T[Key], Key, Depth>}` }[keyof T & string]
      : never;

/** A variable's schema is converted whole, and has more paths than the compiler can list. */
type FieldPaths<Field, Key, Depth extends unknown[]> = Key extends 'openAPIV3Schema'
  ? `.${keyof NonNullable<Field> & string}`
  : PathsBelow<NonNullable<Field>, [...Depth, unknown]>;

type WithoutFirstDot<Path> = Path extends `.${infer Rest}` ? Rest : never;

/** The dotted path of any field of T, such as `spec.files[].append`. */
export type PathOf<T> = WithoutFirstDot<PathsBelow<T, []>>;

/** The empty path stands for the object that the rules are about. */
export function keysOf(path: string): Keys {
  return path ? path.split('.') : [];
}

export function isSamePath(a: Keys, b: Keys | undefined): boolean {
  return a.length === b?.length && a.every((key, index) => key === b[index]);
}
