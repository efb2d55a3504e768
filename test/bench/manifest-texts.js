// The inputs of rows/manifests.js. Run as a program, it migrates one of them, so that the heap can be limited.
import { fileURLToPath } from 'node:url';
import { migrateManifests } from '../../dist/manifests/index.js';
import { MAX_MANIFEST_BYTES } from '../../dist/manifests/read/limits.js';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

const deployment = (index) => `apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: workers-${String(index).padStart(6, '0')}
spec:
  clusterName: "\${CLUSTER_NAME}"
  replicas: 3 # one for each zone
  selector: {}
  strategy:
    rollingUpdate:
      maxSurge: 1
  template:
    spec:
      clusterName: "\${CLUSTER_NAME}"
      version: v1.33.0
      # Long jobs need the time.
      nodeDrainTimeout: 10m
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: KubeadmConfigTemplate
          name: workers
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: AcmeMachineTemplate
        name: workers
`;

export const documents = (count) => repeat(count, (index) => `---\n${deployment(index)}`);

export const plainFiles = (count) =>
  Array.from({ length: count }, (_, index) => ({ path: `clusters/${index}.yaml`, text: deployment(index) }));

const OVERLAY = `resources: [../base]
namePrefix: eu-
patches:
- target: {kind: MachineDeployment, version: v1beta1}
  patch: |
    - {op: replace, path: /spec/template/spec/nodeDrainTimeout, value: 1h}
`;

/** Each cluster has a base and an overlay, and one kustomization lists all the overlays. */
export function kustomizeFiles(count) {
  const names = Array.from({ length: count / 4 }, (_, index) => `cluster-${index}`);
  const files = names.flatMap((name, index) => [
    { path: `${name}/base/kustomization.yaml`, text: 'resources: [workers.yaml, app.yaml]\n' },
    { path: `${name}/base/workers.yaml`, text: deployment(index) },
    { path: `${name}/base/app.yaml`, text: `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\n` },
    { path: `${name}/eu/kustomization.yaml`, text: OVERLAY },
  ]);
  return [
    ...files,
    { path: 'kustomization.yaml', text: `resources:\n${names.map((name) => `- ${name}/eu\n`).join('')}` },
  ];
}

const item = (index) => `- ${deployment(index).replace(/\n(?=.)/g, '\n  ')}`;
export const list = (count) => `apiVersion: v1\nkind: List\nitems:\n${repeat(count, item)}`;

export const otherDocuments = (count) => documents(count).replaceAll(/[\w.]*cluster\.x-k8s\.io/g, 'apps');

const CONFIG = 'apiVersion: bootstrap.cluster.x-k8s.io/v1beta1\nkind: KubeadmConfig\nspec:\n';

export const manyArguments = (count) =>
  `${CONFIG}  clusterConfiguration:\n    apiServer:\n      extraArgs:\n${repeat(count, (index) => `        a${index}: b\n`)}`;

export const aliasBomb = () =>
  `${CONFIG}  a0: &a0 x\n${repeat(50, (n) => `  a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`;

const MAX_DOCUMENT_BYTES = 10 * 2 ** 20;
const fitting = (bytes, text) => Math.floor(bytes / text.length) - 1;
const largestList = () => list(fitting(MAX_DOCUMENT_BYTES, item(0)));

export const LARGEST = {
  'a file of 32 MiB': () => documents(fitting(MAX_MANIFEST_BYTES, documents(1))),
  'a List of 10 MiB': largestList,
  'three such Lists in one file': () => repeat(3, () => `---\n${largestList()}`),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [{ text, findings }] = migrateManifests([{ path: 'a.yaml', text: LARGEST[process.argv[2]]() }]);
  if (findings.length > 0 || text.includes('v1beta1')) throw new Error(`not migrated: ${findings[0]?.message}`);
  console.log(
    `${Math.round(process.resourceUsage().maxRSS / 1024)} MiB resident, ${(process.cpuUsage().user / 1e6).toFixed(0)} s`,
  );
}
