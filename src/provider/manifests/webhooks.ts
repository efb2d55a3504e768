// What connects the API server to a provider's webhooks: a Service, a certificate, and the places that name them.
import type { CustomResourceDefinition } from '../../contract/crd.js';
import { ClusterApiError } from '../../json/errors.js';
import { countOf, isAbsent } from '../../json/read.js';
import { refuse, requireObject, requireString } from '../../json/require.js';
import { clusterWide, namespaced, type Provider, type ProviderComponent, providerLabelOf } from './component.js';
import type { ProviderWebhooks } from './options.js';

const DEFAULT_PORT = 9443;
const MAX_PORT = 65_535;
const CERT_MANAGER = 'cert-manager.io/v1';
const CONFIGURATIONS = [
  ['mutating', 'MutatingWebhookConfiguration'],
  ['validating', 'ValidatingWebhookConfiguration'],
] as const;

export interface Webhooks extends ProviderWebhooks {
  port: number;
}

function optionalPath(value: unknown, path: string): string | undefined {
  if (isAbsent(value)) return undefined;
  const text = requireString(value, path);
  return /^\/[-a-z\d./]*$/.test(text) ? text : refuse('Invalid', path, 'a lower-case path such as /convert', text);
}

export function webhooksOf(given: unknown): Webhooks | undefined {
  if (isAbsent(given)) return undefined;
  const { port: wanted, conversion, mutating, validating } = requireObject(given, 'webhooks');
  const port = countOf(wanted ?? DEFAULT_PORT);
  if (!port || port > MAX_PORT) refuse('Invalid', 'webhooks.port', `a port from 1 to ${MAX_PORT}`, wanted);
  if ([conversion, mutating, validating].every(isAbsent)) {
    throw new ClusterApiError('Required', 'webhooks', 'must have a path for conversion, mutating or validating');
  }
  return {
    port,
    conversion: optionalPath(conversion, 'webhooks.conversion'),
    mutating: optionalPath(mutating, 'webhooks.mutating'),
    validating: optionalPath(validating, 'webhooks.validating'),
  };
}

/** The name of the Service, the Issuer, the Certificate and its Secret. */
export function webhookNameOf({ name }: Provider): string {
  return `${name}-webhook`;
}

function clientConfigOf(provider: Provider, path: string): object {
  return { service: { name: webhookNameOf(provider), namespace: provider.namespace, path } };
}

/** cert-manager fills in the `caBundle` of an object that has this annotation. */
function trusting(provider: Provider, metadata: ProviderComponent['metadata']): ProviderComponent['metadata'] {
  const certificate = `${provider.namespace}/${webhookNameOf(provider)}`;
  return { ...metadata, annotations: { ...metadata.annotations, 'cert-manager.io/inject-ca-from': certificate } };
}

export function crdComponentOf(
  provider: Provider,
  crd: CustomResourceDefinition,
  conversionPath?: string,
): ProviderComponent {
  const metadata = { ...crd.metadata, ...clusterWide(provider, crd.metadata.name, crd.metadata.labels) };
  if (!conversionPath || crd.spec.versions.length === 1) return { ...crd, metadata };
  const webhook = { conversionReviewVersions: ['v1'], clientConfig: clientConfigOf(provider, conversionPath) };
  const spec = { ...crd.spec, conversion: { strategy: 'Webhook', webhook } };
  return { ...crd, metadata: trusting(provider, metadata), spec };
}

/** The API server converts an object of another version to the stored one before it calls the webhook. */
function admissionRuleOf({ spec }: CustomResourceDefinition): object {
  return {
    apiGroups: [spec.group],
    apiVersions: spec.versions.filter(({ storage }) => storage).map(({ name }) => name),
    resources: [spec.names.plural],
    operations: ['CREATE', 'UPDATE'],
  };
}

function configurationsOf(
  provider: Provider,
  webhooks: Webhooks,
  crds: readonly CustomResourceDefinition[],
): ProviderComponent[] {
  return CONFIGURATIONS.flatMap(([type, kind]) => {
    const path = webhooks[type];
    if (!path) return [];
    const webhook = {
      name: `${type}.${provider.name}.infrastructure.cluster.x-k8s.io`,
      admissionReviewVersions: ['v1'],
      clientConfig: clientConfigOf(provider, path),
      rules: crds.map(admissionRuleOf),
      matchPolicy: 'Equivalent',
      failurePolicy: 'Fail',
      sideEffects: 'None',
    };
    const metadata = trusting(provider, clusterWide(provider, webhookNameOf(provider)));
    return { apiVersion: 'admissionregistration.k8s.io/v1', kind, metadata, webhooks: [webhook] };
  });
}

export function webhookComponentsOf(
  provider: Provider,
  webhooks: Webhooks,
  crds: readonly CustomResourceDefinition[],
): ProviderComponent[] {
  const name = webhookNameOf(provider);
  const host = `${name}.${provider.namespace}.svc`;
  const service = { selector: providerLabelOf(provider), ports: [{ port: 443, targetPort: webhooks.port }] };
  const certificate = {
    dnsNames: [host, `${host}.cluster.local`],
    issuerRef: { kind: 'Issuer', name },
    secretName: name,
  };
  return [
    { apiVersion: 'v1', kind: 'Service', metadata: namespaced(provider, name), spec: service },
    { apiVersion: CERT_MANAGER, kind: 'Issuer', metadata: namespaced(provider, name), spec: { selfSigned: {} } },
    { apiVersion: CERT_MANAGER, kind: 'Certificate', metadata: namespaced(provider, name), spec: certificate },
    ...configurationsOf(provider, webhooks, crds),
  ];
}
