// Who else reads a template? One that is printed may change, and one that is hashed or parsed may not.
import { groupBy } from '../../json/group-by.js';
import { type Node, nodesIn, operandsIn, type Pipeline, pipelinesOf } from '../../templates/syntax/tree.js';
import { normalized } from '../read/file-paths.js';
import type { Body, Chart } from './read/chart.js';
import { functionOf } from './read/code.js';
import { LAYOUT_FUNCTIONS } from './read/outline.js';

/** A tag that has a named template's name, or a file's, as a string. */
export interface Use {
  name: string;
  body: Body;
  offset: number;
  /** Whether the text goes to the output with nothing but its indentation changed. */
  isPrinted: boolean;
  /** The functions and the strings of its tag. */
  words: string[];
}

export interface Uses {
  of(body: Body): Use[];
  /** Whether the text that a tag reads may end up in a hash. */
  isHashed(use: Use): boolean;
}

const HASH = /^(?:sha\d+|adler32)sum$/;

function wordsIn(pipeline: Pipeline): string[] {
  return operandsIn(pipeline).flatMap((one) =>
    one.type === 'string' ? one.value : one.type === 'function' ? one.name : [],
  );
}

function usesIn(body: Body, node: Node): Use[] {
  const own: Use[] =
    node.type === 'template' ? [{ name: node.name, body, offset: node.start, isPrinted: true, words: [] }] : [];
  const inPipelines = pipelinesOf(node).flatMap((pipeline) => {
    const [first, ...others] = pipeline.commands;
    const words = wordsIn(pipeline);
    const prints =
      node.type === 'action' &&
      pipeline.variables.length === 0 &&
      functionOf(first) === 'include' &&
      others.every((command) => LAYOUT_FUNCTIONS.includes(functionOf(command) ?? ''));
    const isFileName = (text: string): boolean => text.includes('/') && words.includes('include');
    return operandsIn(pipeline).flatMap((one): Use[] => {
      if (one.type !== 'string' || !(words.includes('include') || isFileName(one.value))) return [];
      const [name] = first?.args ?? [];
      const isPrinted = prints && name !== undefined && one.start >= name.start && one.end <= name.end;
      return [{ name: one.value, body, offset: pipeline.start, isPrinted, words }];
    });
  });
  return [...own, ...inPipelines];
}

function ownNodesOf({ nodes }: Body): Node[] {
  return nodesIn(nodes.filter(({ type }) => type !== 'define'));
}

export function usesAmong(charts: readonly Chart[]): Uses {
  const bodies = charts.flatMap(({ files }) => files.flatMap((file) => file.bodies));
  const all = bodies.flatMap((body) => ownNodesOf(body).flatMap((node) => usesIn(body, node)));
  const byName = groupBy(all, ({ name }) => name);
  const ofFiles = all.filter(({ name }) => /\.\w+$/.test(name) && !/\s/.test(name));

  const of = ({ definition, file }: Body): Use[] => {
    if (!definition) {
      const path = normalized(file.given.path);
      return ofFiles.filter(
        ({ name, body }) => body.file.chart === file.chart && path.endsWith(`/${name.replace(/^(?:%s)?\//, '')}`),
      );
    }
    // Another chart that does not define the name may get it from this one, as a library.
    const sees = ({ named }: Chart): boolean => named === file.chart.named || !named.has(definition.name);
    return (byName.get(definition.name) ?? []).filter(({ body }) => sees(body.file.chart));
  };
  const hashes = (body: Body): boolean =>
    ownNodesOf(body)
      .flatMap(pipelinesOf)
      .flatMap(wordsIn)
      .some((word) => HASH.test(word));
  const isHashed = (use: Use, seen = new Set<Body>()): boolean => {
    const { body, words, isPrinted } = use;
    const helpers = words.filter((word) => word !== use.name).flatMap((word) => body.file.chart.named.get(word) ?? []);
    if (!isPrinted && (words.some((word) => HASH.test(word)) || hashes(body) || helpers.some(hashes))) return true;
    return !seen.has(body) && of(body).some((outer) => isHashed(outer, seen.add(body)));
  };
  return { of, isHashed };
}
