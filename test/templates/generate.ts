// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Go's replacements name a group in this form
// Seeded programs over DATA. Most arguments have the type that their function wants, and some do not.
import { BUILTINS } from '../../src/templates/run/builtins.js';
import { SPRIG_FUNCTIONS } from '../../src/templates/sprig/functions.js';
import { diceOf } from '../support/dice.js';

const words = (text) => text.trim().split(/\s+/);
const quoted = (...texts) => texts.map((text) => JSON.stringify(text));

const LEAVES = {
  string: [
    ...words(String.raw`.name .version .empty .accent .proxy.url "\x41\u00e9\t" "a\"b\\"`),
    ...quoted('', 'a', 'o', '.', '-', ' a  b ', 'a,b,,c', 'one\ntwo', 'fooBar baz_qux', 'HTTPServer', "<it's>&"),
    ...quoted('12', '-7', '0x1F', '010', '3.0', '1e3', '/a/b/../c.tar.gz', 'a/', 'c2hvcA==', 'ONUG64A=', 'tier', 'url'),
    ...quoted('ec2-m5Large', 'node_pool-2a', 'a long line of words to wrap', 'https://me@host:8443/a/b?x=1#top'),
    '`raw\\n`',
  ],
  int: words("0 1 2 3 5 10 -1 -2 0x10 1_0 'a' 2.0"),
  float64: words('.count .zero .ratio .disk .proxy.port 0.5 1.0 3.0 1e21 1e-7 0.1 123.456'),
  bool: words('true false .on .off'),
  list: words('.hosts .mixed .none'),
  map: words('.labels .proxy .proxy.auth .blank'),
  pattern: quoted(
    'a',
    'o*',
    '^v',
    '(\\d+)\\.(\\d+)',
    '(?i)S(?P<rest>.+)',
    '[[:alpha:]]+',
    '\\b',
    '',
    '(',
    '\\pL',
    ',|$',
  ),
  replacement: quoted('', '-', '$1', '$1x', '${2}.${1}', '$rest', '$$', '$', '[$0]'),
  version: ['.version', ...quoted('1.2', '1.33.0-rc.1', '1.33.1+build', '0.0.3', '0.2.5', '2', '1.33.0-rc.10', 'x')],
  json: quoted('{"b":[1,2.5,null],"a":"<"}', '[1e3]', '"x"', 'null', '{'),
  field: words('Major Minor Patch Prerelease Metadata Original String'),
};

/** By what they give. A bare name takes what it is declared to take, and `*` marks what may come any number of times. */
const CALLS = {
  string: `
    toString quote squote cat join:string,list trim trimAll trimall trimPrefix trimSuffix replace repeat indent nindent
    substr trunc abbrev plural upper lower title untitle nospace initials snakecase kebabcase camelcase hello
    clean base dir ext osClean osBase osDir osExt seq typeOf kindOf toJson toPrettyJson toRawJson b64enc
    b64dec b32enc b32dec sha1sum sha256sum sha512sum adler32sum regexQuoteMeta print println html js urlquery fail
    regexFind:pattern,string regexReplaceAll:pattern,string,replacement regexReplaceAllLiteral:pattern,string,replacement
    printf:format,any* printf:format,any printf:format,int printf:format,float64 printf:format,string slice:string,int*`,
  int: 'int atoi len:list len:string len:map',
  float64: 'float64 addf add1f subf mulf divf maxf minf ceil floor round',
  bool: `
    contains hasPrefix hasSuffix isAbs osIsAbs empty all any typeIs typeIsLike kindIs deepEqual hasKey has:any,list not
    regexMatch:pattern,string semverCompare:constraint,version semverCompare:constraint,version eq ne lt le gt ge
    eq:string,string* ne:int,int lt:string,string le:float64,float64 gt:int,int ge:float64,int`,
  list: `
    list tuple toStrings splitList until untilStep concat:list* append:list,any push:list,any prepend:list,any rest:list
    initial:list reverse:list compact:list uniq:list without:list,any* slice:list,int* chunk:int,list sortAlpha pluck
    keys values regexFindAll:pattern,string,int regexSplit:pattern,string,int`,
  map: 'dict:string,any,string,any dict split splitn set unset pick omit merge mergeOverwrite deepCopy:map',
  any: `
    int64 toDecimal add add1 sub div mod mul max biggest min default:any,any coalesce ternary first:list last:list get
    dig:string,any,map dig:string,string,any,map index:list,int index:map,string* index:string,int and:any,any* call
    or:any,any* mustFromJson:json semver:version`,
};

const FUNCTIONS = { ...BUILTINS, ...SPRIG_FUNCTIONS };
const TYPES = Object.keys(CALLS);
export const twinOf = (name) => `must${name[0].toUpperCase()}${name.slice(1)}`;

function signatureOf(entry) {
  const [name, given] = entry.split(':');
  const { parameters = [], rest } = FUNCTIONS[name] ?? {};
  const declared = [...parameters, ...(rest ? [`${rest}*`] : [])].map((type) => type.replace('shallow', 'any'));
  return { name, parameters: given?.split(',') ?? declared };
}

const SIGNATURES = Object.fromEntries(TYPES.map((type) => [type, words(CALLS[type]).map(signatureOf)]));
export const GENERATED_NAMES = Object.values(SIGNATURES).flatMap((list) => list.map(({ name }) => name));

function formatOf({ pick }) {
  const directive = () =>
    `%${pick('', '', '', '-', '+', '0', ' ', '#')}${pick('', '', '', '7')}${pick('', '', '', '.0', '.2')}${pick(...'vvvssddqfgextTcboXU%')}`;
  return JSON.stringify(pick(directive(), directive(), `${directive()}:${directive()}`, '%[2]v %[1]v', '%*d', 'a%'));
}

function constraintOf({ pick }) {
  const one = () =>
    pick('', '=', '!=', '>', '>= ', '<', '<=', '~', '^') +
    pick('1.33.1', 'v1.33', '1', '1.x', '1.33.*', '*', '1.33.0-0', '1.33.0-rc.2', '0.2', '0.0.3', '2.0.0');
  return JSON.stringify(pick(one(), one(), `${one()}, ${one()}`, `${one()} || ${one()}`, '1.2 - 1.33'));
}

function operand(dice, wanted, depth, variables) {
  const { chance, pick } = dice;
  if (wanted === 'format') return formatOf(dice);
  if (wanted === 'constraint') return constraintOf(dice);
  const type = wanted === 'any' || chance(0.02) ? pick(...TYPES) : wanted;
  if (depth > 0 && SIGNATURES[type] && chance(0.4)) return `(${pipeline(dice, type, depth - 1, variables)})`;
  if (type !== 'any') return pick(...LEAVES[type]).replace(/^\.(?=[a-z])/, '$.');
  return pick('.', '$.absent', '$.nothing', 'nil', `(semver $.version).${pick(...LEAVES.field)}`, ...variables);
}

function pipeline(dice, type, depth, variables) {
  const { chance, pick } = dice;
  const { name, parameters } = pick(...SIGNATURES[type]);
  const args = parameters
    .flatMap((parameter) =>
      parameter.endsWith('*') ? Array(pick(0, 1, 1, 2)).fill(parameter.slice(0, -1)) : parameter,
    )
    .map((parameter) => operand(dice, parameter, depth, variables));
  if (chance(0.01)) args.pop();
  const called = FUNCTIONS[twinOf(name)] && chance(0.2) ? twinOf(name) : name;
  return (args.length > 0 && chance(0.3) ? [args.pop(), '|', called, ...args] : [called, ...args]).join(' ');
}

function body(dice, scope) {
  const { pick } = dice;
  const variables = [...scope.variables];
  const tag = (text) => `${pick('{{', '{{ ', '{{ ', '{{- ')}${text}${pick('}}', ' }}', ' }}', ' -}}')}`;
  const value = (type) => pick(operand(dice, type, 1, variables), pipeline(dice, type, 1, variables));
  const inner = (more) => body(dice, { ...scope, variables, depth: scope.depth - 1, ...more });
  const ending = () => pick('', `${tag('else')}other`) + tag('end');
  const simple = [
    () => pick('text', ' ', '\n  ', ' \r\n', '}} {', '{{/* a\ncomment */}}', '{{- /* }} */ -}}'),
    () => tag(value('any')),
    () => tag(value('any')),
    () => {
      const declaration = tag(`$v${variables.length} := ${value('any')}`);
      variables.push(`$v${variables.length}`);
      return declaration;
    },
    () => (variables.length ? tag(`${pick(...variables)} = ${value('any')}`) : ''),
    () => variables.map(tag).join(),
    () => (scope.isInLoop ? tag(`if ${value('bool')}`) + tag(pick('break', 'continue')) + tag('end') : ''),
  ];
  const blocks = [
    ...['if', 'with'].map((word) => () => {
      const branch = (opener) => tag(`${opener} ${value('any')}`) + inner();
      return branch(word) + pick('', branch(`else ${word}`)) + ending();
    }),
    () => {
      const own = pick([], ['$item'], ['$key', '$item']);
      const head = `range ${own.length ? `${own.join(', ')} := ` : ''}${value(pick('list', 'list', 'map', 'int'))}`;
      return tag(head) + inner({ variables: [...variables, ...own], isInLoop: true }) + ending();
    },
    () => tag(`template "${scope.name}" ${pick('', value('any'))}`),
  ];
  return Array.from({ length: pick(1, 2, 3) }, () => pick(...simple, ...(scope.depth > 0 ? blocks : []))()).join('');
}

/** A typing mistake. */
export function damage({ pick }, source) {
  const at = pick(...Array(source.length + 1).keys());
  const typed = pick(
    ...words('{{ }} ( ) | $ . := = , " ` \' \\ - /* */ end else 1 e x _ {{end}} {{else}}'),
    ' ',
    '\n',
    '',
  );
  return source.slice(0, at) + typed + source.slice(at + pick(0, 0, 1, 3));
}

/** One call with its result's type, a program of several statements, or such a program with a mistake. */
export function generateProgram(seed) {
  const dice = diceOf(seed);
  const call = pipeline(dice, dice.pick(...TYPES, 'string', 'string'), dice.pick(0, 1, 2), []);
  if (dice.chance(0.6)) return `{{ $r := ${call} }}{{ $r }} {{ typeOf $r }} {{ toJson $r }}`;
  const name = `t${seed}`;
  const main = body(dice, { name, variables: [], depth: 2 });
  const source = main.includes(`"${name}"`) ? `{{ define "${name}" }}<{{ . }}{{ $ }}>{{ end }}${main}` : main;
  return dice.chance(0.3) ? damage(dice, source) : source;
}
