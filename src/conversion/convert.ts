import { underPath } from '../json/errors.js';
import { type Fields, itemsOf, textOf } from '../json/read.js';
import { refuse, requireObject, requireOneOf } from '../json/require.js';
import { identify } from '../kinds/identify.js';
import { KINDS, type Kind } from '../kinds/table.js';
import { metadataOf, type ObjectLike } from '../kube/object.js';
import { VERSIONS, type Version } from '../kube/versions.js';
import type { KindOrList, ObjectOf } from '../parse/schemas.js';
import { dockerMachine, dockerMachinePool, dockerMachinePoolTemplate, dockerMachineTemplate } from './docker.js';
import type { KindConverter } from './kind-converter.js';
import { machine } from './machine.js';
import { machinePool } from './machine-pool.js';
import type { ReferenceVersions } from './reference.js';

/** The options of `convert`. */
export interface ConvertOptions {
  /** Needed to take a Machine or MachinePool to v1beta1. */
  referenceVersions?: ReferenceVersions | undefined;
}

/** The type that `convert` gives: T's kind in version V, or any kind if T does not say. */
export type Converted<T, V extends Version> = T extends { kind: infer K extends KindOrList }
  ? ObjectOf<K, V>
  : ObjectOf<Kind, V>;

const CONVERTERS: Partial<Record<Kind, KindConverter>> = {
  MachinePool: machinePool,
  Machine: machine,
  DockerMachine: dockerMachine,
  DockerMachineTemplate: dockerMachineTemplate,
  DockerMachinePool: dockerMachinePool,
  DockerMachinePoolTemplate: dockerMachinePoolTemplate,
};

function convertOne(object: Fields, kind: Kind, to: Version, options: ConvertOptions | undefined): ObjectLike {
  const converter = CONVERTERS[kind] ?? refuse('NotSupported', 'kind', 'a kind that has both versions', kind);
  if (to === 'v1beta2') return converter.up(object);
  const namespace = textOf(metadataOf(object).namespace);
  return converter.down(object, { namespace, referenceVersions: options?.referenceVersions });
}

function convertItem(
  item: unknown,
  list: Fields,
  kind: Kind,
  to: Version,
  options: ConvertOptions | undefined,
): unknown {
  const object: Fields = { apiVersion: list.apiVersion, kind, ...requireObject(item, '') };
  requireOneOf([kind], object.kind, 'kind');
  return convert(object, to, options);
}

/**
 * An object, or a list, in the other version. The same version gives the input back. Nothing is validated, and a
 * partial object converts as far as it goes. Throws only when there is no right answer.
 *
 * @example
 * const pool = convert(oldPool, 'v1beta2');
 * const again = convert(pool, 'v1beta1', { referenceVersions: { 'infrastructure.cluster.x-k8s.io': 'v1beta2' } });
 */
export function convert<T extends ObjectLike, V extends Version>(
  object: T,
  to: V,
  options?: ConvertOptions,
): Converted<T, V>;
export function convert(given: ObjectLike, to: Version, options?: ConvertOptions): object {
  const object = requireObject(given, 'object');
  const { kind, version, isList } = identify(object);
  if (requireOneOf(VERSIONS, to, 'version') === version) return object;
  const apiVersion = `${KINDS[kind].group}/${to}`;
  if (!isList) return { ...convertOne(object, kind, to, options), apiVersion };
  const items = itemsOf(object.items).map((item, index) =>
    underPath(`items[${index}]`, () => convertItem(item, object, kind, to, options)),
  );
  return { ...object, apiVersion, items };
}
