// What a value on a line can be, such as an `apiVersion` that a named template prints.
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { nodesOf } from '../read/code.js';
import type { Line } from '../read/lines.js';
import { unquoted } from '../read/outline.js';
import { forEachScenario } from './scenarios.js';
import { newStudio, sketch } from './sketch.js';
import { hasToken } from './tokens.js';

/** The texts on all its branches, with tokens for what is unknown. None if there are too many to try. */
export function possibleTextsOf({ file, scope }: Line, value: string, usesValues: boolean): string[] {
  if (!value.includes('{{')) return [unquoted(value)];
  const studio = { ...newStudio(file.chart), usesValues };
  const subject = { nodes: nodesOf(value), scope };
  const texts = new Set<string>();
  const outcome = attempt(() =>
    forEachScenario((decide) => texts.add(unquoted(sketch(studio, subject, decide).trim()))),
  );
  return outcome instanceof Obstacle ? [] : [...texts];
}

/** The text, if no value can change it. */
export function constantTextOf(line: Line, value: string): string | undefined {
  const [text, another] = possibleTextsOf(line, value, false);
  return text === undefined || another !== undefined || hasToken(text) ? undefined : text;
}
