import { type Fields, fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { besideFile } from '../kustomize/file-paths.js';
import type { Roles } from '../kustomize/plan-kustomizations.js';
import type { FiledObject, FindObjects } from '../plan/repository.js';

/** Every form that the template of this kind and name may have. */
export type FindTemplates = (kind: Kind, name: unknown) => readonly Fields[];

function namespaceOf({ value }: FiledObject): unknown {
  return fieldsOf(fieldsOf(value).metadata).namespace;
}

/** A repository may use one name many times. A class means the templates in its own file, or else in its own folder. */
export function templatesNear(clusterClass: FiledObject, findObjects: FindObjects, roles: Roles): FindTemplates {
  const namespace = namespaceOf(clusterClass);
  const folderOf = ({ file }: FiledObject): string => besideFile(file.path, '.');
  return (kind, name) => {
    const all = findObjects(kind, name).filter(
      (object) =>
        !roles.handled.has(object.document) && (!namespace || (namespaceOf(object) ?? namespace) === namespace),
    );
    const inFile = all.filter(({ file }) => file === clusterClass.file);
    const near = inFile.length > 0 ? inFile : all.filter((object) => folderOf(object) === folderOf(clusterClass));
    return (near.length > 0 ? near : all).flatMap((object) => [
      fieldsOf(object.value),
      ...(roles.resources.get(object) ?? []),
    ]);
  };
}
