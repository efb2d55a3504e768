import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { frozen, stored, thrownBy, withoutEmpties } from './support/assert.js';
import { KEPT } from './support/objects.js';

const FOLDER = 'test/fixtures/vectors';

/** Lists of conditions become records by type, since their order is not what these vectors are about. */
const byType = (value) =>
  JSON.parse(JSON.stringify(value), (key, list) =>
    key === 'conditions' && list ? Object.fromEntries(list.map((one) => [one.type, one])) : list,
  );

/** `actual`, cut down to the keys that `wanted` has. A missing one reads as null. */
function cutTo(actual, wanted) {
  if (typeof wanted !== 'object' || wanted === null) return actual ?? null;
  if (Array.isArray(wanted)) return actual?.map((item, index) => cutTo(item, wanted[index]));
  return Object.fromEntries(Object.entries(wanted).map(([key, one]) => [key, cutTo(actual?.[key], one)]));
}

const SPELLED_ZEROS = { retryPeriod: '0s', startupDuration: '0s', divisor: '0' };

// Go writes some zero values and leaves out others. conversion/convert.test.ts pins down ours.
const goView = (object) =>
  withoutEmpties(object, (value, key) => !value || key === KEPT || SPELLED_ZEROS[key] === value);

const CHECKS = {
  exact: (actual, wanted) => expect(actual).toEqual(wanted),
  subset: (actual, wanted) => expect(cutTo(byType(actual), byType(wanted))).toEqual(byType(wanted)),
  conversion: (actual, wanted) => expect(goView(actual)).toEqual(goView(wanted)),
  kind: (actual, wanted) => CHECKS.conversion(actual, wanted),
  paths: (issues, paths) => expect(new Set(issues.map(({ path }) => path))).toEqual(new Set(paths)),
  verdict: (actual, wanted) => expect(actual.ok).toBe(wanted.ok),
  merge: (actual, { ok, value, conflict }) =>
    ok ? expect(byType(actual)).toEqual(byType({ ok, value })) : expect(actual.conflicts).toContain(conflict),
};

describe.each(readdirSync(FOLDER))('%s', (file) => {
  const vectors = readFileSync(`${FOLDER}/${file}`, 'utf8').trim().split('\n').map(JSON.parse);

  test.each(vectors)('$id', async ({ call, args, throws, compare = 'exact', expect: wanted }) => {
    const [entry, name] = call.split(':');
    const module = await import(/* @vite-ignore */ `../src/${entry}/index.ts`);
    const run = () => module[name](...frozen(args));
    if (throws) expect(thrownBy(run).name).toBe('ClusterApiError');
    else CHECKS[compare](stored(run() ?? null), wanted);
  });
});
