// `vars`, `configurations` and `transformers` can name our kinds and their fields too. These are reported, not rewritten.
import { type Fields, fieldsOf, isFields, itemsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { findingAt } from '../findings.js';
import { walk } from '../objects/paths.js';
import { mentionsKind, versionOf } from '../objects/versions.js';
import { documentsOf, type FiledObject, wholeDocument } from '../plan/repository.js';
import { readDocument } from '../read/document.js';
import { type Path, valueAt } from '../read/tree.js';
import { pathOfFieldPath } from './field-path.js';
import { hasOldOperation, isInOldShape } from './json-patch.js';
import { fileNamed } from './patch-sources.js';
import { kindOfTarget } from './resource.js';
import type { Scope } from './scope.js';

/** The fields by which a setting says which objects it is for. */
const SELECTORS = ['target', 'select', 'objref'];

function patchNamesOldField(kind: Kind, text: string): boolean {
  const document = readDocument({ text, start: 0, line: 1 });
  const patch = document.state === 'parsed' ? document.root.value : undefined;
  return Array.isArray(patch) ? hasOldOperation(kind, patch) : isInOldShape(kind, ['spec'], fieldsOf(patch).spec);
}

function namesOldField(scope: Scope, kind: Kind, { path, patch, fieldPath, fieldPaths, fieldref }: Fields): boolean {
  const patchText = patch ?? fileNamed(scope, path)?.text;
  if (typeof patchText === 'string') return patchNamesOldField(kind, patchText);
  const dotted = [fieldPath, ...itemsOf(fieldPaths), ...Object.values(fieldsOf(fieldref))];
  const paths = dotted.flatMap((text) => (typeof text === 'string' ? [pathOfFieldPath(text)] : []));
  if (typeof path === 'string') paths.push(path.replaceAll('[]', '/-').split('/'));
  return paths.some((one) => isInOldShape(kind, one, null));
}

function reportSettings(scope: Scope, holder: FiledObject, at: Path): void {
  walk(valueAt(holder.value, at), at, (setting, path) => {
    if (!isFields(setting)) return true;
    const selector = fieldsOf(SELECTORS.map((key) => setting[key]).find(isFields) ?? setting);
    const kind = 'apiVersion' in selector ? ownKindOf(selector) : kindOfTarget(selector);
    if (kind && ((selector.version ?? versionOf(selector)) === 'v1beta1' || namesOldField(scope, kind, setting))) {
      const message = `this setting names the version or a field of ${kind} in v1beta1, and kustomize would skip it silently; change it by hand`;
      holder.file.findings.push(findingAt('manual', holder, path, message));
    }
    // The selector has been dealt with, but a name reference has further field specs.
    return selector === setting;
  });
}

export function reportOtherSettings(scope: Scope): void {
  const { configurations, transformers } = fieldsOf(scope.kustomization.value);
  reportSettings(scope, scope.kustomization, ['vars']);
  for (const file of [...itemsOf(configurations), ...itemsOf(transformers)].flatMap(
    (name) => fileNamed(scope, name) ?? [],
  )) {
    for (const document of documentsOf(file, mentionsKind)) {
      if (document.state !== 'parsed' || scope.handled.has(document)) continue;
      scope.handled.add(document);
      reportSettings(scope, wholeDocument(file, document), []);
    }
  }
}
