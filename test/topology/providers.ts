// Providers that take any spec, so that a rendering can be seen as it is.
import { pluralOf } from '../../src/json/text.js';

export const CORE = 'cluster.x-k8s.io';
export const INFRA = `infrastructure.${CORE}`;
export const PLANE = `controlplane.${CORE}`;
export const BOOTSTRAP = `bootstrap.${CORE}`;

export function openCrd(apiVersion, kind, contract = 'v1beta2') {
  const [group, version] = apiVersion.split('/');
  const plural = pluralOf(kind.toLowerCase());
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, labels: { [`${CORE}/${contract}`]: version } },
    spec: {
      group,
      names: { kind, plural },
      scope: 'Namespaced',
      versions: [{ name: version, served: true, storage: true, schema, subresources: { status: {} } }],
    },
  };
}

/** The CRDs of a kind and of its template. */
export const openCrds = (apiVersion, kind, contract) =>
  [kind, `${kind}Template`].map((name) => openCrd(apiVersion, name, contract));

export const TOY_CRDS = [
  ...['ToyCluster', 'ToyMachine', 'ToyMachinePool'].flatMap((kind) => openCrds(`${INFRA}/v1`, kind)),
  ...openCrds(`${PLANE}/v1`, 'OldPlane', 'v1beta1'),
  ...openCrds(`${PLANE}/v1`, 'NewPlane', 'v1beta2'),
];
