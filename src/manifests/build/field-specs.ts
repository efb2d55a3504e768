// A field spec tells a transformer where to work: `{ kind, path: spec/template/metadata/labels, create: true }`.
import type { Path } from '../../json/path.js';
import { type Layer, record, update } from './layer.js';
import { EMPTY_MAP, isList, isMap, isNull, type Node, withChild } from './node.js';
import type { Resource } from './resource.js';
import { isNamedBy, select, selectorOf } from './select.js';
import { fieldIn, isOn, type Setting, wordIn } from './setting.js';

/** What a transformer does at each of its places. */
export interface FieldWork {
  /** What to start from where a field is missing, if the transformer creates fields. */
  blank?: Node;
  change: (node: Node, resource: Resource) => Node;
  /** Whether the transformer is for this resource at all. */
  isFor?: (resource: Resource) => boolean;
}

/** The parts as they are written. `[]` may follow the name of a list, and need not. */
export function partsOfSpec(path: string): string[] {
  return path.match(/(?:\\\/|[^/])+/g) ?? [];
}

export function keyOfSpecPart(part: string): string {
  return part.replace(/\[\]$/, '').replaceAll('\\/', '/');
}

type Visit = (node: Node, at: Path) => Node;

function visited(node: Node, parts: readonly string[], at: Path, blank: Node | undefined, visit: Visit): Node {
  const [part, ...rest] = parts;
  if (part === undefined) return visit(node, at);
  if (isList(node)) return node.map((item, index) => visited(item, parts, [...at, index], blank, visit));
  if (!isMap(node)) return node;
  const key = keyOfSpecPart(part);
  const found = node.get(key);
  const fresh = blank && !part.endsWith('[]') ? (rest.length > 0 ? EMPTY_MAP : blank) : undefined;
  const child = found === undefined || isNull(found) ? fresh : found;
  return child ? withChild(node, [key], visited(child, rest, [...at, key], blank, visit)) : node;
}

function worked(resource: Resource, path: string, blank: Node | undefined, work: FieldWork): Resource {
  const places: Path[] = [];
  const node = visited(resource.node, partsOfSpec(path), [], blank, (old, at) => {
    places.push(at);
    return work.change(old, resource);
  });
  return places.length > 0 ? { ...resource, node, computed: [...resource.computed, ...places] } : resource;
}

/** Does the work at one of the places that kustomize knows by itself. */
export function workAt(layer: Layer, path: string, work: FieldWork): void {
  const matches = layer.resources.filter((resource) => work.isFor?.(resource) ?? true);
  update(layer, matches, (resource) => ({ ...worked(resource, path, work.blank, work), computed: resource.computed }));
}

/** The resources that a field spec is about. One that names no kind is about those in which it finds or makes its field. */
export function reachOf(layer: Layer, spec: Setting): Resource[] {
  const isReached = (resource: Resource): boolean =>
    selectorOf(spec).kind !== '' ||
    worked(resource, wordIn(spec, 'path'), isOn(spec, 'create') ? EMPTY_MAP : undefined, { change: (node) => node }) !==
      resource;
  const matches = select(
    layer,
    spec,
    (selector, resource) => isNamedBy(selector, { ...resource, earlier: [] }) && isReached(resource),
  );
  record(layer, { type: 'path', path: fieldIn(spec, 'path'), syntax: 'fieldSpec', selector: spec }, matches);
  return matches;
}

/** Does the work at the places that the user's field specs name. Two specs for one place count once. */
export function workAtSpecs(layer: Layer, specs: readonly Setting[], work: FieldWork, builtIn?: string): void {
  const done = new Set<string>();
  for (const spec of specs) {
    const path = partsOfSpec(wordIn(spec, 'path')).join('/');
    const matches = reachOf(layer, spec).filter((resource) => path !== builtIn && (work.isFor?.(resource) ?? true));
    update(layer, matches, (resource) => {
      if (done.has(`${resource.key} ${path}`)) return resource;
      done.add(`${resource.key} ${path}`);
      return worked(resource, path, isOn(spec, 'create') ? work.blank : undefined, work);
    });
  }
}

/** The place that kustomize knows by itself, and those of the user. */
export function workEverywhere(layer: Layer, builtIn: string, specs: readonly Setting[], work: FieldWork): void {
  workAt(layer, builtIn, work);
  workAtSpecs(layer, specs, work, builtIn);
}
