// A definition may be left with no operation, if all that it set was empty or is gone. v1beta2 refuses such a one.
import { type Path, startsWith, valueAt } from '../../json/path.js';
import { itemsOf } from '../../json/read.js';
import type { Rewrite } from '../objects/change.js';
import { withValuesAt } from '../objects/paths.js';
import type { Edit } from './migrate-kind.js';

export function emptiedDefinitions(edits: readonly Edit[]): Path[] {
  return edits
    .filter(([path, { value }]) => path.at(-1) === 'jsonPatches' && itemsOf(value).length === 0)
    .map(([path]) => path.slice(0, -1));
}

/** The same rewrite of a class, less the definitions at these paths. */
export function withoutDefinitions(rewrite: Rewrite, dropped: readonly Path[]): Rewrite {
  const lists = new Map(dropped.map((path) => [path[2], path.slice(0, -1)]));
  let { value, relocations } = rewrite;
  for (const list of lists.values()) {
    const definitions = itemsOf(valueAt(value, list));
    const kept = [...definitions.keys()].filter((index) => !dropped.some((path) => startsWith(path, [...list, index])));
    const moved = (path: Path | undefined): Path | undefined => {
      if (!path || !startsWith(path, list)) return path;
      const index = kept.indexOf(Number(path[list.length]));
      return index < 0 ? undefined : path.with(list.length, index);
    };
    const ofDefinitions = definitions.map((_, index) => ({ from: [...list, index], to: [...list, index] }));
    relocations = [...ofDefinitions, ...relocations].map(({ from, to }) => ({ from, to: moved(to) }));
    value = withValuesAt(value, [[list, kept.map((index) => definitions[index])]]);
  }
  return { value, relocations };
}
