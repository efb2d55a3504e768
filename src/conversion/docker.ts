import { fieldsOf, isEmpty, isFields, isText, itemsOf } from '../json/read.js';
import { setIn } from '../json/update.js';
import { specOf, statusOf } from '../kube/object.js';
import { falseFlags, type KeptField, keepFields, restoreFields } from './annotation.js';
import type { KindConverter } from './kind-converter.js';
import { toV1Beta1Layout, toV1Beta2Layout } from './layout.js';
import { rewrite } from './rewrite.js';
import { templateWithoutZeros, unlessBlank } from './zeros.js';

const flags: Readonly<Record<string, string>> = { ready: 'provisioned' };
const MACHINE_KEPT: readonly KeptField[] = [...falseFlags(flags), { path: 'status.failureDomain', when: isText }];

function machineSpecUp(spec: unknown): unknown {
  return rewrite(spec, { providerID: unlessBlank(fieldsOf(spec).providerID) }) ?? undefined;
}

export const dockerMachine: KindConverter = {
  up(object) {
    const restored = restoreFields(toV1Beta2Layout(object, { flags }), MACHINE_KEPT);
    return rewrite(restored, { spec: machineSpecUp(object.spec) });
  },
  down: (object) => toV1Beta1Layout(keepFields(object, MACHINE_KEPT), { flags }),
};

/** At 3 bytes each, this leaves a quarter of the 256 KiB that an object's annotations may total. */
const MAX_KEPT_CHARACTERS = 65_536;

/** A list too long for an annotation would make the pool unreadable. Our own CRD has a field for it anyway. */
function fitsAnnotation(conditions: unknown): boolean {
  const values = itemsOf(conditions).flatMap((condition) => Object.values(fieldsOf(condition)));
  const size = values.reduce<number>((sum, value) => sum + 24 + (isText(value) ? JSON.stringify(value).length : 0), 0);
  return Array.isArray(conditions) && size <= MAX_KEPT_CHARACTERS;
}

const POOL_KEPT: readonly KeptField[] = [
  { path: 'status.initialization.provisioned', when: (value) => typeof value === 'boolean' },
  // The Go provider's CRD prunes status.v1beta2, so the conditions go to both places.
  { path: 'status.conditions', when: fitsAnnotation },
];

export const dockerMachinePool: KindConverter = {
  up: (object) => restoreFields(toV1Beta2Layout(object), POOL_KEPT),
  down(object) {
    const { conditions } = statusOf(object);
    const kept = keepFields(object, POOL_KEPT);
    return toV1Beta1Layout(isEmpty(conditions) ? kept : setIn(kept, ['status', 'conditions'], conditions));
  },
};

function templateConverter(kept: readonly KeptField[], specUp: (spec: unknown) => unknown): KindConverter {
  return {
    up(object) {
      const { template } = specOf(object);
      const spec = rewrite(object.spec, {
        template: templateWithoutZeros(template, specUp(fieldsOf(template).spec)),
      });
      return rewrite(restoreFields(object, kept), { spec: spec ?? undefined });
    },
    down: (object) => keepFields(object, kept),
  };
}

export const dockerMachineTemplate: KindConverter = templateConverter(
  [{ path: 'status', when: isFields }],
  machineSpecUp,
);

export const dockerMachinePoolTemplate: KindConverter = templateConverter([], (spec) => spec);
