// Renders the Clusters of the files, each with the class and the templates that lie nearest to it.
import { type Forecast, forecasterFor } from '../../changes/forecast.js';
import { parsePath } from '../../json/errors.js';
import type { Path } from '../../json/path.js';
import { kindOf, nameOf } from '../../kube/object.js';
import type { RenderNote } from '../../topology/rendering.js';
import type { Item } from './inventory.js';
import { classOf, isFound, type Link, type Lookup } from './lookup.js';

/** What a Cluster is made from. The class comes first. */
export type Inputs = readonly [clusterClass: Item, ...templates: Item[]];

export type Outcome =
  | { state: 'rendered'; inputs: Inputs; forecast: Forecast }
  /** `item` has the reference that leads nowhere. */
  | { state: 'incomplete'; item: Item; link: Link };

/** Gives nothing for an object that is no Cluster with a topology. Each class is read once. */
export function rendererFor(lookup: Lookup): (cluster: Item) => Outcome | undefined {
  const crds = lookup.ofKind('CustomResourceDefinition').map(({ object }) => object);
  const renderers = new Map<Item, (cluster: Item) => Outcome>();

  const prepare = (clusterClass: Item): ((cluster: Item) => Outcome) => {
    const links = lookup.linksOf(clusterClass);
    const gap = links.find(({ target }) => !isFound(target));
    if (gap) return () => ({ state: 'incomplete', item: clusterClass, link: gap });
    const templates = [...new Set(links.map(({ target }) => target).filter(isFound))];
    const forecast = forecasterFor({
      clusterClass: clusterClass.object,
      templates: templates.map(({ object }) => object),
      crds,
    });
    return ({ object }) => ({ state: 'rendered', inputs: [clusterClass, ...templates], forecast: forecast(object) });
  };

  return (cluster) => {
    const link = classOf(cluster, lookup);
    if (!link) return undefined;
    if (!isFound(link.target)) return { state: 'incomplete', item: cluster, link };
    const render = renderers.get(link.target) ?? prepare(link.target);
    renderers.set(link.target, render);
    return render(cluster);
  };
}

/** Where to show what a rendering says: at its source, or else at the Cluster's topology. */
export function placeOf(
  { source, path }: Pick<RenderNote, 'source' | 'path'>,
  cluster: Item,
  inputs: Inputs,
): { item: Item; at: Path } {
  const isSource = ({ object }: Item): boolean => kindOf(object) === source?.kind && nameOf(object) === source.name;
  const item = [cluster, ...inputs].find(isSource);
  return item ? { item, at: parsePath(path) } : { item: cluster, at: ['spec', 'topology'] };
}

/** What could not be known of a rendering. The many remarks on providers' objects become one. */
export function uncheckedIn({ renderings: [{ unchecked, parts }] }: Forecast): RenderNote[] {
  const isOfWholePart = ({ part, path, source }: RenderNote): boolean => part !== undefined && !path && !source;
  const ids = new Set(unchecked.filter(isOfWholePart).map(({ part }) => part));
  const kinds = [...new Set(parts.filter(({ id }) => ids.has(id)).map(({ object }) => object.kind))];
  const message = `makes objects that only their provider can check: ${kinds.join(', ')}`;
  return [...unchecked.filter((note) => !isOfWholePart(note)), ...(kinds.length > 0 ? [{ path: '', message }] : [])];
}
