// Finds the charts among the files, and parses their templates.

import { groupBy } from '../../../json/group-by.js';
import { fieldsOf, textOf } from '../../../json/read.js';
import type { TemplateError } from '../../../templates/fault.js';
import type { Definition, Node } from '../../../templates/syntax/tree.js';
import { parseLoosely } from '../../../topology/patches/loose-yaml.js';
import { normalized } from '../../read/file-paths.js';
import { refusalOf } from '../../read/files.js';
import { lineStartsOf } from '../../read/split.js';
import { countBefore } from '../../read/tree.js';
import type { ManifestFile } from '../../types.js';
import { parseHelm } from './code.js';
import type { Scope } from './terms.js';

export interface Chart {
  /** With a `/` at its end, unless it is empty. */
  folder: string;
  name: string;
  isLibrary: boolean;
  values: unknown;
  files: ChartFile[];
  /** A chart and its subcharts share their named templates. */
  named: Map<string, Body[]>;
}

/** A file below `templates/`. */
export interface ChartFile {
  given: ManifestFile;
  chart: Chart;
  /** Without its byte-order mark, as Helm reads it. */
  text: string;
  /** The file's own, and then those of its named templates. None if it cannot be parsed. */
  bodies: Body[];
  error?: TemplateError;
  /** Filled in on demand. */
  lineStarts?: number[];
}

/** A file's text or a named template's. */
export interface Body {
  file: ChartFile;
  nodes: readonly Node[];
  definition?: Definition;
  /** What is in reach at its start, if it is a piece of another. */
  scope?: Scope;
}

/** Helm is lenient about duplicate keys. What it cannot read either tells us nothing. */
function settingsIn(file: ManifestFile | undefined): unknown {
  if (!file || refusalOf(file.text)) return undefined;
  try {
    const [document] = parseLoosely(file.text, { version: '1.1', uniqueKeys: false, logLevel: 'error' });
    return document.errors.length > 0 ? undefined : document.toJS();
  } catch {
    return undefined;
  }
}

function readFile(given: ManifestFile, chart: Chart): ChartFile {
  const file: ChartFile = { given, chart, text: given.text.replace(/^\ufeff/, ''), bodies: [] };
  if (refusalOf(file.text)) return file;
  const parsed = parseHelm(file.text);
  if (!parsed.ok) return Object.assign(file, { error: parsed.error });
  const { body } = parsed.template;
  const named = body.flatMap((node) => (node.type === 'define' ? [{ file, nodes: node.body, definition: node }] : []));
  file.bodies = [{ file, nodes: body }, ...named];
  return file;
}

/** The folders that a path would be a template of, the innermost first. */
function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/(?<=^|\/)templates\//g), ({ index }) => path.slice(0, index)).reverse();
}

function shareNamedTemplates(charts: ReadonlyMap<string, Chart>): void {
  const rootOf = (chart: Chart): Chart => {
    const parent = charts.get(chart.folder.replace(/(?<=^|\/)charts\/[^/]+\/$/, ''));
    return parent && parent !== chart ? rootOf(parent) : chart;
  };
  for (const family of groupBy(charts.values(), rootOf).values()) {
    const bodies = family.flatMap(({ files }) => files.flatMap((file) => file.bodies.slice(1)));
    const named = groupBy(bodies, ({ definition }) => definition?.name ?? '');
    for (const chart of family) chart.named = named;
  }
}

export function readCharts(files: readonly ManifestFile[]): Chart[] {
  const byPath = new Map(files.map((file) => [normalized(file.path), file]));
  const charts = new Map<string, Chart>();
  for (const [path, file] of byPath) {
    if (!/(?:^|\/)Chart\.yaml$/.test(path)) continue;
    const folder = path.slice(0, -'Chart.yaml'.length);
    const { name, type } = fieldsOf(settingsIn(file));
    const values = settingsIn(byPath.get(`${folder}values.yaml`));
    const isLibrary = type === 'library';
    charts.set(folder, { folder, name: textOf(name) ?? 'chart', isLibrary, values, files: [], named: new Map() });
  }
  for (const [path, file] of charts.size > 0 ? byPath : []) {
    const [chart] = foldersOf(path).flatMap((folder) => charts.get(folder) ?? []);
    if (chart && !path.endsWith('/Chart.yaml')) chart.files.push(readFile(file, chart));
  }
  shareNamedTemplates(charts);
  return [...charts.values()];
}

/** The named template, unless there is none or more than one. */
export function namedTemplate(chart: Chart, name: string | undefined): Body | undefined {
  const [body, another] = chart.named.get(name ?? '') ?? [];
  return another ? undefined : body;
}

export function lineNumberAt(file: ChartFile, offset: number): number {
  file.lineStarts ??= lineStartsOf(file.text);
  return countBefore(file.lineStarts, (start) => start, offset + 1);
}

export function placeAt(file: ChartFile, offset: number): string {
  return `${file.given.path}:${lineNumberAt(file, offset)}`;
}
