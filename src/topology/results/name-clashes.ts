import { RANDOM } from '../../admission/naming.js';
import { groupBy } from '../../json/group-by.js';
import { issue } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { RenderedPart } from '../rendering.js';
import type { Finding } from '../report.js';

/** A naming template without `.random` can give two parts one name, and the controller then writes one over the other. */
export function nameClashes(parts: readonly RenderedPart[]): Finding[] {
  const fixed = parts.filter(({ object }) => !object.metadata.name.includes(RANDOM));
  const namesakes = groupBy(fixed, ({ object }) => `${object.kind} ${quote(object.metadata.name)}`);
  return [...namesakes].flatMap(([name, [first, ...others]]) =>
    others.map(({ id }) => ({
      ...issue('Duplicate', ['metadata', 'name'], `${first?.id} and ${id} would both be the ${name}`),
      part: id,
    })),
  );
}
