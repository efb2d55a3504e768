/** The keys that lead to a field. */
export type Keys = readonly string[];

/** Paths that start with `.` or `[]`. A map with free keys has none. */
type PathsBelow<T> = T extends readonly (infer Item)[]
  ? `[]${PathsBelow<Item>}`
  : T extends object
    ? string extends keyof T
      ? never
      : { [Key in keyof T & string]-?: `.${Key}${'' | PathsInField<Key, T[Key]>}` }[keyof T & string]
    : never;

/** A variable's schema contains itself, so its paths have no end. */
type PathsInField<Key, Field> = Key extends 'openAPIV3Schema' ? never : PathsBelow<NonNullable<Field>>;

type WithoutFirstDot<Path> = Path extends `.${infer Rest}` ? Rest : never;

/** The dotted path of any field of T, such as `spec.files[].append`. */
export type PathOf<T> = WithoutFirstDot<PathsBelow<T>>;

/** The empty path stands for the object that the rules are about. */
export function keysOf(path: string): Keys {
  return path ? path.split('.') : [];
}
