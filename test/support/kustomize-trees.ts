// Kustomize trees in v1beta1, for the unit tests and for the comparison with kubectl.
import fc from 'fast-check';
import { stringify } from 'yaml';

const ref = (kind) => ({ apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta1', kind, name: 'a' });

export const CONTROL_PLANE = {
  apiVersion: 'controlplane.cluster.x-k8s.io/v1beta1',
  kind: 'KubeadmControlPlane',
  metadata: { name: 'cp', labels: { tier: 'control' } },
  spec: {
    version: 'v1.33.0',
    machineTemplate: { infrastructureRef: ref('AcmeMachineTemplate'), nodeDrainTimeout: '5m' },
    kubeadmConfigSpec: {
      clusterConfiguration: { apiServer: { extraArgs: { v: '2', audit: 'all' } }, scheduler: { extraArgs: {} } },
      joinConfiguration: { nodeRegistration: { name: 'a' } },
    },
  },
};

export const DEPLOYMENT = {
  apiVersion: 'cluster.x-k8s.io/v1beta1',
  kind: 'MachineDeployment',
  metadata: { name: 'md' },
  spec: {
    clusterName: 'a',
    minReadySeconds: 5,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, deletePolicy: 'Oldest' } },
    template: { spec: { bootstrap: { dataSecretName: 'a' }, infrastructureRef: ref('AcmeMachineTemplate') } },
  },
};

const SETTINGS = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' }, data: { value: 'replaced' } };

export const BASE = {
  'base/kustomization.yaml': 'resources:\n- objects.yaml\n',
  'base/objects.yaml': [CONTROL_PLANE, DEPLOYMENT, SETTINGS].map((object) => stringify(object)).join('---\n'),
};

export function targetOf({ apiVersion, kind, metadata }) {
  const [group, version] = apiVersion.split('/');
  return { group, version, kind, name: metadata.name };
}

export function mergePatchOf({ apiVersion, kind, metadata }, path, value) {
  const body = path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);
  return { apiVersion, kind, metadata: { name: metadata.name }, ...body };
}

const CLUSTER_CONFIGURATION = 'spec.kubeadmConfigSpec.clusterConfiguration';

/** An object, a field, and a value for it. `null` deletes. */
const edits = fc.constantFrom(
  [CONTROL_PLANE, 'spec.replicas', 3],
  [CONTROL_PLANE, 'spec.machineTemplate.nodeDrainTimeout', '1h'],
  [CONTROL_PLANE, 'spec.machineTemplate.nodeDrainTimeout', null],
  [CONTROL_PLANE, 'spec.machineTemplate.nodeDeletionTimeout', '30s'],
  [CONTROL_PLANE, 'spec.machineTemplate.infrastructureRef.name', 'b'],
  [CONTROL_PLANE, 'spec.machineTemplate.infrastructureRef', { ...ref('OtherTemplate'), namespace: 'x' }],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.apiServer.extraArgs.profiling`, 'none'],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.apiServer.extraArgs.v`, '5'],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.apiServer.extraArgs.audit`, null],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.apiServer.extraArgs`, { z: 'a', b: 'c' }],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.apiServer.extraArgs`, null],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.apiServer.timeoutForControlPlane`, '20m'],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.scheduler.extraArgs.v`, '1'],
  [CONTROL_PLANE, `${CLUSTER_CONFIGURATION}.clusterName`, 'gone'],
  [CONTROL_PLANE, 'spec.kubeadmConfigSpec.joinConfiguration.nodeRegistration.name', 'b'],
  [DEPLOYMENT, 'spec.minReadySeconds', 60],
  [DEPLOYMENT, 'spec.strategy', null],
  [DEPLOYMENT, 'spec.strategy', { type: 'OnDelete' }],
  [DEPLOYMENT, 'spec.strategy.rollingUpdate.deletePolicy', 'Newest'],
  [DEPLOYMENT, 'spec.strategy.rollingUpdate.maxSurge', 2],
  [DEPLOYMENT, 'spec.template.spec.nodeDrainTimeout', '2m'],
);

function operationsOf(path, value) {
  const pointer = `/${path.replaceAll('.', '/')}`;
  return [value === null ? { op: 'remove', path: pointer } : { op: 'add', path: pointer, value }];
}

/** Each gives the kustomization's list to add to, the entry, and the content of the file if it names one. */
const FORMS = {
  mergeFile: (edit, file) => ['patches', { path: file }, mergePatchOf(...edit)],
  oldMergeFile: (edit, file) => ['patchesStrategicMerge', file, mergePatchOf(...edit)],
  inlineMerge: (edit) => ['patches', { patch: stringify(mergePatchOf(...edit)), target: { kind: edit[0].kind } }],
  inlineJson: ([object, ...rest]) => ['patches', { patch: stringify(operationsOf(...rest)), target: targetOf(object) }],
  jsonFile: ([object, ...rest], file) => [
    'patchesJson6902',
    { path: file, target: targetOf(object) },
    operationsOf(...rest),
  ],
  replacement: ([object, path, value], file) =>
    typeof value === 'string' && !/Timeout|timeout/.test(path)
      ? [
          'replacements',
          {
            source: { kind: 'ConfigMap', fieldPath: 'data.value' },
            targets: [{ select: targetOf(object), fieldPaths: [path] }],
          },
        ]
      : FORMS.mergeFile([object, path, value], file),
};

function layer(folder, start, patches) {
  const kustomization = { ...start };
  const tree = {};
  for (const [index, [form, edit]] of patches.entries()) {
    const [list, entry, content] = FORMS[form](edit, `${index}.yaml`);
    kustomization[list] = [...(kustomization[list] ?? []), entry];
    if (content) tree[`${folder}/${index}.yaml`] = stringify(content);
  }
  return { ...tree, [`${folder}/kustomization.yaml`]: stringify(kustomization) };
}

const patches = fc.array(fc.tuple(fc.constantFrom(...Object.keys(FORMS)), edits), { minLength: 1, maxLength: 2 });

/** A base, a layer with a name prefix, a component, and the overlay `top` over all of them. */
export const kustomizeTrees = fc.tuple(patches, patches, patches).map(([lower, shared, upper]) => ({
  ...BASE,
  ...layer('middle', { resources: ['../base'], namePrefix: 'x-' }, lower),
  ...layer('shared', { apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component' }, shared.slice(1)),
  ...layer('top', { resources: ['../middle'], components: ['../shared'] }, upper),
}));
