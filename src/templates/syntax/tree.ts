/** Offsets into the template's text. */
export interface Span {
  start: number;
  end: number;
}

/** One `{{ … }}`, with its braces. */
export interface Tag extends Span {
  /** `{{-` */
  trimsBefore: boolean;
  /** `-}}` */
  trimsAfter: boolean;
}

export interface Template {
  text: string;
  /** The nodes cover the whole text, in order. */
  body: Node[];
  /** The bodies of `define` and `block`, by name. */
  definitions: ReadonlyMap<string, Node[]>;
}

export type Node = Text | Comment | Action | Control | Invocation | Definition | Jump;

/** The span includes the white space that the tags around it trim. `text` is what is printed. */
export interface Text extends Span {
  type: 'text';
  text: string;
}

export interface Comment extends Tag {
  type: 'comment';
}

/** Prints its pipeline, unless that sets a variable. */
export interface Action extends Tag {
  type: 'action';
  pipeline: Pipeline;
}

/** From its first tag to its `{{ end }}`. */
export interface Control extends Span {
  type: 'if' | 'with' | 'range';
  /** The first branch, then each `else if` or `else with`, then the `else`. */
  branches: Branch[];
  endTag: Tag;
}

export interface Branch {
  tag: Tag;
  /** A plain `else` has none. */
  pipeline: Pipeline | undefined;
  body: Node[];
}

/** `{{ template "name" pipeline }}` */
export interface Invocation extends Tag {
  type: 'template';
  name: string;
  pipeline: Pipeline | undefined;
}

/** A `block` also runs in place, with its pipeline. */
export interface Definition extends Span, Branch {
  type: 'define' | 'block';
  name: string;
  endTag: Tag;
}

export interface Jump extends Tag {
  type: 'break' | 'continue';
}

export interface Pipeline extends Span {
  /** The names before `:=` or `=`, each with its `$`. */
  variables: string[];
  /** `=`, which changes variables that exist. */
  reassigns: boolean;
  /** The parts between the bars. */
  commands: Command[];
}

export interface Command extends Span {
  head: Operand;
  args: Operand[];
}

export type Operand = Literal | Reference;

export type Literal = Span &
  (
    | { type: 'string'; value: string }
    | { type: 'bool'; value: boolean }
    | { type: 'nil' }
    | ({ type: 'number' } & NumberValue)
    | { type: 'complex' }
  );

export interface NumberValue {
  /** Set if the number is whole, as `2.0` is. */
  integer: bigint | undefined;
  float: number;
  /** Written with a point or an exponent. */
  isFloat: boolean;
}

/** A value, and the fields that are read from it: `.a.b` is the dot with `['a', 'b']`, and `.` is the dot with none. */
export type Reference = Span & { fields: string[] } & (
    | { type: 'dot' }
    | { type: 'variable'; name: string }
    | { type: 'function'; name: string }
    | { type: 'group'; pipeline: Pipeline }
  );

/** Every node, each before those inside it. */
export function nodesIn(body: readonly Node[]): Node[] {
  return body.flatMap((node) => [node, ...branchesOf(node).flatMap((branch) => nodesIn(branch.body))]);
}

export function branchesOf(node: Node): Branch[] {
  if ('branches' in node) return node.branches;
  return 'body' in node ? [node] : [];
}

/** The pipelines of the node's own tags. */
export function pipelinesOf(node: Node): Pipeline[] {
  const holders = 'branches' in node ? node.branches : 'pipeline' in node ? [node] : [];
  return holders.flatMap(({ pipeline }) => pipeline ?? []);
}

/** Every operand, also those in parentheses. */
export function operandsIn({ commands }: Pipeline): Operand[] {
  return commands
    .flatMap(({ head, args }) => [head, ...args])
    .flatMap((operand) => (operand.type === 'group' ? [operand, ...operandsIn(operand.pipeline)] : [operand]));
}
