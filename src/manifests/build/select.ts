// Kustomize has four ways to say which objects a setting is for, and they differ in small things.

import { memoizeWeakly } from '../../json/memoize.js';
import { splitApiVersion } from '../../kube/versions.js';
import { compilePattern } from '../../templates/pattern.js';
import { isFilledInLater } from '../read/variables.js';
import { doubt, type Layer, record } from './layer.js';
import { childOf, isMap, isUnknownText, type Node, textIn } from './node.js';
import { type Identity, identitiesOf, identityOf, nodeOfObject, type Resource } from './resource.js';
import { type Setting, wordIn } from './setting.js';

const PARTS = ['group', 'version', 'kind', 'name', 'namespace'] as const;

export interface Selector extends Identity {
  labels: string;
  annotations: string;
}

export const selectorOf: (setting: Setting) => Selector = memoizeWeakly((setting) => {
  const word = (name: string): string => wordIn(setting, name);
  return {
    ...(word('apiVersion') ? splitApiVersion(word('apiVersion')) : { group: word('group'), version: word('version') }),
    kind: word('kind'),
    name: word('name'),
    namespace: word('namespace'),
    labels: word('labelSelector'),
    annotations: word('annotationSelector'),
  };
});

/** Whether a regular expression of Go is found in the text. */
export function findsPattern(pattern: string, text: string): boolean {
  return compilePattern(pattern)?.matcher(text).find() ?? false;
}

/** An empty pattern matches all. Any other must match the whole text. */
export function matchesPattern(pattern: string, text: string): boolean {
  if (pattern === '' || isUnknownText(text)) return true;
  return /[^\w-]/.test(pattern) ? findsPattern(`^(?:${pattern})$`, text) : pattern === text;
}

/** A Kubernetes label selector, such as `tier=web,zone in (a, b),!old`. */
function matchesLabels(selector: string, labels: Node | undefined): boolean {
  const requirements = selector.match(/(?:[^,(]|\([^)]*\))+/g) ?? [];
  return requirements.every((requirement) => {
    const [, absent, key = '', operator, values = ''] =
      /^(!?)\s*([^\s=!<>]+)\s*(!=|==?|notin|in|<|>)?(.*)$/s.exec(requirement.trim()) ?? [];
    const label = childOf(labels, key);
    if (!operator) return (label !== undefined) !== (absent === '!');
    const isNegated = operator === '!=' || operator === 'notin';
    if (label === undefined) return isNegated;
    const text = textIn(label);
    if (isUnknownText(text)) return true;
    if (operator === '<' || operator === '>')
      return Math.sign(Number(text) - Number(values)) === (operator === '<' ? -1 : 1);
    return (
      values
        .trim()
        .replace(/^\(|\)$/g, '')
        .split(',')
        .some((value) => value.trim() === text) !== isNegated
    );
  });
}

export function matchesMetadata({ labels, annotations }: Selector, { node }: Pick<Resource, 'node'>): boolean {
  const metadata = childOf(node, 'metadata');
  return (
    matchesLabels(labels, childOf(metadata, 'labels')) && matchesLabels(annotations, childOf(metadata, 'annotations'))
  );
}

/** A patch's target finds an object by its first or its present name, and not by one in between. */
export function isPatchTarget(selector: Selector, resource: Resource): boolean {
  const present = identityOf(resource);
  const ends = [resource.earlier[0] ?? present, present];
  return (
    (['kind', 'group', 'version'] as const).every((part) => matchesPattern(selector[part], present[part])) &&
    ends.some(({ name }) => matchesPattern(selector.name, name)) &&
    ends.some(({ namespace }) => matchesPattern(selector.namespace, namespace || 'default')) &&
    matchesMetadata(selector, resource)
  );
}

/** Another tool may rename an object, fill in its target or patch it before it has its last labels, so this errs towards a match. */
export function mayBeTarget(selector: Selector, resource: Resource): boolean {
  const fits = (pattern: string, text: string): boolean =>
    isFilledInLater(pattern) || isFilledInLater(text) || matchesPattern(pattern, text);
  const states = [
    resource,
    ...resource.history,
    { node: resource.object ? nodeOfObject(resource.object) : resource.node },
  ];
  const isOpen = isFilledInLater(selector.labels) || isFilledInLater(selector.annotations);
  if (!isOpen && !states.some((state) => matchesMetadata(selector, state))) return false;
  return identitiesOf(resource).some(
    (identity) =>
      (['kind', 'group', 'version'] as const).every((part) => fits(selector[part], identity[part])) &&
      (fits(selector.name, identity.name) || (identity.name !== '' && selector.name.includes(identity.name))),
  );
}

/** A replacement's target finds an object by any of its names. Before kustomize 5.8 these were no patterns. */
export function isReplacementTarget(selector: Selector, resource: Resource): boolean {
  const fits = (identity: Identity, part: keyof Identity): boolean =>
    selector[part] === identity[part] || matchesPattern(selector[part], identity[part]);
  return identitiesOf(resource).some((identity) => PARTS.every((part) => fits(identity, part)));
}

/** A source, a var, a field spec and a patch without a target name objects in plain text. What is left out is free. */
export function isNamedBy(selector: Identity, resource: Resource): boolean {
  const fits = (identity: Identity, part: keyof Identity): boolean => {
    const text = part === 'namespace' ? identity.namespace || 'default' : identity[part];
    return selector[part] === '' || selector[part] === text || isUnknownText(text);
  };
  return identitiesOf(resource).some((identity) => PARTS.every((part) => fits(identity, part)));
}

export function namesAnObject(selector: Selector): boolean {
  return PARTS.some((part) => selector[part] !== '');
}

function hasUnknownValue(node: Node | undefined): boolean {
  return isMap(node) && [...node.values()].some((value) => isUnknownText(textIn(value)));
}

/** Whether the match rests on text that only the real build knows. */
function isGuess(selector: Selector, resource: Resource): boolean {
  return (
    PARTS.some((part) => selector[part] !== '' && isUnknownText(identityOf(resource)[part])) ||
    (['labels', 'annotations'] as const).some(
      (part) => selector[part] !== '' && hasUnknownValue(childOf(resource.node, 'metadata', part)),
    )
  );
}

export function doubtGuesses(layer: Layer, setting: Setting, selector: Selector, matches: readonly Resource[]): void {
  const guesses = matches.filter((resource) => isGuess(selector, resource));
  if (guesses.length > 0) doubt(layer, setting, 'it selects by a value that only the real build knows', guesses);
}

/** The resources that a selector finds. The trace gets them too. */
export function select(
  layer: Layer,
  setting: Setting,
  isMatch: (selector: Selector, resource: Resource) => boolean,
): Resource[] {
  const selector = selectorOf(setting);
  const matches = layer.resources.filter((resource) => isMatch(selector, resource));
  record(layer, { type: 'selector', selector: setting }, matches);
  doubtGuesses(layer, setting, selector, matches);
  return matches;
}
