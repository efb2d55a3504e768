// What the other files say about a class: its templates, its Clusters, and the kustomize patches on it.
import { groupBy } from '../../json/group-by.js';
import { once } from '../../json/once.js';
import { valueAt } from '../../json/path.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { metadataOf } from '../../kube/object.js';
import type { Overlay, Roles } from '../kustomize/roles.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { upgrade } from '../objects/upgrade.js';
import { besideFile } from '../read/file-paths.js';
import type { FiledObject, Repository } from '../read/repository.js';
import { oldKindOf } from '../read/versions.js';
import type { MigrateManifestsOptions } from '../types.js';

export interface Surroundings {
  /** Every form that the template of this kind and name may have, in v1beta2. `undefined` is one that cannot be converted. */
  templates: (kind: Kind, name: unknown) => readonly (Fields | undefined)[];
  /** The Clusters that name the class, in v1beta2. */
  clusters: () => readonly Fields[];
  overlays: readonly Overlay[];
  allowRollout: boolean;
}

interface Context {
  repository: Repository;
  roles: Roles;
  options: MigrateManifestsOptions;
}

/** The object as it is written, and as each overlay leaves it. */
function formsOf(kind: Kind, object: FiledObject, roles: Roles): (Fields | undefined)[] {
  return [fieldsOf(object.value), ...(roles.resources.get(object) ?? [])].map((form) => {
    const converted = oldKindOf(form) ? attempt(() => upgrade(kind, form)) : form;
    return converted instanceof Obstacle ? undefined : converted;
  });
}

/** A repository may use one name many times. A class means the templates in its own file, or else in its own folder. */
function templatesNear(clusterClass: FiledObject, { repository, roles }: Context): Surroundings['templates'] {
  const namespaceOf = ({ value }: FiledObject): unknown => metadataOf(value).namespace;
  const folderOf = ({ file }: FiledObject): string => besideFile(file.path, '.');
  const namespace = namespaceOf(clusterClass);
  return (kind, name) => {
    const all = repository
      .findObjects(kind, name)
      .filter(
        (one) => !roles.handled.has(one.document) && (!namespace || (namespaceOf(one) ?? namespace) === namespace),
      );
    const inFile = all.filter(({ file }) => file === clusterClass.file);
    const near = inFile.length > 0 ? inFile : all.filter((object) => folderOf(object) === folderOf(clusterClass));
    return (near.length > 0 ? near : all).flatMap((object) => formsOf(kind, object, roles));
  };
}

const CLUSTERS = new WeakMap<Repository, Map<unknown, Fields[]>>();

function clustersByClass({ repository, roles }: Context): Map<unknown, Fields[]> {
  const known = CLUSTERS.get(repository);
  if (known) return known;
  const forms = repository.objectsOfKind('Cluster').flatMap((cluster) => formsOf('Cluster', cluster, roles));
  const clusters = groupBy(
    forms.filter((form) => form !== undefined),
    (cluster) => valueAt(cluster, ['spec', 'topology', 'classRef', 'name']),
  );
  CLUSTERS.set(repository, clusters);
  return clusters;
}

export function surroundingsOf(clusterClass: FiledObject, context: Context): Surroundings {
  return {
    templates: templatesNear(clusterClass, context),
    clusters: once(() => clustersByClass(context).get(metadataOf(clusterClass.value).name) ?? []),
    overlays: context.roles.overlays.get(clusterClass) ?? [],
    allowRollout: context.options.allowRollout === true,
  };
}
