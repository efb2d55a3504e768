import { memoizeWeakly } from '../../json/memoize.js';
import type { Path } from '../../json/path.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { splitApiVersion } from '../../kube/versions.js';
import type { FiledObject } from '../read/repository.js';
import { nodeAt } from '../read/tree.js';
import { childOf, type Node, nodeOfSource, nodeOfValue, textIn, valueOfNode } from './node.js';
import type { Setting } from './setting.js';

export interface Identity {
  group: string;
  version: string;
  kind: string;
  name: string;
  /** Empty if it has none. */
  namespace: string;
}

/** An object on its way through a build. */
export interface Resource {
  /** Tells it from the others in its build, and is the same before and after the migration. */
  key: string;
  /** Where it is written, unless a generator made it. */
  object: FiledObject | undefined;
  node: Node;
  /** What it was called before each step that could have renamed it. */
  earlier: readonly Identity[];
  /** The fields whose values were worked out by the build, and that a patch must not repeat. */
  computed: readonly Path[];
  /** The objects from which replacements have copied into it. */
  sources: readonly FiledObject[];
  /** Its state after each patch and replacement, to tell at which of them two builds part. */
  history: readonly { writer: Setting; node: Node }[];
}

export const nodeOfObject: (object: FiledObject) => Node = memoizeWeakly(({ document, path, value }) => {
  const source = nodeAt(document.root, path);
  return source ? nodeOfSource(source, document.text) : nodeOfValue(value);
});

export function newResource(key: string, node: Node, object?: FiledObject): Resource {
  return { key, object, node, earlier: [], computed: [], sources: [], history: [] };
}

const identityIn = memoizeWeakly(
  (node: Node): Identity => ({
    ...splitApiVersion(textIn(childOf(node, 'apiVersion'))),
    kind: textIn(childOf(node, 'kind')),
    name: textIn(childOf(node, 'metadata', 'name')),
    namespace: textIn(childOf(node, 'metadata', 'namespace')),
  }),
);

export function identityOf({ node }: Pick<Resource, 'node'>): Identity {
  return identityIn(node);
}

/** Its earlier names and its present one, each with its present group and version. */
export function identitiesOf(resource: Resource): Identity[] {
  const present = identityOf(resource);
  return [...resource.earlier.map((one) => ({ ...one, group: present.group, version: present.version })), present];
}

export function withNameKept(resource: Resource): Resource {
  const present = identityOf(resource);
  return { ...resource, earlier: [...resource.earlier, { ...present, namespace: present.namespace || 'default' }] };
}

export function fieldsOfResource({ node }: Resource): Fields {
  return fieldsOf(valueOfNode(node));
}

/** Its kind, if that is one of ours. */
export function kindOfResource(resource: Resource): Kind | undefined {
  const { group, version, kind } = identityOf(resource);
  return ownKindOf({ kind, apiVersion: `${group}/${version}` });
}
