import type { ParsedDocument } from '../read/document.js';
import { normalized } from '../read/file-paths.js';
import {
  documentsOf,
  type FiledObject,
  objectsIn,
  type Repository,
  type SourceFile,
  wholeDocument,
} from '../read/repository.js';
import { newResource, nodeOfObject, type Resource } from './resource.js';
import type { Setting } from './setting.js';
import type { Action, Event, Fault, Write } from './trace.js';

/** What a kustomization hands to those that include it. */
export interface Output {
  resources: readonly Resource[];
  /** False if there are further objects, which are remote, generated, or not among the files. */
  isComplete: boolean;
  /** By a key that is the same before and after the migration. */
  faults: ReadonlyMap<string, Fault>;
  /** Settings that go on working in the layers above, by the name of their field or section. */
  lasting: ReadonlyMap<Setting, string>;
}

export const NO_OUTPUT: Output = {
  resources: [],
  isComplete: true,
  faults: new Map(),
  lasting: new Map(),
};

export const UNKNOWN_OUTPUT: Output = { ...NO_OUTPUT, isComplete: false };

/** What all the builds of a repository share. */
export interface Workshop {
  repository: Repository;
  events: Event[];
  /** The documents that were read as settings, and so are no objects in their own right. */
  settings: Set<ParsedDocument>;
  /** The files that were read for any purpose. */
  used: Set<SourceFile>;
}

/** One kustomization at work. */
export interface Layer extends Output {
  workshop: Workshop;
  /** The path of the kustomization. */
  name: string;
  /** The real path of the folder in which the names of its files start. */
  folder: string;
  isExternal: boolean;
  faults: Map<string, Fault>;
  lasting: Map<Setting, string>;
}

export function newLayer(workshop: Workshop, name: string, folder: string, input: Output): Layer {
  const { resources, isComplete, faults, lasting } = input;
  return {
    workshop,
    name,
    folder,
    isExternal: false,
    resources,
    isComplete,
    faults: new Map(faults),
    lasting: new Map(lasting),
  };
}

/** Takes in the output of a base or a file. `key` tells the two uses of one base apart. */
export function include(layer: Layer, outputs: readonly Output[]): void {
  const added = outputs.flatMap(({ resources }, index) =>
    resources.map((resource) => ({ ...resource, key: `${layer.resources.length}.${index}/${resource.key}` })),
  );
  layer.resources = [...layer.resources, ...added];
  for (const { isComplete, faults, lasting } of outputs) {
    layer.isComplete &&= isComplete;
    for (const [key, fault] of faults) layer.faults.set(key, fault);
    for (const [setting, section] of lasting) layer.lasting.set(setting, section);
  }
}

export function lastingIn(layer: Layer, section: string): Setting[] {
  return [...layer.lasting].flatMap(([setting, name]) => (name === section ? [setting] : []));
}

export function record(layer: Layer, action: Action, matches: readonly Resource[]): void {
  const { name, isComplete, isExternal } = layer;
  layer.workshop.events.push({ ...action, layer: name, matches, isComplete, isExternal });
}

export function doubt(layer: Layer, setting: Setting, reason: string, matches = layer.resources): void {
  record(layer, { type: 'doubt', setting, reason }, matches);
}

/** The real build would stop here. This one goes on, so that a tree with a fault can still be compared with its migration. */
export function fail(layer: Layer, setting: Setting, message: string, resource?: Resource): void {
  const key = JSON.stringify([layer.name, setting.holder.file.path, setting.holder.path, setting.at, resource?.key]);
  layer.faults.set(key, { setting, resource, message });
}

/** Puts the result of `change` in the place of each of the matches. Nothing deletes it. */
export function update(
  layer: Layer,
  matches: readonly Resource[],
  change: (resource: Resource) => Resource | undefined,
): void {
  if (matches.length === 0) return;
  const chosen = new Set(matches);
  layer.resources = layer.resources.flatMap((resource) => (chosen.has(resource) ? (change(resource) ?? []) : resource));
}

/** As `update`, for a patch or a replacement, whose work is kept for the plan and the proof. */
export function write(
  layer: Layer,
  writer: Setting,
  matches: readonly Resource[],
  change: (resource: Resource) => Resource | undefined,
): Write[] {
  const writes: Write[] = [];
  update(layer, matches, (before) => {
    const result = change(before);
    const after = result && { ...result, history: [...before.history, { writer, node: result.node }] };
    writes.push({ before, after });
    return after;
  });
  return writes;
}

export function pathIn({ workshop, folder }: Layer, name: unknown): string {
  return workshop.repository.realPath(normalized(`${folder}/${String(name)}`));
}

export function fileIn(layer: Layer, name: unknown): SourceFile | undefined {
  const file = layer.workshop.repository.fileAt(pathIn(layer, name));
  if (file) layer.workshop.used.add(file);
  return file;
}

/** Each document as one value. Nothing if the file is missing, or has a part that is not YAML. */
export function documentsIn(file: SourceFile | undefined): FiledObject[] | undefined {
  if (!file) return undefined;
  const documents = documentsOf(file);
  const parsed = documents.filter((document) => document.state === 'parsed');
  return parsed.length === documents.length ? parsed.map((document) => wholeDocument(file, document)) : undefined;
}

export function outputOfFile(file: SourceFile): Output {
  const documents = documentsOf(file);
  const objects = documents.flatMap((document) => objectsIn(file, document));
  return {
    ...NO_OUTPUT,
    resources: objects.map((object, index) => newResource(String(index), nodeOfObject(object), object)),
    isComplete: documents.every(({ state }) => state === 'parsed'),
  };
}

export const UNREADABLE = 'it names a file that was not given, or that cannot be read';
