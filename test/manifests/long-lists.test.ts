import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert } from '../../src/conversion/index.js';
import { runsOf } from '../support/depth.js';
import { commentsOf, migrate, printers, valuesOf } from '../support/manifest-text.js';

const items = Array.from({ length: 60 }, (_, index) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta1',
  kind: 'Cluster',
  metadata: { name: `c${index}` },
  spec: { topology: { class: `class${index}`, version: 'v1.30.0' } },
}));

test('a long List in any style reads as its conversion, and keeps every comment', () => {
  const property = fc.property(printers, (print) => {
    const old = print({ apiVersion: 'v1', kind: 'List', items });
    const { text, findings } = migrate(old);
    expect(findings).toEqual([]);
    expect(valuesOf(text)[0].items).toEqual(items.map((item) => convert(item, 'v1beta2')));
    expect(commentsOf(text)).toEqual(commentsOf(old));
  });
  fc.assert(property, { numRuns: runsOf(12), seed: 11 });
});

const FILLER = '- a: 1\n'.repeat(55);
const around = (lines) => `${FILLER}${lines}\n${FILLER}- ${JSON.stringify(items[0])}\n`;

test('anchors on and in the items of a long list are found', () => {
  const { text, findings } = migrate(around('- &item\n  a: &inner 2\n- b: *item\n  c: *inner'));
  expect(findings).toEqual([]);
  expect(text).toContain('classRef');
});

test.each(['- a: "\\q"', '- {a: 1, a: 2}'])('a fault in the item %s of a long list has its line', (item) => {
  expect(migrate(around(item)).findings).toMatchObject([{ level: 'error', line: 56 }]);
});
