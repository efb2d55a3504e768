import { fieldsOf, textOf } from '../json/read.js';
import { readBootstrapSource } from '../kinds/machine-pool/bootstrap-source.js';
import { Annotation } from '../kube/names.js';
import { isOtherRelease } from '../kube/semver.js';
import { asObject, templateSpecOf } from './read.js';

/** What an instance says it was made from: the two annotations of `instanceAnnotations`. */
export interface Stamps {
  revision: string | undefined;
  bootstrapSource: string | undefined;
}

/** Why an instance is not up to date, such as `Template changed`; or `undefined` if it is. */
export type UpToDateRule = (version: string | undefined, stamps?: Stamps) => string | undefined;

export const TEMPLATE_CHANGED = 'Template changed';

/** Reads the stamps from a map of annotations. */
export function stampsIn(annotations: unknown): Stamps {
  const fields = fieldsOf(annotations);
  return { revision: textOf(fields[Annotation.Revision]), bootstrapSource: textOf(fields[Annotation.BootstrapSource]) };
}

/** Reads each stamp from the first object that has it. Pass an instance's InfraMachine, its Machine, then its Node. */
export function stampsOf(...objects: readonly unknown[]): Stamps {
  const stamps: Stamps = { revision: undefined, bootstrapSource: undefined };
  for (const object of objects) {
    const annotations = asObject(object).metadata?.annotations;
    if (!annotations) continue;
    const own = stampsIn(annotations);
    stamps.revision ??= own.revision;
    stamps.bootstrapSource ??= own.bootstrapSource;
  }
  return stamps;
}

/** The value of the annotation `cluster-api-ts/bootstrap-source`. Instances carry it for life, so it must not change. */
export function bootstrapStampOf(pool: unknown): string {
  const source = readBootstrapSource(pool);
  return source.type === 'config' ? `config:${source.configRef.apiGroup}/${source.configRef.kind}` : source.type;
}

/** An outdated instance is worth replacing unless it was made from the present template: another would be the same. */
export function isWorthReplacing(stamps: Stamps, revision: string | undefined): boolean {
  return !revision || stamps.revision !== revision;
}

function schemeOf(revision: string): string {
  return revision.slice(0, Math.max(revision.lastIndexOf(':'), 0));
}

function isOtherRevision(stamp: string | undefined, revision: string | undefined): boolean {
  return !!stamp && !!revision && stamp !== revision && schemeOf(stamp) === schemeOf(revision);
}

/** The half of `upToDateRule` that goes by the version alone. */
export function versionRule(pool: unknown): (version: string | undefined) => string | undefined {
  const spec = templateSpecOf(pool);
  const wanted = textOf(spec?.version);
  const isManaged = spec?.bootstrap?.dataSecretName === '' && !spec.bootstrap.configRef?.kind;
  // A pool runs few versions, so each is parsed once.
  const reasons = new Map<string, string | undefined>();
  return (version) => {
    if (!version || !wanted || version === wanted) return undefined;
    if (!reasons.has(version)) {
      const isOther = isOtherRelease(version, wanted, isManaged);
      reasons.set(version, isOther ? `Version ${version}, ${wanted} required` : undefined);
    }
    return reasons.get(version);
  };
}

export function upToDateRule(pool: unknown, revision: string | undefined): UpToDateRule {
  // A pool with no bootstrap source could not make a replacement.
  const wantedSource = readBootstrapSource(pool).type === 'none' ? undefined : bootstrapStampOf(pool);
  const versionReason = versionRule(pool);
  const templateReason = (stamps: Stamps): string | undefined => {
    const isOtherSource = !!stamps.bootstrapSource && !!wantedSource && stamps.bootstrapSource !== wantedSource;
    return isOtherSource || isOtherRevision(stamps.revision, revision) ? TEMPLATE_CHANGED : undefined;
  };

  return (version, stamps) => versionReason(version) ?? (stamps && templateReason(stamps));
}
