// One way to break each rule of the contract, in any CRD whose label names `version`.
const KEYS = ['cluster.x-k8s.io/v1beta1', 'cluster.x-k8s.io/v1beta2'];

const fieldsOf = (version, section) => version.schema.openAPIV3Schema.properties[section].properties;
const retype = (section, field, schema) => (_, version) =>
  Object.assign(fieldsOf(version, section), { [field]: schema });
const relabel = (crd, value) => Object.assign(crd.metadata, { labels: { [KEYS[1]]: value } });

export const BREAKS = [
  ['scope', 'error', (crd) => Object.assign(crd.spec, { scope: 'Cluster' })],
  ['crd-name', 'error', (crd) => Object.assign(crd.metadata, { name: `pools.${crd.spec.group}` })],
  ['list-kind', 'error', (crd) => Object.assign(crd.spec.names, { listKind: 'Pools' })],
  ['contract-label', 'error', (crd) => Object.assign(crd.metadata, { labels: {} })],
  ['contract-version', 'error', (_, version) => Object.assign(version, { served: false })],
  ['label-versions', 'warning', (crd, version) => relabel(crd, `v0alpha1_${version.name}`)],
  [
    'conversion',
    'warning',
    ({ spec }, version) => {
      const versions = [...spec.versions, { ...version, name: 'v0alpha2', storage: false, schema: {} }];
      Object.assign(spec, { versions, conversion: { strategy: 'None' } });
    },
  ],
  ['provider-id-list', 'error', retype('spec', 'providerIDList', undefined)],
  ['provider-id-list', 'error', retype('spec', 'providerIDList', { type: 'array', items: { type: 'object' } })],
  ['replicas', 'error', retype('status', 'replicas', { type: 'string' })],
  [
    'initialization',
    'error',
    (_, version) => Object.assign(fieldsOf(version, 'status'), { ready: undefined, initialization: undefined }),
  ],
  ['initialization', 'warning', retype('status', 'initialization', undefined)],
  ['status-subresource', 'warning', (_, version) => Object.assign(version, { subresources: {} })],
  ['conditions', 'warning', retype('status', 'conditions', undefined)],
  ['provider-id', 'error', retype('spec', 'providerID', { type: 'integer' })],
  ['instances', 'error', retype('status', 'instances', { type: 'object' })],
  ['infrastructure-machine-kind', 'error', retype('status', 'infrastructureMachineKind', { type: 'boolean' })],
];

export function broken(crd, versionName, change) {
  const copy = structuredClone(crd);
  change(
    copy,
    copy.spec.versions.find(({ name }) => name === versionName),
  );
  return copy;
}
