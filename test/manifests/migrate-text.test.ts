// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the variables of clusterctl's templates
import { describe, expect, test } from 'vitest';
import { convert } from '../../src/conversion/index.js';
import { migrateManifests } from '../../src/manifests/index.js';
import { thrownBy } from '../support/assert.js';
import { migrate, valuesOf, yaml } from '../support/manifest-text.js';

const head = (kind, group = '') =>
  `apiVersion: ${group}cluster.x-k8s.io/v1beta1\nkind: ${kind}\nmetadata:\n  name: a\n`;
const CONFIG = head('KubeadmConfig', 'bootstrap.');
const CLUSTER = head('Cluster');
const next = (text) => text.replace('v1beta1', 'v1beta2');
const said = ({ findings }) => findings.map(({ level, line, path }) => `${line} ${level} ${path}`.trim());

function expectMigration(top, before, after) {
  const result = migrate(top + before);
  expect(result.text).toBe(next(top) + after);
  expect(result.findings.filter(({ level }) => level !== 'note')).toEqual([]);
  return result;
}

function expectLeft(text, findings) {
  const result = migrate(text);
  expect(result.text).toBe(text);
  expect(said(result)).toEqual(findings);
  return result.findings[0]?.message;
}

const DEPLOYMENT = yaml`
  spec:
    clusterName: a
    # Ten minutes were too few.
    progressDeadlineSeconds: 900 # see the incident
    minReadySeconds: 30 # for the load balancer
    strategy:
      rollingUpdate:
        # Keep the warm ones.
        deletePolicy: 'Oldest'
        maxSurge: 1
    template:
      spec:
        bootstrap: {dataSecretName: a}
        infrastructureRef:
          name: a
          kind: AcmeMachineTemplate
          apiVersion: "infrastructure.cluster.x-k8s.io/v1alpha1"
          namespace: default

        # Long jobs.
        nodeDrainTimeout: "1h"`;

const MIGRATED_DEPLOYMENT = yaml`
  spec:
    clusterName: a
    # Ten minutes were too few.
    # see the incident
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
        type: RollingUpdate
    deletion:
      # Keep the warm ones.
      order: 'Oldest'
    template:
      spec:
        bootstrap: {dataSecretName: a}
        infrastructureRef:
          name: a
          kind: AcmeMachineTemplate
          apiGroup: "infrastructure.cluster.x-k8s.io"

        deletion:
          # Long jobs.
          nodeDrainTimeoutSeconds: 3600
        minReadySeconds: 30 # for the load balancer`;

describe('the text', () => {
  test('a moved field takes its comments and quotes along, and a dropped one leaves its comments and a note', () => {
    const { findings } = expectMigration(head('MachineDeployment'), DEPLOYMENT, MIGRATED_DEPLOYMENT);
    expect(findings).toEqual([
      {
        level: 'note',
        line: 8,
        object: 'MachineDeployment/a',
        path: 'spec.progressDeadlineSeconds',
        message: 'dropped: v1beta2 has no such field (it was 900)',
      },
      expect.objectContaining({ line: 22, path: 'spec.template.spec.infrastructureRef.namespace' }),
    ]);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['no last line end', (text) => text.trimEnd()],
    ['four spaces', (text) => text.replace(/^ +/gm, '$&$&')],
    ['a margin', (text) => text.replace(/^(?=.)/gm, '   ')],
    ['blank documents', (text) => `---\n---\n# a\n---\n${text}...\n---\n`],
    ['joined files', (text) => `\ufeff${text}---\n\ufeff${text}\ufeff---\n${text}`],
    ['other documents', (text) => `path: .\nmode:   0o644\n---\n${text}--- # next\n{not: [yaml\n`],
  ])('with %s is migrated in the same way', (_, save) => {
    const top = head('MachineDeployment');
    expect(migrate(save(top + DEPLOYMENT)).text).toBe(save(next(top) + MIGRATED_DEPLOYMENT));
  });

  test('arguments become a sorted list, in the style of the other lists', () => {
    expectMigration(
      CONFIG,
      yaml`
        spec:
          files:
            - path: /a
              append: false
              content: |+
                # not a comment

          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                # Verbose.
                v: "4" # for now
                "on": x
                labels: >-
                  a=b,
                  c=d
                # max-pods: "50"
              name: a
          clusterConfiguration: { scheduler: { extraArgs: { b: '1', a: "" } } }`,
      yaml`
        spec:
          files:
            - path: /a
              content: |+
                # not a comment

          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                - name: labels
                  value: >-
                    a=b,
                    c=d
                - name: "on"
                  value: x
                # Verbose.
                - name: v
                  value: "4" # for now
                # max-pods: "50"
              name: a
          clusterConfiguration: { scheduler: { extraArgs: [{ name: a, value: "" }, { name: b, value: '1' }] } }`,
    );
  });

  test('tags, block scalars and brackets give way where they must', () => {
    expectMigration(
      head('MachineSet'),
      'spec:\n  minReadySeconds: 3 # a\n  template: {spec: {nodeDrainTimeout: !!str 1m}}\nstatus: {}\n',
      'spec:\n  template: {\n    spec: {\n      deletion: {nodeDrainTimeoutSeconds: 60},\n      minReadySeconds: 3 # a\n    }\n  }\nstatus: {}\n',
    );
    expectMigration(
      head('Machine'),
      'spec:\n  nodeDrainTimeout: >- # a\n    1m\n  nodeDeletionTimeout: !!str 2m\n',
      'spec:\n  deletion:\n    # a\n    nodeDrainTimeoutSeconds: 60\n    nodeDeletionTimeoutSeconds: 120\n',
    );
  });

  test('failure domains become a list', () => {
    expectMigration(
      head('DockerCluster', 'infrastructure.'),
      'spec:\n  failureDomains:\n    # Second.\n    b:\n      controlPlane: true\n    a: {}\n',
      'spec:\n  failureDomains:\n  - name: a\n  # Second.\n  - name: b\n    controlPlane: true\n',
    );
  });

  test.each([0, 2, '\t'])('JSON indented by %j stays so, also as a stream', (space) => {
    const [old, migrated] = [
      head('MachineDeployment') + DEPLOYMENT,
      next(head('MachineDeployment')) + MIGRATED_DEPLOYMENT,
    ].map((text) => `${JSON.stringify(valuesOf(text)[0], null, space)}\n`);
    expect(migrate(old + old).text).toBe(migrated + migrated);
  });

  test('the items of a List are migrated one by one', () => {
    const item = (timeout) =>
      `- ${`${CLUSTER}spec: {topology: {controlPlane: {nodeDrainTimeout: ${timeout}}}}`.replaceAll('\n', '\n  ')}\n`;
    const result = migrate(`apiVersion: v1\nkind: List\nitems:\n${item('1m')}- {kind: Secret}\n${item('soon')}`);
    expect(valuesOf(result.text)[0].items.map(({ apiVersion }) => apiVersion?.slice(-7))).toEqual([
      'v1beta2',
      undefined,
      'v1beta1',
    ]);
    expect(said(result)).toEqual(['14 error spec.topology.controlPlane.nodeDrainTimeout']);
  });

  test('a ClusterList moves with its items, or stays with them', () => {
    const list = 'apiVersion: cluster.x-k8s.io/v1beta1\nkind: ClusterList\nitems:\n';
    expectMigration(list, '- spec: {topology: {class: a}}\n', '- spec: {topology: {classRef: {name: a}}}\n');
    expectLeft(`${list}- spec: {controlPlaneRef: "\${A}"}\n`, ['1 manual apiVersion', '4 manual spec.controlPlaneRef']);
  });
});

describe('variables', () => {
  test('stay as they are written', () => {
    const rest = '  users: ${USERS:=[]}\n  files: ${FILES}\n  preKubeadmCommands: [${A}, ${B:=${C}}]\n';
    expectMigration(
      CONFIG,
      `spec:\n${rest}  clusterConfiguration:\n    scheduler:\n      extraArgs:\n        \${NAME}: \${V:="a: b"}\n`,
      `spec:\n${rest}  clusterConfiguration:\n    scheduler:\n      extraArgs:\n      - name: \${NAME}\n        value: \${V:="a: b"}\n`,
    );
  });

  test.each([
    [CONFIG, 'joinConfiguration.discovery.timeout', '${T:=5m}'],
    [CONFIG, 'joinConfiguration.discovery.timeout', '"{{ .Values.timeout }}"'],
    [CONFIG, 'clusterConfiguration.apiServer.extraArgs', '${ARGS}'],
    [CONFIG, 'clusterConfiguration', '${ALL}'],
    [CLUSTER, 'infrastructureRef.apiVersion', '${API}'],
  ])('leave the object where their value is needed (%#)', (top, path, value) => {
    const spec = path.split('.').reduceRight((inner, key) => `{${key}: ${inner}}`, value);
    expect(expectLeft(`${top}spec: ${spec}\n`, [`5 manual spec.${path}`])).toContain('filled in later');
  });
});

describe('anchors', () => {
  test('stay if every use changes alike', () => {
    const spec = (args) => yaml`
      spec:
        initConfiguration:
          nodeRegistration: &node
            kubeletExtraArgs: &args
              ${args}
        joinConfiguration:
          nodeRegistration:
            <<: *node
            name: b
        clusterConfiguration:
          scheduler:
            extraArgs: *args`;
    expectMigration(CONFIG, spec('{v: "2"}'), spec('[{name: v, value: "2"}]'));
  });

  test('stay on durations, and where a merge key holds its anchor', () => {
    const spec = (shared, own) => yaml`
      spec:
        topology:
          workers:
            machinePools:
            - <<: &shared
                ${shared}
            - <<: *shared
            - ${own}`;
    expectMigration(
      CLUSTER,
      spec('nodeDrainTimeout: &t 1m', 'nodeDeletionTimeout: *t'),
      spec(
        'deletion:\n                  nodeDrainTimeoutSeconds: &t 60',
        'deletion:\n                nodeDeletionTimeoutSeconds: *t',
      ),
    );
  });

  test.each([
    [
      'a use that does not change',
      'spec:\n  joinConfiguration: {nodeRegistration: {kubeletExtraArgs: &a {v: x}}}\nother: *a\n',
    ],
    [
      'arguments that merge',
      'spec:\n  clusterConfiguration: {scheduler: {extraArgs: &a {v: x}}, apiServer: {extraArgs: {<<: *a, w: x}}}\n',
    ],
    ['an anchor on a dropped field', 'spec:\n  clusterConfiguration: {clusterName: &a x}\n  format: *a\n'],
  ])('leave the object if there is %s', (_, body) => {
    expect(expectLeft(CONFIG + body, ['1 manual'])).toContain('anchors');
  });
});

describe('what is left has a finding', () => {
  test('a Helm template, at each of our kinds', () => {
    const text = yaml`
      {{- if .Values.enabled }}
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata:
        name: {{ .Values.name }}
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AcmeCluster
        controlPlaneRef:
          kind: KubeadmControlPlane
          apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      {{- end }}`;
    expect(expectLeft(text, ['2 manual', '12 manual'])).toContain('Helm');
  });

  test.each([
    ['v1alpha4', CLUSTER.replace('v1beta1', 'v1alpha4'), ['1 error apiVersion']],
    ['a syntax error', `${CLUSTER}spec:\n\tpaused: true\n`, ['6 error']],
    ['a duplicate key', CLUSTER + CLUSTER, ['5 error']],
    ['a kind that has no v1beta1', head('DevMachinePool', 'infrastructure.'), ['1 error']],
    ['a kind that is a variable', head('${KIND}'), ['2 manual kind']],
    [
      'an object in a string',
      `kind: ConfigMap\ndata:\n  a: |\n    ${CLUSTER.replaceAll('\n', '\n    ')}`,
      ['3 manual data.a'],
    ],
    [
      "another tool's target",
      'spec:\n  target: {group: cluster.x-k8s.io, version: v1beta1, kind: Cluster}',
      ['2 manual spec.target'],
    ],
    ['UTF-16', [...CLUSTER].join('\0'), ['1 error']],
  ])('%s', (_, text, findings) => {
    expectLeft(text, findings);
  });

  test("a provider's kind, or a namesake in another group, is none of our business", () => {
    const owner = '  ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster}]\n';
    expectLeft(
      `${head('AcmeCluster', 'infrastructure.')}${owner}---\napiVersion: db.example/v1beta1\nkind: Cluster\n`,
      [],
    );
  });
});

test('notes tell of Docker kinds, of zeros and of rounding', () => {
  expect(migrate(head('DockerMachine', 'infrastructure.')).findings[0].message).toContain('DevMachine');
  expect(
    said(migrate(`${CLUSTER}spec:\n  paused: false\n  topology: {controlPlane: {nodeDrainTimeout: 500ms}}`)),
  ).toEqual(['6 note spec.paused', '7 note spec.topology.controlPlane.nodeDrainTimeout']);
});

test('the conversion-data annotation of a dump is consumed', () => {
  const [config] = valuesOf(`${next(CONFIG)}spec: {joinConfiguration: {timeouts: {kubeletHealthCheckSeconds: 7}}}`);
  const dump = JSON.stringify(convert(config, 'v1beta1'));
  expect(dump).toContain('conversion-data');
  expect(JSON.parse(migrate(dump).text)).toEqual(config);
});

test('a wrong argument is named', () => {
  expect(thrownBy(() => migrateManifests([{ path: 'a' }])).path).toBe('files[0].text');
});
