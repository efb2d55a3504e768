// The proof: on every branch, the new template must print the conversion of what the old one prints.
import { isEqual } from '../../../json/equal.js';
import { type Path, valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../../json/read.js';
import { escapeControls, truncate } from '../../../json/text.js';
import type { Kind } from '../../../kinds/table.js';
import { parseLoosely } from '../../../topology/patches/loose-yaml.js';
import { movedFieldsOf } from '../../objects/moved-fields.js';
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { withValuesAt } from '../../objects/paths.js';
import { requireSound } from '../../objects/soundness.js';
import { upgrade } from '../../objects/upgrade.js';
import { oldKindOf } from '../../read/versions.js';
import type { Chart } from '../read/chart.js';
import { withoutNulls } from '../read/values.js';
import { forEachScenario } from '../sketch/scenarios.js';
import { NoAnswer, newStudio, type Subject, sketch } from '../sketch/sketch.js';
import {
  hasToken,
  secondsIn,
  type Tokens,
  withMembersForTokens,
  withoutTokens,
  withVariablesForTokens,
} from '../sketch/tokens.js';

/** An obstacle whose path is one of v1beta2. */
export class Mismatch extends Obstacle {}

interface Reading {
  objects: unknown[];
  duplicateKeys: number;
}

/** A template's `metadata` is dropped unless it has labels or annotations, which is what an action there prints. */
function withLabels(key: unknown, value: unknown): unknown {
  return key === 'metadata' && isFields(value) && Object.keys(value).some(hasToken) ? { labels: {}, ...value } : value;
}

export function readSketch(sketched: string): Reading | undefined {
  const documents = parseLoosely(withMembersForTokens(sketched), { merge: true, logLevel: 'silent' });
  const errors = documents.flatMap((document) => document.errors);
  if (errors.some(({ code }) => code !== 'DUPLICATE_KEY')) return undefined;
  try {
    const objects = documents.flatMap((document) => withoutNulls(document.toJS({ reviver: withLabels })) ?? []);
    return { objects, duplicateKeys: errors.length };
  } catch {
    // An alias without its anchor, or far too many of them.
    return undefined;
  }
}

/** Gives the conversion something to read where a token stands for a duration or a reference's version. */
function convertSketched(kind: Kind, object: Fields, tokens: Tokens): Fields {
  const samples = movedFieldsOf(kind, object).flatMap(({ from, move, value, isReached }): [Path, string][] => {
    const text = move.codec === 'reference' ? valueAt(value, ['apiVersion']) : value;
    if (!isReached || typeof text !== 'string' || !hasToken(text)) return [];
    if (move.codec === 'duration') return [[from, `${secondsIn(tokens, text)}s`]];
    return move.codec === 'reference' && !text.includes('/') ? [[[...from, 'apiVersion'], `${text}/v1`]] : [];
  });
  return fieldsOf(withoutNulls(upgrade(kind, fieldsOf(withValuesAt(object, samples)))));
}

function firstDifference(expected: unknown, actual: unknown, path: Path): Path {
  const areAlike = Array.isArray(expected) ? Array.isArray(actual) : isFields(expected) && isFields(actual);
  const keys = areAlike ? Object.keys(Object.assign({}, expected, actual)) : [];
  const key = keys.find((one) => !isEqual(valueAt(expected, [one]), valueAt(actual, [one])));
  if (key === undefined) return path;
  return firstDifference(valueAt(expected, [key]), valueAt(actual, [key]), [
    ...path,
    Array.isArray(expected) ? Number(key) : key,
  ]);
}

function describe(value: unknown): string {
  return value === undefined ? 'nothing' : truncate(escapeControls(withoutTokens(JSON.stringify(value))), 120, '…');
}

function requireSame(expected: unknown, actual: unknown): void {
  if (isEqual(expected, actual)) return;
  const path = firstDifference(expected, actual, []);
  const [wanted, found] = [describe(valueAt(expected, path)), describe(valueAt(actual, path))];
  throw new Mismatch(
    path,
    `on one branch v1beta2 needs ${wanted} here, and the edited template would print ${found === wanted ? 'another value' : found}; migrate this object by hand`,
  );
}

/** A token is written as a variable, which passes for any value. A branch may lack fields that others give. */
function requireValid(kind: Kind, old: unknown, now: unknown): void {
  const asOneToken = (_: string, value: unknown): unknown => Object.keys(fieldsOf(value)).find(hasToken) ?? value;
  const masked = (value: unknown): Fields =>
    fieldsOf(JSON.parse(withVariablesForTokens(JSON.stringify(value, asOneToken))));
  const fault = attempt(() => requireSound(kind, masked(old), masked(now), true));
  if (fault) throw new Mismatch(fault.path, withoutTokens(fault.message));
}

function compare(oldText: string, newText: string, tokens: Tokens, checksSchema: boolean): void {
  const [old, now] = [readSketch(oldText), readSketch(newText)];
  if (!old)
    throw new NoAnswer(
      [],
      'on one branch, what this template prints cannot be read as YAML without its values; migrate this object by hand',
    );
  const keepsEnd = /\n\s*$/.test(newText) || !/\n\s*$/.test(oldText);
  if (!now || !keepsEnd || now.objects.length !== old.objects.length || now.duplicateKeys > old.duplicateKeys) {
    const message =
      'with its fields moved, this template would print broken YAML or a key twice on one branch; put each tag on a line of its own, as {{- … }}, and migrate again, or migrate it by hand';
    throw new Obstacle([], message);
  }
  for (const [index, object] of old.objects.entries()) {
    const kind = oldKindOf(object);
    requireSame(kind ? convertSketched(kind, fieldsOf(object), tokens) : object, now.objects[index]);
    if (kind && checksSchema) requireValid(kind, object, now.objects[index]);
  }
}

/** Throws an `Obstacle` unless the two agree in each scenario. */
export function proveObject(chart: Chart, before: Subject, after: Subject): undefined {
  const studio = newStudio(chart);
  const proved = new Set<string>();
  forEachScenario((decide) => {
    const [oldText, newText] = [sketch(studio, before, decide), sketch(studio, after, decide)];
    const pair = `${oldText}\0${newText}`;
    // The first scenario has every condition true, and so the most fields.
    if (!proved.has(pair)) compare(oldText, newText, studio.tokens, proved.size === 0);
    proved.add(pair);
  });
}
