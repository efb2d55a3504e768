// Charts with nested branches, loops and named templates around fields that move, and every setting of their values.
import { diceOf } from '../../support/dice.js';

const FLAGS = ['a', 'b', 'c', 'd'];
const GROUP = 'cluster.x-k8s.io';

/** A scalar with the values that it may take. An optional one may be unset, and a required one is always written. */
const leaf = (...values) => ({ values });
const must = (node) => ({ ...node, isRequired: true });
const map = (members) => ({ members });
const list = (item) => ({ item });
const duration = () => leaf('10m', '1h30m', '45s', '1.5s', '0s');
const text = (value) => must(leaf(value, `${value}-2`));
const fixed = (value) => ({ values: [value], isRequired: true, isLiteral: true });
const args = () => ({
  ...map({ v: leaf('2', '4'), 'max-pods': leaf('110'), a: leaf('x y', 'a<b'), zone: leaf('on') }),
  isOpen: true,
});
const reference = (kind) =>
  map({
    apiVersion: must(leaf(`infrastructure.${GROUP}/v1beta1`, 'acme.example/v1')),
    kind: fixed(kind),
    name: text('n'),
    namespace: leaf('demo'),
  });
const timeouts = () => ({
  nodeDrainTimeout: duration(),
  nodeVolumeDetachTimeout: duration(),
  nodeDeletionTimeout: duration(),
});
const strategy = () =>
  map({
    type: leaf('RollingUpdate'),
    rollingUpdate: map({ maxSurge: leaf(0, 1, '25%'), deletePolicy: leaf('Oldest') }),
    remediation: map({ maxInFlight: leaf(2) }),
  });
const checks = () => ({
  maxUnhealthy: leaf(0, '40%'),
  nodeStartupTimeout: duration(),
  unhealthyConditions: list(
    map({ timeout: must(duration()), type: fixed('Ready'), status: must(leaf('Unknown', 'False')) }),
  ),
  unhealthyRange: leaf('[1-3]'),
});
const machine = () =>
  must(
    map({
      spec: must(
        map({
          clusterName: text('c'),
          ...timeouts(),
          bootstrap: must(map({ configRef: must(reference('Config')) })),
          failureDomain: leaf('a', ''),
          infrastructureRef: must(reference('Pool')),
        }),
      ),
    }),
  );
const registration = () => map({ name: leaf('node'), kubeletExtraArgs: args() });
const kubeadm = () =>
  map({
    clusterConfiguration: map({
      clusterName: leaf('c'),
      apiServer: map({ extraArgs: args(), timeoutForControlPlane: duration() }),
      scheduler: map({ extraArgs: args() }),
    }),
    files: list(map({ path: text('/etc/a'), content: leaf('two\nlines\n', 'one') })),
    initConfiguration: must(map({ nodeRegistration: registration() })),
    joinConfiguration: must(map({ discovery: map({ timeout: duration() }), nodeRegistration: registration() })),
  });

const KINDS = {
  MachineDeployment: () => ({
    clusterName: text('c'),
    minReadySeconds: leaf(0, 30),
    paused: leaf(true, false),
    strategy: strategy(),
    revisionHistoryLimit: leaf(3),
    template: machine(),
  }),
  MachinePool: () => ({ clusterName: text('c'), template: machine(), minReadySeconds: leaf(5) }),
  MachineHealthCheck: () => ({ clusterName: text('c'), ...checks(), remediationTemplate: reference('Remedy') }),
  KubeadmConfigTemplate: () => ({ template: must(map({ spec: must(kubeadm()) })) }),
  KubeadmControlPlane: () => ({
    version: text('v1.33.1'),
    // A map that is printed whole, and in which nothing moves, must not have a value that v1beta2 refuses.
    rolloutBefore: { ...map({ certificatesExpiryDays: leaf(21, 0) }), isNeverWhole: true },
    machineTemplate: must(map({ infrastructureRef: must(reference('Machine')), ...timeouts() })),
    rolloutStrategy: map({ type: leaf('RollingUpdate'), rollingUpdate: map({ maxSurge: must(leaf(0, 1)) }) }),
    remediationStrategy: map({ maxRetry: leaf(3), minHealthyPeriod: duration() }),
    kubeadmConfigSpec: must(kubeadm()),
  }),
  Cluster: () => ({
    topology: must(
      map({
        class: text('class'),
        version: text('v1.33.1'),
        controlPlane: map({ ...timeouts(), replicas: leaf(3) }),
        classNamespace: leaf('classes'),
        workers: map({
          machineDeployments: list(
            map({
              class: text('w'),
              name: text('w'),
              strategy: strategy(),
              machineHealthCheck: map({ enable: leaf(true, false), ...checks() }),
            }),
          ),
        }),
      }),
    ),
  }),
};
const PREFIXES = { KubeadmConfigTemplate: 'bootstrap.', KubeadmControlPlane: 'controlplane.' };

const indented = (lines, columns = 2) => lines.map((line) => ({ ...line, column: line.column + columns }));
const line = (text) => ({ text, column: 0 });
const tag = (code) => ({ code, column: 0 });
/** An action whose `nindent` is the column at which it ends up. */
const insert = (code) => ({ insert: code, column: 0 });

export function generateChart(seed) {
  const { chance, pick } = diceOf(seed);
  const name = `chart${seed}`;
  const settings = Array.from({ length: 2 ** FLAGS.length }, (_, bits) =>
    Object.fromEntries(FLAGS.map((flag, index) => [flag, Boolean(bits & (1 << index))])),
  );
  const defaults = {};
  const named = [];
  const style = pick('indented', 'indented', 'edge', 'untrimmed');
  let count = 0;

  /** A new value, which each setting fills in its own way. values.yaml has it only if every setting does. */
  function valueFor(make, mayBeUnset) {
    const key = `v${count++}`;
    for (const setting of settings) if (!mayBeUnset || chance(0.6)) setting[key] = make();
    if (!mayBeUnset) defaults[key] = settings[0][key];
    return `$.Values.${key}`;
  }

  function dataFor(node) {
    if (node.values) return pick(...node.values);
    if (node.item) return Array.from({ length: pick(0, 1, 2) }, () => dataFor(node.item));
    const present = Object.entries(node.members).filter(([, member]) => member.isRequired || chance(0.6));
    return Object.fromEntries(present.map(([key, member]) => [key, dataFor(member)]));
  }

  function condition() {
    const flag = () => `$.Values.${pick(...FLAGS)}`;
    return pick(flag(), flag(), `not ${flag()}`, `and ${flag()} ${flag()}`, `or ${flag()} (not ${flag()})`);
  }

  function scalarLines(key, node) {
    const print = (code) =>
      node.values.every((one) => typeof one !== 'string')
        ? `{{ ${code} }}`
        : `{{ ${code} | ${node.values.includes(0) ? 'toJson' : 'quote'} }}`;
    const literal = () => JSON.stringify(dataFor(node));
    const value = dataFor(node);
    if (String(value).endsWith('\n')) return [line(`${key}: |`), ...indented(value.trimEnd().split('\n').map(line))];
    if (node.isLiteral || chance(0.45)) return [line(`${key}: ${literal()}${chance(0.1) ? ' # why' : ''}`)];
    if (chance(0.1)) return [line(`${key}: {{ if ${condition()} }}${literal()}{{ else }}${literal()}{{ end }}`)];
    const code = valueFor(() => dataFor(node), !node.isRequired && chance(0.5));
    if (!node.isRequired && chance(0.3)) return [tag(`with ${code}`), line(`${key}: ${print('.')}`), tag('end')];
    return [line(`${key}: ${print(code)}`)];
  }

  function loopOverArguments(node) {
    const code = valueFor(() => ({ ...dataFor(node), ...(chance(0.5) && { extra: '1' }) }), true);
    return [tag(`range $key, $value := ${code}`), line('{{ $key }}: {{ quote $value }}'), tag('end')];
  }

  function itemLines(node) {
    const [first, ...others] = Object.entries(node.members);
    const [head, ...rest] = scalarLines(...first);
    return [line(`- ${head.text}`), ...indented([...rest, ...memberLines(others, 1)])];
  }

  function innerLines(node) {
    if (node.item) {
      const loop = () => [
        tag(`range ${valueFor(() => Array(pick(0, 1, 2)).fill(1), true)}`),
        ...itemLines(node.item),
        tag('end'),
      ];
      return [...pick(loop, () => branch(itemLines(node.item)))(), ...(chance(0.4) ? itemLines(node.item) : [])];
    }
    const members = Object.entries(node.members);
    if (!node.isOpen || chance(0.5)) return memberLines(members, 0);
    return [...(chance(0.5) ? memberLines(members, 0) : []), ...loopOverArguments(node)];
  }

  const sizeOf = (node) =>
    Object.values(node.members ?? node.item?.members ?? {}).reduce((sum, one) => sum + sizeOf(one), 1);

  function entryLines(key, node) {
    if (node.values) return scalarLines(key, node);
    if (sizeOf(node) < 8 && chance(0.2) && !node.isNeverWhole) {
      const code = valueFor(() => dataFor(node), !node.isRequired);
      return [line(`${key}:`), ...indented([insert(`toYaml ${code}`)])];
    }
    if (chance(0.08)) return [line(`${key}: ${JSON.stringify(dataFor(node))}`)];
    if (chance(0.12)) {
      const template = `${name}.part${count++}`;
      named.push(`{{- define "${template}" }}\n${print(innerLines(node))}\n{{- end }}\n`);
      return [line(`${key}:`), ...indented([insert(`include "${template}" $`)])];
    }
    return [line(`${key}:`), ...indented(innerLines(node))];
  }

  function branch(lines, otherwise) {
    const elseIf = otherwise && chance(0.3) ? [tag(`else if ${condition()}`), ...otherwise()] : [];
    return [
      tag(`if ${condition()}`),
      ...lines,
      ...elseIf,
      ...(otherwise ? [tag('else'), ...otherwise()] : []),
      tag('end'),
    ];
  }

  function memberLines(members, depth) {
    if (members.length === 0) return [];
    const size = pick(1, 1, 2, 3);
    const [run, rest] = [members.slice(0, size), members.slice(size)];
    const isRequired = run.some(([, node]) => node.isRequired);
    const plain = () =>
      run.flatMap(([key, node]) =>
        node.isRequired || chance(0.75)
          ? [...(chance(0.1) ? [line(`# about ${key}`)] : []), ...entryLines(key, node)]
          : [],
      );
    const isSmall = run.every(([, node]) => sizeOf(node) < 8);
    const blocks = () =>
      branch(memberLines(run, depth + 1), (isRequired || chance(0.3)) && isSmall ? plain : undefined);
    const hasBlock = depth < 3 && (isSmall || !isRequired) && chance(0.35);
    return [...(hasBlock ? blocks() : plain()), ...memberLines(rest, depth)];
  }

  function print(lines) {
    const printLine = ({ text, code, insert, column }) => {
      const lead = ' '.repeat(column);
      if (insert)
        return style === 'edge' ? `{{ ${insert} | indent ${column} }}` : `${lead}{{- ${insert} | nindent ${column} }}`;
      if (code)
        return { indented: `${lead}{{- ${code} }}`, edge: `{{- ${code} }}`, untrimmed: `${lead}{{ ${code} }}` }[style];
      return lead + text;
    };
    return lines.map(printLine).join('\n');
  }

  function objectLines(kind, index) {
    const spec = indented(memberLines(Object.entries(KINDS[kind]()), 0));
    const head = [
      '---',
      `apiVersion: ${PREFIXES[kind] ?? ''}${GROUP}/v1beta1`,
      `kind: ${kind}`,
      'metadata:',
      `  name: o${index}`,
      'spec:',
    ];
    const lines = [...head.map(line), ...spec];
    return pick(lines, branch(lines), [
      tag(`range ${valueFor(() => Array(pick(1, 2)).fill(1), false)}`),
      ...lines,
      tag('end'),
    ]);
  }

  const objects = [0, 1].map((index) => objectLines(pick(...Object.keys(KINDS)), index));
  const lineEnd = chance(0.15) ? '\r\n' : '\n';
  const files = {
    'Chart.yaml': `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
    'values.yaml': JSON.stringify(defaults),
    'templates/objects.yaml': `${print(objects.flat())}\n`.replaceAll('\n', lineEnd),
    'templates/_helpers.tpl': named.join('\n').replaceAll('\n', lineEnd),
  };
  return { name, settings, files: Object.entries(files).map(([path, text]) => ({ path, text })) };
}
