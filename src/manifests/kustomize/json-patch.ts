// A kustomization's JSON 6902 patches.
import { isEqual } from '../../json/equal.js';
import { valueAt } from '../../json/path.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { withJsonPatch } from '../build/json-patch.js';
import type { Change } from '../objects/change.js';
import { blaming, Obstacle } from '../objects/obstacle.js';
import { upgrade } from '../objects/upgrade.js';
import { listChange, literalChange, operationOf } from '../operations/operation-list.js';
import { rewriteOperation } from '../operations/rewrite-operation.js';
import { applied, type Operation } from '../operations/state.js';

/** A `test` for `null` passes if the field is absent, but not if its parent is. */
function passes({ path, value }: Operation, state: unknown): boolean {
  return valueAt(state, path.slice(0, -1)) !== undefined && isEqual(valueAt(state, path) ?? null, value ?? null);
}

/** The change for a patch, so that it does to the migrated base what it did to `base`. */
export function migrateJsonPatch(kind: Kind, items: readonly unknown[], base: Fields): Change {
  let state: unknown = blaming([], () => upgrade(kind, base));
  const changes = items.map((item, index) =>
    blaming([index], () => {
      const old = operationOf(item);
      if (!old) throw new Obstacle([], 'an operation needs an op, and a path that starts with /', 'error');
      if (old.path[0] === 'apiVersion' || old.path[0] === 'kind') {
        throw new Obstacle([], `this operation is about the ${old.path[0]} of its object; migrate both by hand`);
      }
      const operations = rewriteOperation({ kind, state, allowsIndexes: true }, old);
      const fails = (operation: Operation): boolean => operation.op === 'test' && !passes(operation, state);
      if (operations.some(fails) && passes(old, withJsonPatch(base, items.slice(0, index)))) {
        throw new Obstacle([], 'v1beta2 leaves out the empty value that it tests; rewrite this test operation by hand');
      }
      state = operations.reduce(applied, state);
      return literalChange(kind, fieldsOf(item), old, operations);
    }),
  );
  const wanted = blaming([], () => upgrade(kind, fieldsOf(withJsonPatch(base, items))));
  if (!isEqual(fieldsOf(state).spec, wanted.spec)) {
    throw new Obstacle([], 'moving its paths would not give the same object in v1beta2; rewrite this patch by hand');
  }
  if (items.length > 0 && changes.every((change) => change.items.length === 0)) {
    throw new Obstacle([], 'this patch would change nothing in v1beta2; remove it, and migrate again');
  }
  return listChange(changes, []);
}
