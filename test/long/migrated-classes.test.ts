import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectOn, migrate } from '../manifests/classes/fixture.js';
import { classes, clusters } from '../manifests/classes/generate.js';
import { runsOf } from '../support/depth.js';

test('no Cluster rolls or stalls after a generated class is migrated', () => {
  const count = { classes: 0, migrated: 0, left: 0, neverWorked: 0, clusters: 0 };
  fc.assert(
    fc.property(classes, fc.array(clusters, { minLength: 4, maxLength: 4 }), (objects, unseen) => {
      const { text, migrated, left } = migrate(objects);
      const effects = unseen.map((cluster) => effectOn(cluster, objects, migrated)).filter(Boolean);
      expect(effects.flat()).toEqual([]);
      const again = migrate(migrated, {}, () => text);
      expect([again.text, again.left.length]).toEqual([text, left.length]);
      count.classes++;
      count.clusters += effects.length;
      count[effects.length === 0 ? 'neverWorked' : left.length > 0 ? 'left' : 'migrated']++;
    }),
    { numRuns: runsOf(80) },
  );
  if (process.env.RUNS) console.log(count);
  // Leaving every class would pass too. Nearly every operation here is a trap, so a good share has to stay.
  expect(count.migrated).toBeGreaterThan(count.left / 2);
});
