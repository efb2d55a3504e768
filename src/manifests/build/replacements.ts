import type { Path } from '../../json/path.js';
import { nodeAtParts, partsOf, written } from './field-path.js';
import { documentsIn, doubt, fail, fileIn, type Layer, record, UNREADABLE, write } from './layer.js';
import {
  EMPTY_MAP,
  isList,
  isNull,
  isScalar,
  isUnknownText,
  type Node,
  suitsTag,
  textIn,
  textNode,
  unknownText,
} from './node.js';
import type { Resource } from './resource.js';
import { isNamedBy, isReplacementTarget, matchesMetadata, namesAnObject, select, selectorOf } from './select.js';
import { fieldIn, isOn, listIn, type Setting, settingOf, wordIn } from './setting.js';

const DEFAULT_PATH = 'metadata.name';

interface Copied {
  node: Node;
  from: Resource | undefined;
}

function splitOf(setting: Setting): { delimiter: string; index: number } {
  const options = fieldIn(setting, 'options');
  return { delimiter: wordIn(options, 'delimiter'), index: Number(wordIn(options, 'index')) };
}

function sourceOf(layer: Layer, replacement: Setting): Copied {
  const source = fieldIn(replacement, 'source');
  if (source.value === undefined) return { node: textNode(wordIn(replacement, 'sourceValue')), from: undefined };
  const matches = select(layer, source, isNamedBy);
  record(layer, { type: 'path', path: fieldIn(source, 'fieldPath'), syntax: 'source', selector: source }, matches);
  const [from] = matches;
  const found = from && nodeAtParts(from.node, partsOf(wordIn(source, 'fieldPath') || DEFAULT_PATH));
  const { delimiter, index } = splitOf(source);
  const part = delimiter && !isUnknownText(textIn(found)) ? textIn(found).split(delimiter)[index] : textIn(found);
  if (found && !isNull(found) && part !== undefined && matches.length === 1) {
    return { node: isScalar(found) ? { ...found, text: part } : found, from };
  }
  fail(layer, source, 'the source of the replacement is not one field of one object', from);
  return { node: textNode(unknownText(`value of ${replacement.at.join('.')}`)), from };
}

function joined(old: string, text: string, target: Setting): string {
  const { delimiter, index } = splitOf(target);
  if (!delimiter) return text;
  const parts = old.split(delimiter);
  return (index < 0 ? [text, ...parts] : parts.toSpliced(index, 1, text)).join(delimiter);
}

/** A scalar gets the new text, and keeps its own tag and quotes. */
function replaced(old: Node, value: Node, target: Setting, inside: readonly string[]): Node {
  if (!isScalar(old)) return value;
  if (inside.length > 0) return { ...old, text: old.text + unknownText(`${inside.join('.')} ${textIn(value)}`) };
  return { ...old, text: joined(old.text, textIn(value), target) };
}

function blankLike(node: Node): Node {
  return isScalar(node) ? { text: '', tag: undefined, isQuoted: false } : isList(node) ? [] : EMPTY_MAP;
}

function withCopy(layer: Layer, target: Setting, path: Setting, copied: Copied, resource: Resource): Resource {
  const places: Path[] = [];
  const fieldPath = String(path.value ?? DEFAULT_PATH);
  const node = written(resource.node, partsOf(fieldPath), [], {
    blank: isOn(fieldIn(target, 'options'), 'create') ? blankLike(copied.node) : undefined,
    write(old, at, inside) {
      const next = replaced(old, copied.node, target, inside);
      if (isScalar(next) && !suitsTag(next) && !isUnknownText(next.text)) {
        fail(layer, path, `the replacement writes another type of value into ${fieldPath}`, resource);
      }
      places.push(at);
      return next;
    },
  });
  if (places.length === 0) fail(layer, path, `the replacement finds no ${fieldPath}`, resource);
  const sources = [...resource.sources, copied.from?.object ?? [], copied.from?.sources ?? []].flat();
  return { ...resource, node, computed: [...resource.computed, ...places], sources: [...new Set(sources)] };
}

function rejectedBy(layer: Layer, reject: Setting): Resource[] {
  return select(layer, reject, (selector, resource) => {
    const hasMetadata = selector.labels !== '' || selector.annotations !== '';
    return (
      (hasMetadata && matchesMetadata(selector, resource)) ||
      (namesAnObject(selector) && isReplacementTarget(selector, resource))
    );
  });
}

function copyTo(layer: Layer, target: Setting, copied: Copied): void {
  const selector = fieldIn(target, 'select');
  const rejected = new Set(listIn(target, 'reject').flatMap((reject) => rejectedBy(layer, reject)));
  const isWanted = (_: unknown, resource: Resource): boolean =>
    !rejected.has(resource) &&
    isReplacementTarget(selectorOf(selector), resource) &&
    matchesMetadata(selectorOf(selector), resource);
  const matches = select(layer, selector, isWanted);
  const listed = listIn(target, 'fieldPaths');
  const paths = listed.length > 0 ? listed : [{ ...target, value: undefined }];
  for (const path of listed) record(layer, { type: 'path', path, syntax: 'target', selector }, matches);
  const writes = write(layer, target, matches, (resource) =>
    paths.reduce((state, path) => withCopy(layer, target, path, copied, state), resource),
  );
  record(layer, { type: 'replacement', target, writes }, matches);
}

function replace(layer: Layer, replacement: Setting): void {
  const copied = sourceOf(layer, replacement);
  for (const target of listIn(replacement, 'targets')) copyTo(layer, target, copied);
}

/** An item of `replacements`. A file that it names holds one replacement, or a list of them. */
export function applyReplacement(layer: Layer, setting: Setting): void {
  const path = wordIn(setting, 'path');
  const [holder] = path ? (documentsIn(fileIn(layer, path)) ?? []) : [];
  if (!path) replace(layer, setting);
  else if (!holder) doubt(layer, setting, UNREADABLE);
  else {
    layer.workshop.settings.add(holder.document);
    const whole = settingOf(holder);
    for (const replacement of Array.isArray(whole.value) ? listIn(whole) : [whole]) replace(layer, replacement);
  }
}
