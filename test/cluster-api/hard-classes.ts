// Classes in v1beta1 that a plain conversion would roll or stall.
import { convert } from 'cluster-api-ts/conversion';
import { BOOTSTRAP, PLANE } from '../topology/providers.js';
import { patch, template, variable, world } from '../topology/world.js';

const ARGUMENTS = 'joinConfiguration/nodeRegistration/kubeletExtraArgs';
const file = (more) => ({ path: '/etc/motd', content: 'hello', ...more });
const printing = (text) => ({ valueFrom: { template: text } });
const NODE = { nodeRegistration: { kubeletExtraArgs: { 'max-pods': '110', v: '2' } } };
const kubeadm = (more) => ({ joinConfiguration: NODE, ...more });

/** The first Machine of a control plane follows `initConfiguration`. */
const forControlPlane = (operation) =>
  [...new Set([operation.path, operation.path.replace('join', 'init')])].map((path) => ({
    ...operation,
    path: `kubeadmConfigSpec/${path}`,
  }));

const FILES = {
  type: 'array',
  items: {
    type: 'object',
    properties: { path: { type: 'string' }, content: { type: 'string' }, append: { type: 'boolean' } },
  },
};

export const HARD_CLASSES = {
  'false in a template': { spec: { files: [file({ append: false })] } },
  "false in a variable's value": {
    variables: [variable('files', FILES)],
    values: [{ name: 'files', value: [file({ append: false })] }],
    operations: [{ path: 'files', valueFrom: { variable: 'files' } }],
  },
  'a patch adds an argument that sorts first': {
    operations: [{ path: `${ARGUMENTS}/cloud-provider`, value: 'external' }],
  },
  'a patch adds an argument that sorts between two': {
    operations: [{ path: `${ARGUMENTS}/node-labels`, value: 'team=a' }],
  },
  'an empty list is the default of a variable': {
    variables: [variable('commands', { type: 'array', items: { type: 'string' }, default: [] })],
    operations: [{ path: 'postKubeadmCommands', valueFrom: { variable: 'commands' } }],
  },
  'a Go template prints nothing between its quotes': {
    variables: [variable('labels', { type: 'string', default: '' })],
    operations: [{ path: `${ARGUMENTS}/x-labels`, ...printing('"{{ .labels }}"') }],
  },
  'a Go template prints several lines': {
    variables: [variable('zone', { type: 'string', default: 'north' })],
    operations: [{ path: `${ARGUMENTS}/x-labels`, ...printing('zone={{ .zone }},\nteam=a') }],
  },
  'a patch replaces /spec': {
    operations: [{ op: 'replace', path: '/spec', value: { template: { spec: kubeadm() } } }],
    only: 'join',
  },
  'a patch removes /spec': { operations: [{ op: 'remove', path: '/spec' }], only: 'join' },
};

/** The operations apply to the workers' bootstrap template, and to the control plane's too unless `only` says otherwise. */
export function hardCase({ spec, variables, values, operations, only, external }, namespace) {
  const templates = {
    join: template(`${BOOTSTRAP}/v1beta1`, 'KubeadmConfigTemplate', 'join', kubeadm(spec)),
    plane: template(`${PLANE}/v1beta1`, 'KubeadmControlPlaneTemplate', 'plane', {
      kubeadmConfigSpec: kubeadm({ initConfiguration: NODE, ...spec }),
    }),
  };
  const patches = operations && [
    patch('join', operations, { name: 'workers' }),
    ...(only ? [] : [patch('plane', operations.flatMap(forControlPlane), { name: 'plane' })]),
  ];
  const workers = { machineDeployments: [{ class: 'general', name: 'md-0', replicas: 1 }] };
  const { cluster, objects } = world({
    templates,
    patches: external ? [{ name: 'extension', external }] : patches,
    variables,
    topology: { controlPlane: { replicas: 1 }, workers, variables: values },
  });
  const [clusterClass, ...rest] = objects;
  const moved = (object) => ({ ...object, metadata: { ...object.metadata, namespace } });
  return { cluster: moved(cluster), objects: [...rest, convert(clusterClass, 'v1beta1')].map(moved) };
}
