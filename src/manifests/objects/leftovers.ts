// Finds our kinds in old versions where no step reaches them: in Helm templates, in strings, and inside other objects.

import type { Path } from '../../json/path.js';
import { type Fields, isFields } from '../../json/read.js';
import { isKind, KINDS, type Kind, ownKindOf } from '../../kinds/table.js';
import type { HelmDocument, UnreadableDocument } from '../read/document.js';
import { findingAt, findingOnLine } from '../read/findings.js';
import type { ManifestObject } from '../read/objects.js';
import { isRetired, mentionsOldVersion, retiredMessage, versionOf } from '../read/versions.js';
import type { ManifestFile, ManifestFinding } from '../types.js';
import { walk } from './paths.js';
import { type Mention, oldVersionsIn } from './text-scan.js';

function findingFor({ index, version = '' }: Mention, firstLine: number, remedy: string): ManifestFinding {
  return isRetired(version)
    ? findingOnLine('error', firstLine + index, retiredMessage(version))
    : findingOnLine('manual', firstLine + index, remedy);
}

export function unparsedFindings(document: HelmDocument | UnreadableDocument): ManifestFinding[] {
  if (document.state === 'unreadable') {
    const { text, problem } = document;
    return mentionsOldVersion(text) ? [findingOnLine('error', problem.line, problem.message)] : [];
  }
  const remedy =
    'a Helm template is not YAML until it is rendered; name the folder of its Chart.yaml to migrate it, or migrate the output of `helm template` and make the same changes here';
  const written = oldVersionsIn(document.text).filter(({ version }) => version);
  return written.map((mention) => findingFor(mention, document.line, remedy));
}

/** For a file of another tool, such as a `.tpl` or a `.j2`. */
export function otherFileFindings({ text }: ManifestFile): ManifestFinding[] {
  const remedy =
    'this Cluster API object is in v1beta1, or may be, in a file that is not migrated; migrate what the file renders to, and make the same changes here';
  return oldVersionsIn(text).map((mention) => findingFor(mention, 1, remedy));
}

/** Our kind in a reference, or in a selector with a `group` and a `version` such as kustomize and Flux have. */
function oldKindNamedBy(fields: Fields): Kind | undefined {
  const { kind, group, version = versionOf(fields) } = fields;
  if (version !== 'v1beta1' || !isKind(kind)) return undefined;
  if ('apiVersion' in fields) return ownKindOf(fields);
  return group === undefined || group === KINDS[kind].group ? kind : undefined;
}

/** What another tool's object, or the part of it at `path`, says about our kinds in v1beta1, but where a step answers. */
export function mentionFindings(
  object: ManifestObject,
  value: unknown,
  path: Path,
  hasStep?: (at: Path) => boolean,
): ManifestFinding[] {
  const findings: ManifestFinding[] = [];
  walk(value, path, (inner, at) => {
    // Owner references and the last applied configuration are the cluster's to keep up.
    if (at.length === 1 && (at[0] === 'metadata' || at[0] === 'status')) return false;
    if (at.length > 0 && hasStep?.(at)) return false;
    const kind = isFields(inner) && oldKindNamedBy(inner);
    if (kind) {
      findings.push(
        findingAt('manual', object, at, `names ${kind} in v1beta1, in a place that is not migrated; change it by hand`),
      );
    } else if (typeof inner === 'string' && inner.includes('apiVersion') && oldVersionsIn(inner).length > 0) {
      const message =
        'this text holds a Cluster API object in an old version; migrate the text as a file of its own, and paste it back';
      findings.push(findingAt('manual', object, at, message));
    }
    return !kind;
  });
  return findings;
}
