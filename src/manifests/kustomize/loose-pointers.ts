// JSON Pointers into our kinds that no build reaches: those of other tools' rules, and those in text that is not yet YAML.
import { fieldsOf, itemsOf } from '../../json/read.js';
import { isKind, KINDS, type Kind } from '../../kinds/table.js';
import { walk } from '../objects/paths.js';
import { isInOldShape } from '../operations/old-shape.js';
import { pathOfPointer } from '../operations/pointer.js';
import { findingAt, findingOnLine } from '../read/findings.js';
import type { ManifestObject } from '../read/objects.js';
import type { DocumentText } from '../read/split.js';
import type { ManifestFinding } from '../types.js';

function messageFor(kind: Kind): string {
  return `this path is that of ${kind} in v1beta1, in a place that is not migrated; change it by hand`;
}

/** What Argo CD's `ignoreDifferences` and Flux's `driftDetection` are to overlook. */
export function ignoreRuleFindings(object: ManifestObject): ManifestFinding[] {
  const findings: ManifestFinding[] = [];
  walk(fieldsOf(object.value).spec, ['spec'], (value, at) => {
    const rule = fieldsOf(value);
    const list = 'target' in rule ? 'paths' : 'jsonPointers';
    const { kind, group } = fieldsOf(rule.target ?? rule);
    if (!isKind(kind) || (group ?? KINDS[kind].group) !== KINDS[kind].group) return true;
    for (const [index, pointer] of itemsOf(rule[list]).entries()) {
      if (!isInOldShape(kind, pathOfPointer(String(pointer)))) continue;
      findings.push(findingAt('manual', object, [...at, list, index], messageFor(kind)));
    }
    return true;
  });
  return findings;
}

/** The operations in a template of a kustomization, or of an object of Flux or Argo CD, that names one of our kinds. */
export function unparsedPatchFindings({ text, line }: Omit<DocumentText, 'start'>): ManifestFinding[] {
  if (!/\btarget["']?:/.test(text)) return [];
  const kinds = [...new Set(Array.from(text.matchAll(/\bkind["']?: *["']?(\w+)/g), ([, kind]) => kind))].filter(isKind);
  return text.split(/\r\n?|\n/).flatMap((one, index) => {
    const [, pointer] = /\bpath["']?: *["']?(\/spec\/[^\s"',}]*)/.exec(one) ?? [];
    const kind = pointer && kinds.find((candidate) => isInOldShape(candidate, pathOfPointer(pointer)));
    return kind ? findingOnLine('manual', line + index, messageFor(kind)) : [];
  });
}
