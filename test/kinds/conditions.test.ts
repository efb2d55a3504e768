import { getCondition, legacy, parse, setCondition, v1beta1, v1beta2 } from 'cluster-api-ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REASON } from '../../src/kube/patterns.js';
import { crdOf, KIND_VERSIONS, schemaOf, validObjects } from '../support/arbitraries.js';

const clock = { now: '2026-07-01T12:00:00Z' };
const statusSchemaOf = (kind, version) => schemaOf(crdOf(kind), version).properties.status?.properties ?? {};
const WITH_CONDITIONS = KIND_VERSIONS.filter((pair) => statusSchemaOf(...pair).conditions);

const writeNew = (object) => setCondition(object, { type: 'Ready', status: 'True', reason: 'New' }, clock);
const writeLegacy = (object) => legacy.markFalse(object, 'Ready', { severity: 'Error', reason: 'Old', ...clock });

test.each(WITH_CONDITIONS)(
  'the two styles of a %s %s go where its CRD has them, and leave each other alone',
  (kind, version) => {
    // A DevMachinePool came after the legacy style, and has no place for it.
    const hasLegacy = kind !== 'DevMachinePool';
    const samples = fc.sample(validObjects(kind, version), 3);
    for (const object of [{ ...samples[0], status: undefined }, ...samples]) {
      for (const written of [writeNew(writeLegacy(object)), writeLegacy(writeNew(object))]) {
        expect([getCondition(written, 'Ready').reason, legacy.getCondition(written, 'Ready').reason]).toEqual([
          'New',
          'Old',
        ]);
        const unknown = parse(written, { strict: true }).issues?.map(({ path }) => path);
        expect(unknown).toEqual(hasLegacy ? undefined : ['status.deprecated']);
      }
    }
  },
);

test('every condition constant is its own name, which the API server accepts', () => {
  for (const names of [v1beta1, v1beta2]) {
    const tables = Object.entries(names).filter(([name]) => /Condition(Type|Reason)$/.test(name));
    const entries = tables.flatMap(([, table]) => Object.entries(table));
    expect(tables.map(([name]) => name)).toContain('KubeadmControlPlaneLegacyConditionType');
    expect(entries.filter(([key, value]) => key !== value || !REASON.test(value))).toEqual([]);
  }
});
