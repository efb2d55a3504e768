import { countOf, isFields, isText, textOf } from '../json/read.js';
import { statusOf } from '../kube/object.js';
import { falseFlags, findFields, type KeptField, keepFields, keptData, restoreFrom } from './annotation.js';
import type { KindConverter } from './kind-converter.js';
import { type StatusMapping, toV1Beta1Layout, toV1Beta2Layout } from './layout.js';
import { machineSpecDown, machineSpecUp } from './machine-spec.js';
import { rewrite } from './rewrite.js';
import { statusWithoutZeros } from './zeros.js';

export const INITIALIZATION_FLAGS: Readonly<Record<string, string>> = {
  bootstrapReady: 'bootstrapDataSecretCreated',
  infrastructureReady: 'infrastructureProvisioned',
};

const MAPPING: StatusMapping = { flags: INITIALIZATION_FLAGS, deprecated: ['failureReason', 'failureMessage'] };

const KEPT: readonly KeptField[] = [
  ...falseFlags(INITIALIZATION_FLAGS),
  { path: ['spec', 'minReadySeconds'], when: (value) => countOf(value) !== undefined },
  { path: ['status', 'failureDomain'], when: isText },
];

function nodeRefWith(nodeRef: unknown, fields: object): unknown {
  if (!isFields(nodeRef)) return nodeRef ?? undefined;
  return textOf(nodeRef.name) && { ...fields, name: nodeRef.name };
}

export const machine: KindConverter = {
  up(object) {
    const data = keptData(object);
    const restored = restoreFrom(data, toV1Beta2Layout(object, MAPPING), KEPT);
    const { phase, nodeRef } = statusOf(object);
    const status = rewrite(restored.status, {
      phase: phase === 'Running' && statusOf(data).phase === 'Updating' ? 'Updating' : phase,
      nodeRef: nodeRefWith(nodeRef, {}),
    });
    return rewrite(restored, { spec: machineSpecUp(restored.spec, 'spec'), status: statusWithoutZeros(status) });
  },

  down(object, context) {
    const { phase, nodeRef } = statusOf(object);
    // Where there is an annotation, the Go webhook takes the phase from it alone.
    const isAnnotated = phase === 'Updating' || findFields(object, KEPT).length > 0;
    const moved = toV1Beta1Layout(keepFields(object, isAnnotated ? [...KEPT, 'status.phase'] : KEPT), MAPPING);
    const status = rewrite(moved.status, {
      phase: phase === 'Updating' ? 'Running' : phase,
      nodeRef: nodeRefWith(nodeRef, { apiVersion: 'v1', kind: 'Node' }),
      failureDomain: undefined,
    });
    return rewrite(moved, { spec: machineSpecDown(moved.spec, 'spec', context), status });
  },
};
