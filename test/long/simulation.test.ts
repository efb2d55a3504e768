import { expect, test } from 'vitest';
import { EVENTS } from '../provider/simulation/events.js';
import { troubledLife } from '../provider/simulation/story.js';

test.each([false, true])('every kind of trouble happens, and breaks no rule (scaling groups: %s)', (hasGroup) => {
  const troubles = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    for (const trouble of Object.keys(troubledLife(seed, {}, { hasGroup }))) troubles.add(trouble);
  }
  const expected = [...Object.keys(EVENTS), 'copy', 'restored', 'moved', 'skew', 'never joins', 'deletion by force'];
  expect(expected.filter((trouble) => !troubles.has(trouble))).toEqual([]);
});
