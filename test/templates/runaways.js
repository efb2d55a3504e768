// Templates that would never end, or would use up all memory. The benchmark times how soon each is stopped.
const forever = (body) => `${'{{ range until 999 }}'.repeat(4)}${body}${'{{ end }}'.repeat(4)}`;
const onLong = (call) => `{{ $long := repeat 50000 "ab" }}${forever(`{{ $_ := ${call} }}`)}`;

export const RUNAWAYS = {
  'endless recursion': '{{ define "a" }}{{ template "a" . }}{{ end }}{{ template "a" . }}',
  'recursion that branches':
    '{{ define "a" }}{{ if . }}{{ template "a" sub . 1 }}{{ template "a" sub . 1 }}{{ end }}{{ end }}{{ template "a" 99 }}',
  'a huge repeat': '{{ repeat 1000000000000 "a" }}',
  'a huge until': '{{ until 1000000000000 }}',
  'a huge seq': '{{ seq 1000000000000 }}',
  'a huge range': '{{ range 1000000000000 }}{{ end }}',
  'a huge indent': '{{ indent 1000000000 "a" }}',
  'a huge width': '{{ printf "%999999999d" 1 }}',
  'loops in loops': forever(''),
  'endless output': forever('text'),
  'a text that doubles': '{{ $a := "a" }}{{ range 99 }}{{ $a = print $a $a }}{{ end }}',
  'a list that doubles': '{{ $a := list }}{{ range 99 }}{{ $a = list $a $a }}{{ end }}{{ $a }}',
  'a map that holds itself': '{{ $a := dict }}{{ toJson (set $a "a" $a) }}',
  'a slow pattern': '{{ regexMatch "(a{1,30}){1,30}b" (repeat 100000 "a") }}',
  'patterns in a loop': forever('{{ regexReplaceAll "(a|b){1,99}c" "abababab" "" }}'),
  'versions in a loop': forever('{{ semverCompare ">=1.2, <2" "1.3.0" }}'),
  'digests in a loop': forever('{{ $_ := sha512sum "a" }}'),
  'a long text in upper case': onLong('upper $long'),
  'a long text in Base64': onLong('b64enc $long'),
  'a long text searched': onLong('regexFindAll "a" $long -1'),
};
