// Classes as people write them, with the traps of conversion, and Clusters that the proof has never seen.
import fc from 'fast-check';
import {
  API_SERVER,
  add,
  classWith,
  clusterWith,
  fromTemplate,
  fromVariable,
  KUBELET,
  patch,
  remove,
} from './fixture.js';

const name = fc.constantFrom('a', 'cloud-provider', 'max-pods', 'node-labels', 'oidc-url', 'v', 'z');
const list = fc.constantFrom(KUBELET, KUBELET, `${API_SERVER}/extraArgs`);
const oneOf = (...makers) => fc.constantFrom(...makers);

const argument = fc
  .tuple(
    list,
    name,
    oneOf(
      (path) => add(path, 'external'),
      (path) => add(path, '{{ local_hostname }}'),
      (path) => add(path, 'true'),
      (path) => ({ op: 'replace', path, value: '4' }),
      remove,
      (path) => fromVariable(path, 'word'),
      (path) => fromVariable(path, 'maybe'),
      (path) => fromTemplate(path, '"{{ .maybe }}"'),
      (path) => fromTemplate(path, 'zone={{ .word }},\nteam=a\n'),
      (path) => fromTemplate(path, '{{- if .one }}\nfirst\n{{- else }}\nsecond\n{{- end -}}\n'),
      (path) => fromTemplate(path, '{{ .builtin.cluster.name }}'),
    ),
  )
  .map(([map, key, make]) => make(`${map}/${key}`));

const wholeMap = fc
  .tuple(
    list,
    oneOf(
      (path) => add(path, { z: '1', b: '2' }),
      (path) => fromVariable(path, 'flags'),
      (path) => fromTemplate(path, 'q: x-{{ .word }}\np: "{{ .maybe }}"\n'),
      (path) => fromTemplate(path, 'q: fixed\n{{- if .one }}\np: x-{{ .word }}\n{{- end }}\n'),
      (path) => fromTemplate(path, 'm: fixed\n{{- range $k, $v := .flags }}\n{{ $k }}: {{ quote $v }}\n{{- end }}\n'),
    ),
  )
  .map(([path, make]) => make(path));

const other = fc.constantFrom(
  add('files', []),
  add('files', [{ path: '/a', append: false }]),
  add('files/-', { path: '/b', append: false }),
  fromVariable('files', 'files'),
  fromVariable('files/0', 'file'),
  fromTemplate('files/-', 'path: /c\nappend: false\ncontent: |\n  {{ .word }}\n'),
  fromTemplate('files/-', 'path: /d\nappend: {{ .two }}\n'),
  fromTemplate('files', '- append: false\n  path: /e\n{{- if .one }}\n- path: /f\n{{- end }}\n'),
  fromVariable('preKubeadmCommands', 'commands'),
  fromTemplate('postKubeadmCommands', '{{ toJson .commands }}'),
  fromTemplate('bootCommands', '[{{ range .commands }}{{ quote . }}, {{ end }}]'),
  add('preKubeadmCommands/-', 'sync'),
  fromVariable(`${API_SERVER}/certSANs`, 'commands'),
  add(`${API_SERVER}/extraVolumes`, [{ name: 'a', hostPath: '/a', mountPath: '/a', readOnly: false }]),
  add(`${API_SERVER}/timeoutForControlPlane`, '20m'),
  fromTemplate(
    API_SERVER,
    'extraArgs:\n  z: fixed\n  {{- if .two }}\n  x: x-{{ .word }}\n  {{- end }}\ncertSANs: [a]\n',
  ),
  fromVariable('clusterConfiguration/dns', 'dns'),
  fromVariable('clusterConfiguration/imageRepository', 'word'),
  fromTemplate('clusterConfiguration/etcd', 'local:\n  imageTag: x-{{ .word }}\n'),
  fromVariable('joinConfiguration/nodeRegistration/name', 'word'),
  remove('joinConfiguration'),
  add('/spec/template/metadata/labels', { team: 'a' }),
);

const enabledIf = fc.constantFrom(
  undefined,
  undefined,
  undefined,
  '{{ .one }}',
  '{{ if .two }}true{{ end }}',
  '{{ ne .maybe "" }}',
  '{{ if .one }}{{ not .two }}{{ end }}',
  '{{ semverCompare ">=1.32" .builtin.cluster.topology.version }}',
);

const patches = fc.array(
  fc
    .tuple(
      fc.array(fc.oneof({ arbitrary: argument, weight: 4 }, wholeMap, { arbitrary: other, weight: 4 }), {
        minLength: 1,
        maxLength: 3,
      }),
      fc.record({ enabledIf, targets: fc.constantFrom(['join'], ['plane'], ['plane', 'join']) }),
    )
    .map((parts) => patch(...parts)),
  { minLength: 1, maxLength: 3 },
);

const someArguments = fc.dictionary(name, fc.constant('1'), { minKeys: 1, maxKeys: 3, noNullPrototype: true });
const config = fc.record(
  {
    joinConfiguration: someArguments.map((kubeletExtraArgs) => ({ nodeRegistration: { kubeletExtraArgs } })),
    clusterConfiguration: someArguments.map((extraArgs) => ({ apiServer: { extraArgs } })),
    files: fc.constantFrom([{ path: '/t', append: false }], [{ path: '/t' }], undefined),
    preKubeadmCommands: fc.constantFrom(['hostname'], ['hostname'], undefined),
  },
  { noNullPrototype: true },
);

export const classes = fc.tuple(patches, config).map((parts) => classWith(...parts));

const word = fc.constantFrom('south', 'a b', 'k=v,l=w', 'true', '10');
const file = fc.constantFrom(
  { path: '/x' },
  { path: '/y', append: false },
  { path: '/z', append: true, content: 'a\nb' },
);

export const clusters = fc
  .record(
    {
      word,
      maybe: word,
      one: fc.boolean(),
      two: fc.boolean(),
      commands: fc.array(word, { maxLength: 2 }),
      files: fc.uniqueArray(file, { maxLength: 2 }),
      file,
      flags: fc.dictionary(fc.constantFrom('b', 'n', 'zzz'), word, { noNullPrototype: true }),
      dns: fc.constantFrom({}, { imageTag: 'v1' }),
    },
    { requiredKeys: [], noNullPrototype: true },
  )
  .map(clusterWith);
