// Follows a kustomization through its bases and components, as `kustomize build` does.
import { applyFields, doubtOtherFields, GATHERING_FIELDS, TRANSFORMING_FIELDS } from './fields.js';
import { kustomizationIn } from './kustomization-file.js';
import {
  doubt,
  fileIn,
  include,
  type Layer,
  NO_OUTPUT,
  newLayer,
  type Output,
  outputOfFile,
  pathIn,
  UNKNOWN_OUTPUT,
  type Workshop,
} from './layer.js';
import { listIn, type Setting } from './setting.js';

// Bases or components that include each other many times over would take exponential time.
const MAX_NESTING = 100;
const MAX_RESOURCES = 100_000;
const MAX_COMPONENT_USES = 1000;

export interface Builder extends Workshop {
  /** By folder. */
  outputs: Map<string, Output>;
  /** The folders that are being built, to end a cycle. */
  open: Set<string>;
  /** The folders that another kustomization includes. */
  included: Set<string>;
}

/** How many more components one build may apply. */
interface Allowance {
  uses: number;
}

function outputOfEntry(builder: Builder, layer: Layer, { value }: Setting): Output {
  const file = fileIn(layer, value);
  if (file) return outputOfFile(file);
  builder.included.add(pathIn(layer, value));
  return outputOfFolder(builder, pathIn(layer, value));
}

export function applyComponents(
  builder: Builder,
  layer: Layer,
  entries: readonly Setting[],
  allowance: Allowance = { uses: MAX_COMPONENT_USES },
): void {
  for (const entry of entries) {
    const folder = pathIn(layer, entry.value);
    builder.included.add(folder);
    const result = allowance.uses-- > 0 ? runKustomization(builder, folder, layer, allowance) : undefined;
    if (result)
      Object.assign(layer, { ...result, name: layer.name, folder: layer.folder, isExternal: layer.isExternal });
    else {
      doubt(layer, entry, 'the component is remote, is not among the files, or is used too often to follow');
      layer.isComplete = false;
    }
  }
}

/** Nothing if the folder has no kustomization that can be followed. A component works on `input`. */
export function runKustomization(
  builder: Builder,
  folder: string,
  input: Output,
  allowance?: Allowance,
): Layer | undefined {
  const kustomization = kustomizationIn(builder, folder);
  if (!kustomization || builder.open.has(folder) || builder.open.size > MAX_NESTING) return undefined;
  builder.open.add(folder);
  const layer = newLayer(builder, kustomization.holder.file.path, folder, input);
  const entries = [...listIn(kustomization, 'resources'), ...listIn(kustomization, 'bases')];
  include(
    layer,
    entries.map((entry) => outputOfEntry(builder, layer, entry)),
  );
  if (layer.resources.length > MAX_RESOURCES) {
    doubt(layer, kustomization, `it builds more than ${MAX_RESOURCES} objects`);
    Object.assign(layer, { resources: [], isComplete: false });
  }
  applyFields(layer, kustomization, GATHERING_FIELDS);
  applyComponents(builder, layer, listIn(kustomization, 'components'), allowance);
  doubtOtherFields(layer, kustomization);
  applyFields(layer, kustomization, TRANSFORMING_FIELDS);
  builder.open.delete(folder);
  return layer;
}

/** What the folder gives to a kustomization that lists it as a resource. */
export function outputOfFolder(builder: Builder, folder: string): Output {
  const output = builder.outputs.get(folder) ?? runKustomization(builder, folder, NO_OUTPUT);
  if (output) builder.outputs.set(folder, output);
  return output ?? UNKNOWN_OUTPUT;
}
