// What is left in an old version outside the objects that were looked at, so that nothing is passed over.
import { describeTemplateError } from '../../templates/fault.js';
import { nodesIn, operandsIn, pipelinesOf } from '../../templates/syntax/tree.js';
import { unparsedPatchFindings } from '../kustomize/loose-pointers.js';
import { type Mention, oldVersionsIn } from '../objects/text-scan.js';
import { refusalOf } from '../read/files.js';
import { findingOnLine } from '../read/findings.js';
import { splitDocuments } from '../read/split.js';
import { isRetired, mentionsGroup, mentionsKind, oldKindOf, retiredMessage } from '../read/versions.js';
import type { ManifestFinding } from '../types.js';
import { type ChartFile, lineNumberAt } from './read/chart.js';
import type { Line } from './read/lines.js';

export const NOT_MIGRATED =
  'this names a Cluster API kind in v1beta1, or may, in a place of the chart that is not migrated; change it by hand, with the fields that belong to it';

/** The text with blanks for the comments of the template. */
function withoutComments({ text, bodies }: ChartFile): string {
  let [result, copied] = ['', 0];
  for (const { start, end } of nodesIn(bodies[0]?.nodes ?? []).filter(({ type }) => type === 'comment')) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/[^\r\n]/g, '');
    copied = end;
  }
  return result + text.slice(copied);
}

/** The tags that have an old version and one of its kinds as strings, as `lookup` and `dict` do. */
function mentionsInTags(file: ChartFile): Mention[] {
  const pipelines = file.text.includes('/v1beta1"') ? nodesIn(file.bodies[0]?.nodes ?? []).flatMap(pipelinesOf) : [];
  return pipelines.flatMap((pipeline) => {
    const strings = operandsIn(pipeline).flatMap((one) => (one.type === 'string' ? one.value : []));
    const versions = strings.filter(mentionsGroup);
    const isOld = versions.some((apiVersion) => strings.some((kind) => oldKindOf({ apiVersion, kind })));
    return isOld ? { index: lineNumberAt(file, pipeline.start) - 1, version: 'v1beta1' } : [];
  });
}

/** `settled` has the lines whose version has been dealt with. */
export function leftoverFindings(file: ChartFile, settled: readonly Line[]): ManifestFinding[] {
  const { text, error, given } = file;
  const refusal = refusalOf(text);
  if (refusal) return /\.(?:ya?ml|json|tpl)$/i.test(given.path) ? [refusal] : [];
  if (given.path.endsWith('NOTES.txt')) return [];
  if (error) {
    const message = `this is not a valid template: ${describeTemplateError(error)}`;
    return mentionsKind(text) || text.includes('v1beta1') ? [findingOnLine('error', error.line, message)] : [];
  }
  const lines = new Set(settled.map(({ offset }) => lineNumberAt(file, offset)));
  const written = oldVersionsIn(withoutComments(file)).filter(({ index }) => !lines.has(index + 1));
  const mentions = [...written, ...mentionsInTags(file)].map(({ index, version = '' }) =>
    isRetired(version)
      ? findingOnLine('error', index + 1, retiredMessage(version))
      : findingOnLine('manual', index + 1, NOT_MIGRATED),
  );
  const patches = splitDocuments(text).flatMap(unparsedPatchFindings);
  return [...mentions, ...patches];
}
