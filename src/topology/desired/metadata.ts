import { fieldsOf, isEmpty, isFields } from '../../json/read.js';
import type { TemplateMetadata } from '../../kube/metadata.js';
import { Annotation, Label } from '../../kube/names.js';
import type { RenderedObject } from '../rendering.js';
import type { Scope } from './draft.js';
import { LAST_APPLIED, OWNED } from './keys.js';

type Entries = Record<string, string>;

/** A provider's template is unchecked, and Go reads a map with anything but text in it as no map. */
export function entriesOf(value: unknown): Entries {
  const entries = Object.entries(fieldsOf(value));
  const texts = entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  return Object.fromEntries(texts.length === entries.length ? texts : []);
}

export function without(entries: Entries | undefined, ...keys: string[]): Entries {
  return Object.fromEntries(Object.entries(entries ?? {}).filter(([key]) => !keys.includes(key)));
}

/** The labels and annotations of all, where a later one wins. */
export function mergeMetadata(...all: unknown[]): TemplateMetadata {
  const merge = (field: string): Entries =>
    Object.fromEntries(all.flatMap((one) => Object.entries(entriesOf(fieldsOf(one)[field]))));
  return compact({ labels: merge('labels'), annotations: merge('annotations') });
}

/** Patches see neither of the two annotations that hold a whole object. */
export function visibleMetadata({ labels, annotations }: TemplateMetadata): TemplateMetadata {
  return mergeMetadata({ labels, annotations: without(annotations, LAST_APPLIED, Annotation.ConversionData) });
}

export function ownedLabels({ name }: Scope): Entries {
  return { [Label.ClusterName]: name, [OWNED]: '' };
}

export function objectMetadata({ cluster }: Scope, name: string, ...all: unknown[]): RenderedObject['metadata'] {
  const { namespace } = cluster.metadata;
  return { name, ...(namespace && { namespace }), ...mergeMetadata(...all) };
}

/** Leaves out what is undefined or empty, at any depth, as Go does when it writes its own types. */
export function compact<T extends object>(literal: T): T;
export function compact(literal: object): object {
  const entries = Object.entries(literal).map(([key, value]) => [key, isFields(value) ? compact(value) : value]);
  return Object.fromEntries(entries.filter(([, value]) => !isEmpty(value)));
}
