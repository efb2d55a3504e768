import type { Fields } from '../../json/read.js';
import type { Group, Scope } from '../desired/draft.js';
import { compact, visibleMetadata } from '../desired/metadata.js';
import type { RenderedObject } from '../rendering.js';

/** Stand-ins for what a Cluster gets only when it is applied. */
export const ASSUMED = { uid: '00000000-0000-0000-0000-000000000000', namespace: 'default' } as const;

export function clusterBuiltin({ cluster, name, topology }: Scope, { metadata }: RenderedObject): Fields {
  const namespace = cluster.metadata.namespace || ASSUMED.namespace;
  const classRef = { name: topology.classRef.name, namespace: topology.classRef.namespace ?? namespace };
  const { serviceDomain, services, pods } = cluster.spec.clusterNetwork ?? {};
  return compact({
    name,
    namespace,
    uid: cluster.metadata.uid || ASSUMED.uid,
    metadata: visibleMetadata(metadata),
    topology: { version: topology.version, classRef, class: classRef.name, classNamespace: classRef.namespace },
    network: { serviceDomain, services: services?.cidrBlocks, pods: pods?.cidrBlocks },
  });
}

/** An override replaces a variable whole. Variables that only an extension defines are hidden from inline patches. */
export function variablesFor({ topology, blueprint }: Scope, cluster: Fields, group: Group | undefined): Fields {
  const defined = new Set(blueprint.clusterClass.spec.variables?.map(({ name }) => name));
  const given = [...(topology.variables ?? []), ...(group?.overrides ?? [])].filter(({ name }) => defined.has(name));
  return {
    ...Object.fromEntries(given.map(({ name, value }) => [name, value])),
    builtin: { cluster, ...group?.builtin },
  };
}
