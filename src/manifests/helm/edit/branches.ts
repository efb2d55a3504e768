// Turns `key: {{ if .a }}1m{{ else }}2m{{ end }}` into one line for each branch, so that each value can be converted.
import type { Control, Node } from '../../../templates/syntax/tree.js';
import { nodesOf } from '../read/code.js';
import type { Block } from '../read/lines.js';
import { type Part, valueTextOf } from '../read/outline.js';
import { scopeInside } from '../read/terms.js';
import { leadAt, withValue } from './parts.js';

/** Each block doubles the lines. */
const MAX_BLOCKS = 3;

function sourceOf(nodes: readonly Node[], text: string): string {
  return nodes.map((node) => (node.type === 'text' ? node.text : text.slice(node.start, node.end))).join('');
}

function blockFor({ type, branches }: Control, text: string, column: number): Block {
  const conditions = branches.flatMap(({ pipeline }) => (pipeline ? text.slice(pipeline.start, pipeline.end) : []));
  const lead = leadAt(column);
  const tags = conditions.map((condition, index) => ({
    lead,
    condition,
    text: `{{- ${index > 0 ? 'else ' : ''}${type} ${condition} }}`,
  }));
  return {
    type,
    branches: [...tags, { lead, condition: undefined, text: '{{- else }}' }],
    end: { lead, text: '{{- end }}' },
  };
}

export function branchedOut<P extends Part>(entry: P): P[] {
  const text = valueTextOf(entry);
  const nodes = nodesOf(text);
  const controls = nodes.filter((node) => 'branches' in node);
  const [control] = controls;
  if (!control || control.type === 'range' || controls.length > MAX_BLOCKS || entry.children.length > 0) return [entry];
  const index = nodes.indexOf(control);
  // Inside a `with`, the rest of the value would see another dot.
  if (control.type === 'with' && nodes.some((node) => node !== control && node.type !== 'text')) return [entry];
  const block = blockFor(control, text, entry.column);
  return block.branches.flatMap((_, branch) => {
    const { pipeline, body = [] } = control.branches[branch] ?? {};
    const guards = [...entry.guards, { block, branch }];
    const scope = pipeline ? scopeInside(control.type, pipeline, entry.scope) : entry.scope;
    const line = withValue(entry, sourceOf(nodes.toSpliced(index, 1, ...body), text).trim());
    const above = branch === 0 ? entry.above : [];
    return branchedOut({ ...line, guards, scope, above, lead: leadAt(entry.column) });
  });
}
