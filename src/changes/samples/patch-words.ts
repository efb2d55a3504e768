// What the patches of a class read, and what they compare it with.
import { type Fields, fieldsOf, isText, itemsOf } from '../../json/read.js';
import { parseWithSprig } from '../../templates/sprig/parse-with-sprig.js';
import { type Node, nodesIn, type Operand, operandsIn, pipelinesOf } from '../../templates/syntax/tree.js';

export interface PatchWords {
  /** Every field name and string, so that a variable which is read in any way is among them. */
  names: ReadonlySet<string>;
  /** The strings and numbers in conditions. */
  literals: readonly (string | number)[];
}

function nodesOf(text: unknown): Node[] {
  const parsed = isText(text) ? parseWithSprig(text) : undefined;
  return parsed?.ok ? nodesIn(parsed.template.body) : [];
}

const operandsOf = (nodes: readonly Node[]): Operand[] => nodes.flatMap(pipelinesOf).flatMap(operandsIn);

function namesOf(operand: Operand): string[] {
  if (operand.type === 'string') return [operand.value];
  return 'fields' in operand ? operand.fields : [];
}

function literalsOf(operand: Operand): (string | number)[] {
  if (operand.type === 'string') return [operand.value];
  return operand.type === 'number' ? [operand.float] : [];
}

function sourcesOf({ definitions }: Fields): Fields[] {
  const operations = itemsOf(definitions).flatMap((definition) => itemsOf(fieldsOf(definition).jsonPatches));
  return operations.map((operation) => fieldsOf(fieldsOf(operation).valueFrom));
}

export function wordsOf(patches: readonly Fields[]): PatchWords {
  const sources = patches.flatMap(sourcesOf);
  const switches = patches.flatMap(({ enabledIf }) => nodesOf(enabledIf));
  const values = sources.flatMap(({ template }) => nodesOf(template));
  const variables = sources.flatMap(({ variable }) => (isText(variable) ? variable.split(/[.[]/) : []));
  const conditions = [...switches, ...values.filter(({ type }) => type === 'if')];
  return {
    names: new Set([...variables, ...operandsOf([...switches, ...values]).flatMap(namesOf)]),
    literals: [...new Set(operandsOf(conditions).flatMap(literalsOf))],
  };
}
