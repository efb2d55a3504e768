import { type Fields, isFields, ownValue } from '../../json/read.js';

function childOf(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return /^\+?\d+$/.test(key) ? value[Number(key)] : undefined;
  return isFields(value) ? ownValue(value, key) : undefined;
}

/** The value at a path such as `proxy.hosts[0].name`, or `undefined`. */
export function variableAt(variables: Fields, path: string): unknown {
  let value: unknown = variables;
  for (const segment of path.split('.')) {
    const [, key = segment, index] = /^([^[\]]*)\[([^\]]*)\]/.exec(segment) ?? [];
    value = childOf(value, key);
    if (index !== undefined) value = Array.isArray(value) ? childOf(value, index) : undefined;
  }
  return value;
}
