// The new text of each file, from the edits that are taken.
import { groupBy } from '../../json/group-by.js';
import { withNewVersion } from '../read/versions.js';
import { changedBy, isOnLine } from './agree.js';
import type { NewPart } from './edit/presence.js';
import { flattened } from './edit/print.js';
import type { ObjectEdit } from './migrate-object.js';
import { type Body, type Chart, type ChartFile, namedTemplate } from './read/chart.js';
import { codeOf, unwrap } from './read/code.js';
import type { Line } from './read/lines.js';
import { keyOf, outlineOf, partsIn, unquoted, valueTextOf } from './read/outline.js';
import { secondsTemplate, secondsTemplateName } from './read/seconds.js';
import { argumentsOf, termOfCode, textIn } from './read/terms.js';
import { printFile, type Replacement, withLineEndsOf, withParts } from './rewrite.js';
import type { Uses } from './uses.js';

/** The named template that prints an object's `apiVersion`, if that ends a line of it. */
function versionTemplateOf({ object: { known } }: ObjectEdit): Body | undefined {
  const { code } = unwrap(codeOf(unquoted(valueTextOf(known.entry))) ?? '', ['quote', 'trim']);
  const [name] = argumentsOf(termOfCode(code, known.entry.scope), 'include') ?? [];
  const body = known.version === 'v1beta1' ? namedTemplate(known.entry.file.chart, textIn(name)) : undefined;
  return body &&
    outlineOf(body).lines.filter(({ text }) => text.includes('v1beta1')).length === 1 &&
    !outlineOf(body).lines.some(({ text }) => text.includes('include'))
    ? body
    : undefined;
}

/** Those of them that nothing else will use, and that can change in place of the lines that print them. */
function movingVersionTemplates(edits: readonly ObjectEdit[], uses: Uses): Set<Body> {
  const isGroup = (part: NewPart): boolean => part.field?.codec === 'group' && !valueTextOf(part).includes('/');
  const references = edits.flatMap(({ before }) => partsIn([before])).filter(isGroup);
  const byTemplate = groupBy(edits, versionTemplateOf);
  return new Set(
    Array.from(byTemplate).flatMap(([body, own]) => {
      const lines = [...own.map(({ object }) => object.known.entry), ...references];
      return body && uses.of(body).every((use) => lines.some((line) => isOnLine(use, line))) ? [body] : [];
    }),
  );
}

function linesOfObject(edit: ObjectEdit, keepsVersionLine: boolean): Line[] {
  const { after, object } = edit;
  const children = after.children.map((part) =>
    keepsVersionLine && keyOf(part) === 'apiVersion' ? { ...part, text: object.known.entry.text } : part,
  );
  return flattened(after.type === 'item' ? [{ ...after, children }] : children);
}

/** The chart's file of helpers gets it, or else the first file that needs it. */
function addSecondsTemplate(chart: Chart, texts: Map<ChartFile, string>): void {
  const name = secondsTemplateName(chart);
  const user = chart.files.find((file) => texts.get(file)?.includes(`include "${name}"`));
  if (!user || chart.named.has(name)) return;
  const helpers = chart.files.find(({ given, bodies }) => /[\\/]_helpers\.tpl$/.test(given.path) && bodies.length > 0);
  const file = helpers ?? user;
  const text = texts.get(file) ?? file.text;
  const added = withLineEndsOf(
    file,
    helpers ? `${text.endsWith('\n') ? '' : '\n'}\n${secondsTemplate(chart)}` : secondsTemplate(chart),
  );
  texts.set(file, helpers ? text + added : added + text);
}

export function newTexts(edits: readonly ObjectEdit[], uses: Uses): Map<ChartFile, string> {
  const moving = movingVersionTemplates(edits, uses);
  const replacements = edits.flatMap((edit): (readonly [Body, Replacement])[] => {
    const template = versionTemplateOf(edit);
    const named = changedBy(edit).flatMap(({ body, after }) =>
      outlineOf(body).documents.map((document) => [body, [document, flattened(after)]] as const),
    );
    return [
      [edit.object.body, [edit.object.root, linesOfObject(edit, template !== undefined && moving.has(template))]],
      ...named,
    ];
  });
  const lines = new Map<Body, Line[]>();
  for (const [body, own] of groupBy(replacements, ([body]) => body))
    lines.set(
      body,
      withParts(
        body,
        own.map(([, replacement]) => replacement),
      ),
    );
  for (const body of moving)
    lines.set(
      body,
      outlineOf(body).lines.map((line) => ({ ...line, text: line.text.replace(/v1beta1/, withNewVersion) })),
    );
  const files = new Set(Array.from(lines.keys(), ({ file }) => file));
  const texts = new Map(Array.from(files, (file) => [file, printFile(file, (body) => lines.get(body))]));
  for (const chart of new Set(Array.from(files, ({ chart }) => chart))) addSecondsTemplate(chart, texts);
  return texts;
}
