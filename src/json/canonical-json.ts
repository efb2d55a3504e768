import { toPlainJson } from './plain-json.js';
import { isFields } from './read.js';

type Ignored = (key: string, value: unknown) => boolean;

/** JSON text that is the same whatever the order of keys, without empty values or the fields that `ignored` picks. */
export function canonicalJson(value: unknown, ignored: Ignored = () => false): string {
  return write(toPlainJson(value), ignored);
}

function write(value: unknown, ignored: Ignored): string {
  if (Array.isArray(value)) {
    // An empty item still holds its place: it can be an argument.
    return value.length ? `[${value.map((item) => write(item, ignored)).join()}]` : '';
  }
  if (!isFields(value)) return value === null || value === '' ? '' : JSON.stringify(value);
  const fields = Object.keys(value)
    .sort()
    .flatMap((key) => {
      const text = ignored(key, value[key]) ? '' : write(value[key], ignored);
      return text ? [`${JSON.stringify(key)}:${text}`] : [];
    });
  return fields.length ? `{${fields.join()}}` : '';
}
