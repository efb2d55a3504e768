// A kustomization's `replacements` name objects by selectors, and fields by dotted paths.
import { type Fields, fieldsOf, itemsOf } from '../../json/read.js';
import { newPlaceOf } from '../objects/moved-fields.js';
import { attempt, blaming, Obstacle } from '../objects/obstacle.js';
import { decide, setTo, stepFor } from '../plan/plan.js';
import { documentsOf, type FiledObject, wholeDocument } from '../plan/repository.js';
import { type Path, valueAt } from '../read/tree.js';
import { newFieldPath, pathOfFieldPath } from './field-path.js';
import { isInOldShape } from './json-patch.js';
import { fileNamed } from './patch-sources.js';
import { isOld, kindOfTarget, type Resource } from './resource.js';
import {
  leave,
  linkToResources,
  MATCHES_NOTHING,
  MATCHES_OTHERS,
  mayMatchOthers,
  type Scope,
  selectResources,
} from './scope.js';

function planFieldPath(
  scope: Scope,
  holder: FiledObject,
  at: Path,
  selector: Fields,
  matches: readonly Resource[],
): void {
  const fieldPath = valueAt(holder.value, at);
  if (typeof fieldPath !== 'string') return;
  const old = matches.filter(isOld);
  const kind = kindOfTarget(selector);
  if (old.length === 0 && kind && isInOldShape(kind, pathOfFieldPath(fieldPath), null)) {
    leave(scope, stepFor(scope.plan, holder, at), [], new Obstacle(at, MATCHES_NOTHING));
  }
  if (old.every((resource) => attempt(() => newFieldPath(fieldPath, resource)) === fieldPath)) return;
  const step = stepFor(scope.plan, holder, at);
  linkToResources(scope, step, old);
  if (mayMatchOthers(scope, selector)) step.obstacle ??= new Obstacle(at, MATCHES_OTHERS);
  for (const resource of old) decide(step, () => blaming(at, () => setTo(newFieldPath(fieldPath, resource))));
}

function planTarget(scope: Scope, holder: FiledObject, at: Path): void {
  const { select, reject, fieldPaths } = fieldsOf(valueAt(holder.value, at));
  const rejected = new Set(
    itemsOf(reject).flatMap((selector, index) =>
      selectResources(scope, holder, [...at, 'reject', index], fieldsOf(selector)),
    ),
  );
  const matches = selectResources(scope, holder, [...at, 'select'], fieldsOf(select)).filter(
    (match) => !rejected.has(match),
  );
  for (const [index, fieldPath] of itemsOf(fieldPaths).entries()) {
    planFieldPath(scope, holder, [...at, 'fieldPaths', index], fieldsOf(select), matches);
    for (const resource of matches) {
      if (newPlaceOf(resource.kind, pathOfFieldPath(String(fieldPath))).entry) resource.hasReplacedEntries = true;
    }
  }
}

function planReplacement(scope: Scope, holder: FiledObject, at: Path): void {
  const { source, targets } = fieldsOf(valueAt(holder.value, at));
  if (source) {
    const matches = selectResources(scope, holder, [...at, 'source'], fieldsOf(source));
    planFieldPath(scope, holder, [...at, 'source', 'fieldPath'], fieldsOf(source), matches);
  }
  for (const index of itemsOf(targets).keys()) planTarget(scope, holder, [...at, 'targets', index]);
}

/** The file holds one replacement, or a list of them. */
function planReplacementFile(scope: Scope, at: Path, name: unknown): void {
  const file = fileNamed(scope, name);
  const [document] = file ? documentsOf(file) : [];
  if (file && document?.state === 'parsed') {
    scope.handled.add(document);
    const holder = wholeDocument(file, document);
    const paths = Array.isArray(holder.value) ? holder.value.map((_, index) => [index]) : [[]];
    for (const path of paths) planReplacement(scope, holder, path);
  } else if (scope.resources.some(isOld)) {
    const message = 'this replacement is not among the files, or cannot be read; migrate it together with its objects';
    leave(scope, stepFor(scope.plan, scope.kustomization, at), scope.resources, new Obstacle(at, message));
  }
}

export function planReplacements(scope: Scope): void {
  for (const [index, entry] of itemsOf(fieldsOf(scope.kustomization.value).replacements).entries()) {
    const { path } = fieldsOf(entry);
    if (path === undefined) planReplacement(scope, scope.kustomization, ['replacements', index]);
    else planReplacementFile(scope, ['replacements', index], path);
  }
}
