import { expect, test } from 'vitest';
import { readDocument } from '../../src/manifests/read/document.js';
import { refusalOf } from '../../src/manifests/read/files.js';
import { MAX_MANIFEST_BYTES } from '../../src/manifests/read/limits.js';
import { lineOf, objectsOf } from '../../src/manifests/read/objects.js';
import { splitDocuments } from '../../src/manifests/read/split.js';
import { hasVariable } from '../../src/manifests/read/variables.js';

const documentsOf = (text) => splitDocuments(text).map(readDocument);
const read = (text) =>
  documentsOf(text).flatMap((document) =>
    document.state === 'parsed' ? objectsOf(document).map(({ value }) => value) : [document.problem ?? document.state],
  );

test.each([
  ['yes', true],
  ['Off', false],
  ['"yes"', 'yes'],
  ['0644', 420],
  ['0o644', 420],
  ['-0x1F', -31],
  ['1_000', 1000],
  ['1e3', 1000],
  ['12e4567', '12e4567'],
  ['.', '.'],
  ['12:30', '12:30'],
  ['2024-01-01', '2024-01-01'],
  ['', null],
  ['!!str 5', '5'],
  ['!!int "5"', 5],
  [`[\${A}, \${B:=[1, 2]}]`, [`\${A}`, `\${B:=[1, 2]}`]],
  [`\${A:=\${B}: #x}`, `\${A:=\${B}: #x}`],
  [`"\${A:="x"}"`, `\${A:="x"}`],
  ['\n  - "one\n  two\nthree"\n  - |\n    "four\n', ['one two three', '"four\n']],
  ["\n  b: 'one\r\n  two'\r\n  c: d\r\n    e", { b: 'one two', c: 'd e' }],
  ['\n  b: [\n  one, {c:\n"d"},\n]\n  e: f', { b: ['one', { c: 'd' }], e: 'f' }],
  ['oci://{{ ds["id"] }}', 'oci://{{ ds["id"] }}'],
  ['|\n  {{ .Values.x }}\n', '{{ .Values.x }}\n'],
])('%s is read as Kubernetes reads it', (text, value) => {
  expect(read(`a: ${text}`)).toEqual([{ a: value }]);
});

test.each([
  ['CRLF', 'a: 1\r\n---\r\na: 2\r\n'],
  ['CR', '# c\ra: 1\r---\ra: 2\r'],
  ['blank documents', '---\n---\n# c\n---\na: 1\n---\n\n---\na: 2\n---'],
  ['marks after separators', '\ufeffa: 1\n---\n\ufeff# c\na: 2\n'],
  ['marks before separators', '\ufeff---\na: 1\n\ufeff---\na: 2\n'],
  ['end markers and directives', '%YAML 1.1\n---\na: 1\n...\n%YAML 1.2\n---\na: 2\n...\n'],
  ['a stream of JSON', '\ufeff{\n\t"a": 1\n}\n\ufeff{"a":2}'],
  ['a List', 'kind: List\nitems:\n- a: 1\n- a: 2\n'],
  ['an array', '[{"a": 1}, {"a": 2}]'],
])('two objects are found in a file with %s', (_, text) => {
  expect(read(text)).toEqual([{ a: 1 }, { a: 2 }]);
});

test('aliases are resolved, and a merge key overrides the keys before it, as in kubectl', () => {
  expect(read(`a: &a {x: 1, z: 1}\nb: {x: 2, <<: *a, z: 2}\nc: &c 1\nd: [${'*c,'.repeat(150)}]`)).toEqual([
    { a: { x: 1, z: 1 }, b: { x: 1, z: 2 }, c: 1, d: Array(150).fill(1) },
  ]);
});

const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join(', ');

test.each([
  ['a: 1\nb: 1\na: 2', 3, 'duplicate key "a"'],
  ['a: 1\n\ufeffb: 1', 2, 'byte-order mark'],
  ['a: "one\nb: 1\nc: "two"', 1, 'Missing closing'],
  ['a:\n\tb: 1', 2, 'Tabs'],
  ['a: 1\nb:\u00a01\nc: 1', 2, 'no-break space'],
  ['```yaml\na: 1\n```', 1, 'Markdown'],
  [`a:\n  \${MORE}\n  b: 1`, 2, 'whole lines'],
  ['a: 1\n<<<<<<< HEAD\nb: 1', 2, 'merge conflict'],
  ['a: &a [*a]', 1, 'no complete anchor'],
  [`{a0: &a0 x, ${bomb}}`, 1, 'aliases'],
  ['['.repeat(100_000), 1, 'nested'],
])('a fault is named with its line (%#)', (text, line, cause) => {
  expect(read(`a: 0\n---\n${text}`)).toEqual([{ a: 0 }, { line: line + 2, message: expect.stringContaining(cause) }]);
});

test.each(['a: {{ .Values.a }}', '{{- if .x }}\na: 1\n{{- end }}', 'a: x-{{ .Release.Name }}'])(
  '%j is Helm',
  (text) => {
    expect(read(`${text}\n---\na: "{{ .Values.a }}"`)).toEqual(['helm', { a: '{{ .Values.a }}' }]);
  },
);

test('an item has what its list implies, and the lines of the file', () => {
  const [, list] = documentsOf('a: 1\r\n---\r\napiVersion: v1\r\nkind: PodList\r\nitems:\r\n- spec:\r\n    x: 1\r\n');
  const [item] = objectsOf(list);
  expect(item.value).toEqual({ apiVersion: 'v1', kind: 'Pod', spec: { x: 1 } });
  expect([[], ['spec', 'x'], ['spec', 'absent']].map((path) => lineOf(item, path))).toEqual([6, 7, 6]);
});

test('an escaped variable is none', () => {
  expect([`a-\${B}`, `$\${B}`, '$B', 1].map(hasVariable)).toEqual([true, false, false, false]);
});

test('the size limit counts bytes', () => {
  expect(refusalOf('é'.repeat(MAX_MANIFEST_BYTES / 2))).toBeUndefined();
  expect(refusalOf(`${'é'.repeat(MAX_MANIFEST_BYTES / 2)}a`)?.message).toContain('32 MiB');
});
