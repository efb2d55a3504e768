/** A string that suggests known values and allows others. */
export type Open<Known extends string> = Known | (string & Record<never, never>);

export type ValueOf<T> = T[keyof T];
