// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Go's replacements name a group in this form
import { describe, expect, test } from 'vitest';
import { DATA, run } from './run.js';

test.each([
  ['a {{- 1 -}} \n b {{/* no */}}c{{-3}}', 'a1b c-3'],
  ['{{ .proxy.auth.user }} {{ $.name }} {{ (.proxy).port }}', 'me shop 3128'],
  ["{{ .disk }} {{ .ratio }} {{ 1e3 }} {{ 0x1F }} {{ 'a' }}", '4.294967296e+09 -2.5 1000 31 97'],
  ['{{ .mixed }}', '[1 two <nil> [3] map[four:4] false 1]'],
  ['{{ if .zero }}a{{ else if .none }}b{{ else if .blank }}c{{ else }}d{{ end }}', 'd'],
  ['{{ with .absent }}a{{ else with .proxy }}{{ .port }}{{ end }}', '3128'],
  ['{{ range $key, $value := .labels }}{{ $key }}={{ $value }};{{ end }}', 'a/b=<&>;tier=web;zone=;'],
  ['{{ range 5 }}{{ if eq . 1 }}{{ continue }}{{ else if eq . 3 }}{{ break }}{{ end }}{{ . }}{{ end }}', '02'],
  ['{{ range .none }}a{{ else }}b{{ end }}', 'b'],
  ['{{ $a := 1 }}{{ if true }}{{ $a = 2 }}{{ $a := 3 }}{{ end }}{{ $a }}', '2'],
  ['{{ define "hi" }}hi {{ . }}{{ end }}{{ template "hi" .name }}{{ block "end" . }}!{{ end }}', 'hi shop!'],
  ['{{ or .empty .name (fail "skipped") }} {{ and .off (fail "skipped") }}', 'shop false'],
  ['{{ .name | printf "%s-%03d-%q" "a" 7 }}', 'a-007-"shop"'],
  ['{{ printf "%d" .count }} {{ printf "%.0f" 2.5 }}', '%!d(float64=3) 2'],
  ['{{ len .accent }} {{ index .hosts 1 }} {{ slice .hosts 1 }}', '14 a.example.com [a.example.com]'],
  ['{{ int "1.50" }} {{ int "0x10" }} {{ int "many" }} {{ addf 0.1 0.2 }}', '1 16 0 0.3'],
  ['{{ gt .count 2.0 }} {{ gt (int .count) 2 }} {{ eq .name "a" "shop" }}', 'true true true'],
  ['{{ (semver .version).Minor }} {{ semverCompare ">=1.30.0-0" "1.33.0-rc.1" }}', '33 true'],
  ['{{ regexReplaceAll `v(\\d+)\\.(\\d+).*` .version "${1}_$2" }}', '1_33'],
])('%j gives %j', (source, text) => {
  expect(run(source)).toEqual({ ok: true, text });
});

describe('a missing key', () => {
  test('gives no value, and so does all that is below it', () => {
    expect(run('{{ .absent }} {{ .absent.below }} {{ .absent | default 1 }}').text).toBe('<no value> <no value> 1');
  });

  test('is an error where that is asked for', () => {
    expect(run('{{ .absent }}', DATA, { missingKey: 'error' }).error.message).toBe('there is no key "absent"');
  });

  test.each(['constructor', '__proto__', 'toString', 'size', 'constructor.constructor'])(
    'is all that .%s is',
    (key) => {
      expect(run(`{{ .${key} }} {{ index . "${key}" }} {{ hasKey . "${key}" }}`).text).toBe(
        '<no value> <no value> false',
      );
      for (const owner of ['.name', '.hosts', '.count', '(int 1)', '(semver .version)']) {
        expect(run(`{{ ${owner}.${key} }}`).error.reason).toBe('execution');
      }
      expect(run(`{{ ${key} }}`.replace('toString', 'valueOf')).error.reason).toBe('syntax');
    },
  );
});

test('a template changes neither its data nor a prototype', () => {
  const data = structuredClone(DATA);
  const source = '{{ $_ := set .blank "__proto__" (dict "a" 1) }}{{ $_ := merge .proxy .blank }}{{ toJson .blank }}';
  expect(run(source, data).text).toBe('{"__proto__":{"a":1}}');
  expect(data).toEqual(DATA);
  expect({}.a).toBeUndefined();
});

test.each([
  ['one\n  {{ tpl . }}', 'syntax', 2, 6, 'the function "tpl" is not defined'],
  ['{{ gte 1 2 }}', 'syntax', 1, 4, 'the function "gte" is not defined'],
  ['{{ now }}', 'syntax', 1, 4, 'the function "now" is not defined'],
  ['a\r\n{{ if .on }}b', 'syntax', 2, 1, 'this block has no {{ end }}'],
  ['{{ $a }}', 'syntax', 1, 4, 'the variable "$a" is not defined'],
  ['{{ .name', 'syntax', 1, 1, 'the action is not closed'],
  ['{{ .name.first }}', 'execution', 1, 4, 'cannot read the field "first" of string'],
  ['{{ gt .count 1 }}', 'execution', 1, 4, 'write 1.0 for 1'],
  ['{{ .absent | upper }}', 'execution', 1, 14, 'upper: expected string'],
  ['{{ index .hosts 2 }}', 'execution', 1, 4, 'out of range'],
  ['{{ fail "no zone" }}', 'execution', 1, 4, 'no zone'],
  ['{{ genCA "a" 1 }}', 'unsupported', 1, 4, 'genCA is not supported'],
  ['{{ keys .labels }}', 'unsupported', 1, 4, 'add sortAlpha'],
  ['{{ trunc 2 .accent }}', 'unsupported', 1, 4, 'not be valid UTF-8'],
])('%j is an error of %s', (source, reason, line, column, message) => {
  expect(run(source).error).toMatchObject({ reason, line, column, message: expect.stringContaining(message) });
});
