// Follows each kustomization as `kustomize build` would, for our kinds only, to learn what each patch is applied to.
import { type Fields, fieldsOf, itemsOf } from '../../json/read.js';
import { ownKindOf } from '../../kinds/table.js';
import type { Overlay } from '../class-patches/overlays.js';
import { findingOnLine } from '../findings.js';
import { mentionsGroup, mentionsKind, mentionsOldVersion } from '../objects/versions.js';
import { mentionFindings } from '../plan/leftovers.js';
import type { Plan } from '../plan/plan.js';
import {
  documentsOf,
  type FiledObject,
  mayHoldOurs,
  objectsIn,
  type SourceFile,
  wholeDocument,
} from '../plan/repository.js';
import type { ParsedDocument } from '../read/document.js';
import { applyPatches } from './apply-patches.js';
import { besideFile, isKustomizationPath, normalized } from './file-paths.js';
import { reportOtherSettings } from './other-settings.js';
import { fileNamed, planInlinePatches } from './patch-sources.js';
import { planReplacements } from './replacements.js';
import { type Resource, relabeled, resourceOf } from './resource.js';
import type { Project, Scope } from './scope.js';

/** What the kustomizations say about the other documents. */
export interface Roles {
  handled: ReadonlySet<ParsedDocument>;
  /** The objects that are listed as resources, each with the forms that patches give it. */
  resources: ReadonlyMap<FiledObject, ReadonlySet<Fields>>;
  overlays: ReadonlyMap<FiledObject, readonly Overlay[]>;
}

type Output = Pick<Scope, 'resources' | 'isComplete'>;

interface Builder extends Project {
  /** By folder. */
  kustomizations: Map<string, FiledObject>;
  outputs: Map<FiledObject, Output>;
  /** Those being built, to end a cycle. */
  open: Set<FiledObject>;
  visited: Set<FiledObject>;
  forms: Map<FiledObject, Set<Fields>>;
}

const UNKNOWN_OUTPUT: Output = { resources: [], isComplete: false };
const MAX_NESTING = 100;
const PLANNED_FIELDS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'replacements', 'vars'];

function outputOfFile(file: SourceFile): Output {
  const documents = documentsOf(file, mayHoldOurs);
  const resources = documents
    .flatMap((document) => objectsIn(file, document))
    .flatMap((object) => {
      const kind = ownKindOf(fieldsOf(object.value));
      return kind ? [resourceOf(kind, object)] : [];
    });
  return { resources, isComplete: documents.every(({ state }) => state === 'parsed') };
}

function kustomizationNamed(builder: Builder, scope: Scope, name: unknown): FiledObject | undefined {
  return builder.kustomizations.get(besideFile(scope.kustomization.file.path, String(name)));
}

function outputOfBase(builder: Builder, base: FiledObject): Output {
  const output = builder.outputs.get(base) ?? build(builder, base, { resources: [], isComplete: true });
  builder.outputs.set(base, output);
  return output;
}

/** Kustomize refuses an object twice under one name, so a repeat adds nothing. */
function withoutRepeats(resources: readonly Resource[]): Resource[] {
  const idOf = ({ kind, names, namespaces }: Resource): string => `${kind} ${namespaces.at(-1)} ${names.at(-1)}`;
  return [...new Map(resources.map((resource) => [idOf(resource), { ...resource }])).values()];
}

function gatherResources(builder: Builder, scope: Scope, applied: Set<FiledObject>): void {
  const { resources, bases, components } = fieldsOf(scope.kustomization.value);
  const outputs = [...itemsOf(resources), ...itemsOf(bases)].map((name) => {
    const [file, base] = [fileNamed(scope, name), kustomizationNamed(builder, scope, name)];
    if (file) return outputOfFile(file);
    return base ? outputOfBase(builder, base) : UNKNOWN_OUTPUT;
  });
  scope.resources = withoutRepeats([scope, ...outputs].flatMap((output) => output.resources));
  scope.isComplete &&= outputs.every((output) => output.isComplete);
  for (const name of itemsOf(components)) {
    const component = kustomizationNamed(builder, scope, name);
    // Components that include each other many times over would take exponential time.
    if (component && applied.has(component)) continue;
    Object.assign(scope, component ? build(builder, component, scope, applied.add(component)) : { isComplete: false });
  }
}

function reportOnce(builder: Builder, scope: Scope): void {
  const { kustomization } = scope;
  if (builder.visited.has(kustomization)) return;
  builder.visited.add(kustomization);
  reportOtherSettings(scope);
  for (const [key, value] of Object.entries(fieldsOf(kustomization.value))) {
    if (!PLANNED_FIELDS.includes(key))
      kustomization.file.findings.push(...mentionFindings(kustomization, value, [key]));
  }
}

/** Takes the steps in the order of kustomize. A component works on `input`, after the components in `applied`. */
function build(builder: Builder, kustomization: FiledObject, input: Output, applied = new Set<FiledObject>()): Output {
  if (builder.open.has(kustomization) || builder.open.size > MAX_NESTING) return { ...input, isComplete: false };
  builder.open.add(kustomization);
  const scope: Scope = { ...builder, kustomization, resources: input.resources, isComplete: input.isComplete };
  gatherResources(builder, scope, applied);
  for (const { object } of scope.resources) builder.forms.set(object, builder.forms.get(object) ?? new Set());
  applyPatches(scope, 'patchesStrategicMerge');
  applyPatches(scope, 'patches');
  scope.resources = scope.resources.map((resource) => relabeled(resource, fieldsOf(kustomization.value)));
  applyPatches(scope, 'patchesJson6902');
  planReplacements(scope);
  reportOnce(builder, scope);
  for (const { object, value } of scope.resources) if (value !== object.value) builder.forms.get(object)?.add(value);
  builder.open.delete(kustomization);
  return { resources: scope.resources, isComplete: scope.isComplete };
}

function readKustomizations(files: readonly SourceFile[]): Map<string, FiledObject> {
  const found = new Map<string, FiledObject>();
  const candidates = files.filter(({ path }) => isKustomizationPath(path));
  const hasWork =
    candidates.some(({ text }) => mentionsKind(text)) ||
    (candidates.length > 0 && files.some(({ text }) => mentionsGroup(text) && mentionsOldVersion(text)));
  for (const file of hasWork ? candidates : []) {
    const [document] = documentsOf(file);
    if (document?.state === 'parsed') found.set(besideFile(file.path, '.'), wholeDocument(file, document));
    else if (document?.state === 'unreadable' && !(mayHoldOurs(file.text) && mentionsOldVersion(file.text))) {
      file.findings.push(findingOnLine('error', document.problem.line, document.problem.message));
    }
  }
  return found;
}

export function planKustomizations(plan: Plan, files: readonly SourceFile[]): Roles {
  const kustomizations = readKustomizations(files);
  const builder: Builder = {
    plan,
    filesByPath: new Map(files.map((file) => [normalized(file.path), file])),
    handled: new Set([...kustomizations.values()].map(({ document }) => document)),
    inlinePatches: new Map(),
    overlays: new Map(),
    kustomizations,
    outputs: new Map(),
    open: new Set(),
    visited: new Set(),
    forms: new Map(),
  };
  const isComponent = ({ value }: FiledObject): boolean => fieldsOf(value).kind === 'Component';
  for (const one of kustomizations.values()) if (!isComponent(one)) outputOfBase(builder, one);
  for (const one of kustomizations.values()) if (!builder.visited.has(one)) build(builder, one, UNKNOWN_OUTPUT);
  planInlinePatches(builder);
  return { handled: builder.handled, resources: builder.forms, overlays: builder.overlays };
}
