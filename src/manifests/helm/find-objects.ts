// Finds our objects in a template, and says of each whether its version can be told.
import { KIND_NAMES, KINDS, type Kind, ownKindOf } from '../../kinds/table.js';
import { isRetired, mentionsGroup, retiredMessage, versionOf } from '../read/versions.js';
import type { LineNote } from './edit/rearrange.js';
import type { Body } from './read/chart.js';
import { type Line, sharedDepth } from './read/lines.js';
import { contentOf, keyOf, outlineOf, type Part, partsIn, valueTextOf } from './read/outline.js';
import { constantTextOf, possibleTextsOf } from './sketch/possible-texts.js';
import { hasToken } from './sketch/tokens.js';

/** A map with a `kind`, in a template. */
export interface Candidate {
  body: Body;
  /** A document, or an item of a list. */
  root: Part;
  /** `MachinePool/workers`, or the kind alone if an action gives the name. */
  name: string;
  /** Set if it is one of ours, in this version whatever the values are. */
  known?: { kind: Kind; version: 'v1beta1' | 'v1beta2'; entry: Part };
  /** What is to be said of its version otherwise. */
  remark?: LineNote;
}

export function entriesOf(parent: Part, key: string): Part[] {
  return parent.children.filter((part) => keyOf(part) === key);
}

function nameOf(root: Part, kind: string): string {
  const [name] = entriesOf(root, 'metadata').flatMap((metadata) => entriesOf(metadata, 'name'));
  const text = name && constantTextOf(name, valueTextOf(name));
  return [hasToken(kind) ? '' : kind, text].filter(Boolean).join('/');
}

/** The objects that stand in different branches of one document, each with its own `apiVersion` and `kind`. */
function alternativesIn(root: Part): Part[] {
  const kinds = entriesOf(root, 'kind');
  const isIn = (part: Part, kind: Part): boolean => sharedDepth(kind.guards, part.guards) === kind.guards.length;
  if (kinds.length < 2 || !contentOf(root).every((part) => kinds.filter((kind) => isIn(part, kind)).length === 1)) {
    return [root];
  }
  return kinds.map((kind) => ({
    ...root,
    offset: -1,
    text: '',
    lead: '',
    guards: kind.guards,
    children: root.children.filter((part) => isIn(part, kind)),
  }));
}

function possibleValuesOf(entries: readonly Part[]): string[] {
  return entries.flatMap((entry) => {
    // A value on the lines below its key is not looked into.
    const value = contentOf(entry).length > 0 ? '{{ . }}' : valueTextOf(entry);
    const texts = possibleTextsOf(entry, value, true);
    return texts.length > 0 ? texts : possibleTextsOf(entry, '{{ . }}', false);
  });
}

function isOld(apiVersion: string): boolean {
  return hasToken(apiVersion) ? !apiVersion.endsWith('/v1beta2') : versionOf({ apiVersion }) !== 'v1beta2';
}

/** Whether an object with these two may be one of ours. If both are unknown, nothing speaks for it. */
function mayBeOurs(apiVersion: string, kind: string): boolean {
  if (hasToken(kind))
    return (
      mentionsGroup(apiVersion) &&
      /\/v1(?:beta1|alpha[34])$/.test(apiVersion) &&
      Object.values(KINDS).some(({ group }) => apiVersion.startsWith(`${group}/`))
    );
  const [group = ''] = apiVersion.split('/');
  return (
    ownKindOf({ kind, apiVersion: hasToken(group) ? `${KINDS[ownName(kind) ?? 'Cluster'].group}/v1` : apiVersion }) !==
    undefined
  );
}

function ownName(kind: string): Kind | undefined {
  return KIND_NAMES.find((name) => name.toLowerCase() === kind.toLowerCase());
}

function remarkOnFixed(line: Part, apiVersion: string, written: string): LineNote | undefined {
  const kind = ownKindOf({ kind: ownName(written), apiVersion: apiVersion.toLowerCase() });
  const version = versionOf({ apiVersion });
  if (!kind) return undefined;
  if (kind !== written) {
    const message = `Kubernetes minds the letter case; write kind: ${kind}, and migrate again`;
    return { line, path: ['kind'], level: 'error', message };
  }
  const message = isRetired(version)
    ? retiredMessage(version)
    : `the server knows this object only as ${KINDS[kind].group}/v1beta1 or v1beta2, in just these letters; correct it and migrate again`;
  return { line, path: ['apiVersion'], level: 'error', message };
}

function remarkOnComputed(line: Part, apiVersions: readonly string[], kinds: readonly string[]): LineNote | undefined {
  const ours = apiVersions.filter((apiVersion) => kinds.some((kind) => mayBeOurs(apiVersion, kind)));
  if (ours.length === 0) return undefined;
  const path = [keyOf(line) ?? ''];
  if (!ours.some(isOld)) {
    return {
      line,
      path,
      message: 'the version is v1beta2 with the values of this chart; other values must not set v1beta1',
    };
  }
  const message = `the ${path[0]} depends on the values, and this may be a Cluster API object in v1beta1; write its apiVersion and kind out here, and migrate again`;
  return { line, path, level: 'manual', message };
}

function candidateAt(body: Body, root: Part): Candidate[] {
  const [versions, kinds] = [entriesOf(root, 'apiVersion'), entriesOf(root, 'kind')];
  const [[entry], [kindEntry]] = [versions, kinds];
  const isFilledElsewhere = root.children.some(({ type }) => type === 'insert');
  if (!kindEntry || (!entry && !(isFilledElsewhere && root.type === 'document'))) return [];
  const fixedOf = ([first, another]: readonly Part[]): string | undefined =>
    first && !another && contentOf(first).length === 0 ? constantTextOf(first, valueTextOf(first)) : undefined;
  const [apiVersion, written] = [fixedOf(versions), fixedOf(kinds)];
  const candidate = { body, root, name: nameOf(root, written ?? '') };
  if (entry && apiVersion !== undefined && written !== undefined) {
    const [kind, version] = [ownKindOf({ apiVersion, kind: written }), versionOf({ apiVersion })];
    if (kind && (version === 'v1beta1' || version === 'v1beta2'))
      return [{ ...candidate, known: { kind, version, entry } }];
    const remark = remarkOnFixed(entry, apiVersion, written);
    return [{ ...candidate, ...(remark && { remark }) }];
  }
  const apiVersions = entry ? possibleValuesOf(versions) : possibleTextsOf(kindEntry, '{{ . }}', false);
  const line = entry && apiVersion === undefined ? entry : kindEntry;
  const remark = remarkOnComputed(line, apiVersions, possibleValuesOf(kinds));
  return [{ ...candidate, ...(remark && { remark }) }];
}

/** A reference has a kind and a version too. */
function isObject(root: Part): boolean {
  const has = (key: string): boolean => entriesOf(root, key).length > 0;
  return has('metadata') || has('spec') || (!has('name') && root.children.some(({ type }) => type === 'insert'));
}

function rootsIn(parent: Part): Part[] {
  const items = [parent, ...entriesOf(parent, 'items')].flatMap(({ children }) =>
    children.filter(({ type }) => type === 'item'),
  );
  return [...alternativesIn(parent).filter(isObject), ...items.flatMap(rootsIn)];
}

/** The objects that a file or a named template prints, alone or in a list. */
export function candidatesIn(body: Body): Candidate[] {
  return outlineOf(body)
    .documents.flatMap(rootsIn)
    .flatMap((root) => candidateAt(body, root));
}

/** The lines inside an object where an action gives a version that is or may be v1beta1, beside one of our kinds. */
export function hiddenMentionsIn({ body, root }: Candidate): Line[] {
  return partsIn(root.children)
    .filter((part) => entriesOf(part, 'apiVersion').some(({ text }) => text.includes('{{')))
    .flatMap((part) => candidateAt(body, part))
    .flatMap(({ known, remark }) => (known?.version === 'v1beta1' ? known.entry : remark?.level ? remark.line : []));
}
