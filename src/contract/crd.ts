import { groupBy } from '../json/group-by.js';
import { dropUndefinedInPlace } from '../json/update.js';
import { Label } from '../kube/names.js';
import type { Version } from '../kube/versions.js';
import { resourcePluralOf } from './plural.js';

/** A column of `kubectl get`. */
export interface PrinterColumn {
  /** Its heading. */
  name: string;
  /** How its values are shown. */
  type: 'string' | 'integer' | 'boolean' | 'date';
  /** The field that it shows, such as `.status.replicas`. */
  jsonPath: string;
  /** With 1 or more, only `-o wide` shows it. */
  priority?: number;
}

/** One version of a CustomResourceDefinition. */
export interface CrdVersion {
  name: string;
  served: boolean;
  storage: boolean;
  /** Whether the API server warns each client that uses this version. */
  deprecated?: boolean | undefined;
  /** The warning's text, in place of the server's own, which names the newest version. */
  deprecationWarning?: string | undefined;
  schema: { openAPIV3Schema: Readonly<Record<string, unknown>> };
  subresources?: { status?: object; scale?: { specReplicasPath: string; statusReplicasPath: string } };
  additionalPrinterColumns?: PrinterColumn[];
}

/** A CustomResourceDefinition, as JSON that the API server takes. */
export interface CustomResourceDefinition {
  apiVersion: 'apiextensions.k8s.io/v1';
  kind: 'CustomResourceDefinition';
  metadata: { name: string; labels: Record<string, string> };
  spec: {
    group: string;
    names: {
      kind: string;
      listKind: string;
      plural: string;
      singular: string;
      categories: string[];
      shortNames?: string[];
    };
    scope: 'Namespaced';
    versions: CrdVersion[];
    /** How the API server converts between versions. Set it if there are several. */
    conversion?: {
      strategy: 'None' | 'Webhook';
      webhook?: { conversionReviewVersions: string[]; clientConfig: object };
    };
  };
}

export interface CrdOutline {
  group: string;
  kind: string;
  plural?: string | undefined;
  shortNames?: string[] | undefined;
  /** The last is the one that is stored. */
  versions: (Omit<CrdVersion, 'served' | 'storage'> & { contract: Version })[];
}

const LABEL_OF_CONTRACT: Readonly<Record<Version, string>> = {
  v1beta1: Label.ContractV1Beta1,
  v1beta2: Label.ContractV1Beta2,
};

export function buildCrd(outline: CrdOutline): CustomResourceDefinition {
  const { group, kind, shortNames, versions } = outline;
  const singular = kind.toLowerCase();
  const plural = outline.plural ?? resourcePluralOf(kind);
  const labels: Record<string, string> = {};
  for (const [contract, members] of groupBy(versions, (version) => version.contract)) {
    labels[LABEL_OF_CONTRACT[contract]] = members.map(({ name }) => name).join('_');
  }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, labels },
    spec: {
      group,
      names: dropUndefinedInPlace({
        kind,
        listKind: `${kind}List`,
        plural,
        singular,
        categories: ['cluster-api'],
        shortNames,
      }),
      scope: 'Namespaced',
      versions: versions.map(({ contract: _, name, ...rest }, index) =>
        dropUndefinedInPlace({ name, served: true, storage: index === versions.length - 1, ...rest }),
      ),
    },
  };
}
