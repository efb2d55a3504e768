// What an operation of a class can know of the template that it will meet.
import type { Fields } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import type { Operation } from '../operations/state.js';

/** An operation in v1beta1. If it has a `valueFrom`, its `value` stands in for what that gives. */
export interface OldOperation extends Operation {
  valueFrom?: Fields | undefined;
  /** The `enabledIf` of its patch. Empty if the patch always applies. */
  condition: string;
}

/** One use of a template: what it may hold at first, in v1beta2, and the operations that have been aimed at it so far. */
export interface History {
  templates: readonly unknown[];
  oldOperations: OldOperation[];
  /** What those became. */
  operations: { operation: Operation; condition: string }[];
}

/** What the operations of one definition share. */
export interface PatchSetting {
  kind: Kind;
  /** One for each use of a template that the definition selects. */
  histories: readonly History[];
  condition: string;
  allowRollout: boolean;
}

export function recordOld({ histories, condition }: PatchSetting, old: Omit<OldOperation, 'condition'>): void {
  for (const history of histories) history.oldOperations.push({ ...old, condition });
}

export function recordNew({ histories, condition }: PatchSetting, operations: readonly Operation[]): void {
  for (const history of histories)
    history.operations.push(...operations.map((operation) => ({ operation, condition })));
}
