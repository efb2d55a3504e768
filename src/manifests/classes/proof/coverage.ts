// Rendering proves only what it has run. This finds the computed values that it has not, where that could matter.
import * as z from 'zod';
import { type Path, valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf, isFields, isText, itemsOf } from '../../../json/read.js';
import type { Kind } from '../../../kinds/table.js';
import { childSchemaOf, shapeOf } from '../../../parse/schema-fields.js';
import { schemaOf } from '../../../parse/schemas.js';
import { renderTemplate } from '../../../templates/render-template.js';
import { SPRIG_FUNCTIONS } from '../../../templates/sprig/functions.js';
import { branchesOf, type Node, nodesIn, type Template } from '../../../templates/syntax/tree.js';
import { newPlaceOf } from '../../objects/moved-fields.js';
import { isItemKey, walk } from '../../objects/paths.js';
import { operationOf } from '../../operations/operation-list.js';
import { parsePatchTemplate } from '../go-templates/expressions.js';
import { definitionsOf } from '../template-uses.js';
import type { Fault } from './fault.js';

type Schema = z.core.$ZodType;

/** Conversion leaves text alone. It may drop a zero, an empty list or an empty map. */
const MAY_BE_EMPTY = /\[\s*(\]|\{\{)|\{\s*\}|Json/;

function schemaAt(kind: Kind, path: Path): Schema | undefined {
  const keys = path.map((key) => (isItemKey(key) ? 0 : key));
  return keys.reduce<Schema | undefined>(
    (parent, key) => parent && childSchemaOf(parent, key),
    schemaOf(kind, 'v1beta1'),
  );
}

function holdsText(schema: Schema): boolean {
  return (
    z.safeParse(schema, false).error?.issues.some((one) => 'expected' in one && one.expected === 'string') === true
  );
}

/** The names of the fields below that hold anything but text. */
function keysOfOtherTypes(schema: Schema): string[] {
  const fields = Object.entries(shapeOf(childSchemaOf(schema, 0) ?? schema) ?? {});
  return fields.flatMap(([key, field]) => (holdsText(field) ? [] : [key, ...keysOfOtherTypes(field)]));
}

/** The bodies of the template and of each branch in it that no run has printed. */
function unprintedBodies(template: Template, runs: readonly Fields[]): Node[][] {
  const bodies = [
    template.body,
    ...nodesIn(template.body)
      .flatMap(branchesOf)
      .map(({ body }) => body),
  ];
  const markOf = (body: Node[]): string => `\0${bodies.indexOf(body)}\0`;
  const marked = (body: Node[]): Node[] => [
    { type: 'text', text: markOf(body), start: 0, end: 0 },
    ...body.map((node) =>
      'branches' in node
        ? { ...node, branches: node.branches.map((branch) => ({ ...branch, body: marked(branch.body) })) }
        : node,
    ),
  ];
  const traced = { ...template, body: marked(template.body) };
  let unprinted = bodies;
  for (const variables of runs) {
    if (unprinted.length === 0) break;
    const output = renderTemplate(traced, variables, { functions: SPRIG_FUNCTIONS });
    if (output.ok) unprinted = unprinted.filter((body) => !output.text.includes(markOf(body)));
  }
  return unprinted;
}

function hasUnprintedField(text: string, runs: readonly Fields[], keys: readonly string[] | 'any'): boolean {
  const template = parsePatchTemplate(text);
  if (!template) return true;
  return unprintedBodies(template, runs).some((body) => {
    const code = text.slice(body[0]?.start ?? 0, body.at(-1)?.end ?? 0);
    return keys === 'any'
      ? code.trim() !== ''
      : MAY_BE_EMPTY.test(code) || keys.some((key) => code.includes(`${key}:`));
  });
}

/** The variables whose schema allows fields that it does not name. */
function freeFormVariables(clusterClass: unknown): string[] {
  return itemsOf(valueAt(clusterClass, ['spec', 'variables'])).flatMap((variable) => {
    let isFreeForm = false;
    walk(variable, [], (value, path) => {
      isFreeForm ||= path.at(-1) === 'x-kubernetes-preserve-unknown-fields' && value === true;
      return !isFreeForm;
    });
    return isFreeForm ? [String(fieldsOf(variable).name)] : [];
  });
}

function gapIn(kind: Kind, item: unknown, runs: readonly Fields[], freeForm: readonly string[]): string | undefined {
  const [{ valueFrom }, { path = [] } = {}] = [fieldsOf(item), operationOf(item)];
  const [schema, { to, isReshaped }] = [schemaAt(kind, path), newPlaceOf(kind, path)];
  if (!isFields(valueFrom) || !to || !schema || (holdsText(schema) && !isReshaped)) return undefined;
  const { template, variable } = valueFrom;
  const keys = keysOfOtherTypes(schema);
  const code = isText(template) ? template : String(variable);
  const open = freeForm.find((name) => code.split(/[^\w-]+/).includes(name));
  if (open && keys.length > 0 && (!isText(template) || code.includes('Json'))) {
    return `the schema of the variable ${open} does not say what it may hold; list its properties`;
  }
  const isStructured = (shapeOf(schema) ?? childSchemaOf(schema, 0)) !== undefined;
  const isOpen = isText(template)
    ? hasUnprintedField(template, runs, isReshaped || !isStructured ? 'any' : keys)
    : runs.length === 0;
  return isOpen
    ? 'no Cluster, given or made up, gets all that it can set; add the file of a Cluster that does'
    : undefined;
}

/** `runsOf` gives the variables of each run of an operation. */
export function unprovenOperations(
  kind: Kind,
  clusterClass: unknown,
  runsOf: (operation: unknown) => readonly Fields[],
): Fault[] {
  const freeForm = freeFormVariables(clusterClass);
  return definitionsOf(clusterClass).flatMap(({ path, jsonPatches }) =>
    jsonPatches.flatMap((item, index): Fault[] => {
      const gap = gapIn(kind, item, runsOf(item), freeForm);
      const at = [...path, 'jsonPatches', index];
      return gap
        ? [{ effect: 'unproven', at, message: `its value could not be proved: ${gap}, or migrate it by hand` }]
        : [];
    }),
  );
}
