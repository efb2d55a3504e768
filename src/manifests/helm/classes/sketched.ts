// The objects of a chart as plain values, one for each way that their branches can go.

import { once } from '../../../json/once.js';
import { valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf } from '../../../json/read.js';
import type { Surroundings } from '../../classes/surroundings.js';
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { walk } from '../../objects/paths.js';
import { type ObjectEdit, subjectOf } from '../migrate-object.js';
import { readSketch } from '../prove/prove-object.js';
import type { Part } from '../read/outline.js';
import { type Decide, forEachScenario } from '../sketch/scenarios.js';
import { type Studio, sketch } from '../sketch/sketch.js';
import { hasToken } from '../sketch/tokens.js';

/** Gives the object that the new lines print in a scenario. */
export function sketcherOf(studio: Studio, { named }: ObjectEdit, root: Part): (decide: Decide) => Fields {
  const subject = subjectOf(
    root,
    named.map(({ body, after }) => [body, after]),
  );
  return (decide) => {
    const [object] = readSketch(sketch(studio, subject, decide))?.objects ?? [];
    if (!object) throw new Obstacle([], 'what this template prints cannot be read as YAML without its values');
    return fieldsOf(object);
  };
}

export function formsOf(studio: Studio, edit: ObjectEdit): Fields[] {
  const sketcher = sketcherOf(studio, edit, edit.after);
  const forms = new Map<string, Fields>();
  forEachScenario((decide) => {
    const form = sketcher(decide);
    forms.set(JSON.stringify(form), form);
  });
  return [...forms.values()];
}

/** Whether the values decide which keys or items there are, and not only what is in them. */
export function hasUnknownMembers(value: unknown): boolean {
  let isFound = false;
  walk(value, [], (inner, path) => {
    const isArgumentName = path.at(-1) === 'name' && /extraArgs$/i.test(String(path.at(-3)));
    const isUnknown = typeof inner === 'string' && hasToken(inner) && (isArgumentName || /^\w+qzA$/.test(inner));
    isFound ||= isUnknown || hasToken(String(path.at(-1)));
    return !isFound;
  });
  return isFound;
}

/** A class means the templates of its chart that are named by the same code. `objects` are all in v1beta2 by now. */
export function surroundingsIn(studio: Studio, objects: readonly ObjectEdit[], allowRollout: boolean): Surroundings {
  const own = objects.filter(({ object }) => object.body.file.chart.named === studio.chart.named);
  const sketched = own.map((edit) => ({
    kind: edit.object.known.kind,
    forms: once(() => attempt(() => formsOf(studio, edit))),
  }));
  return {
    templates: (kind, name) =>
      sketched
        .filter((one) => one.kind === kind)
        .flatMap(({ forms }) => {
          const all = forms();
          if (all instanceof Obstacle) return [undefined];
          const named = all.filter((form) => valueAt(form, ['metadata', 'name']) === name);
          return named.map((form) =>
            hasUnknownMembers(valueAt(form, ['spec', 'template', 'spec'])) ? undefined : form,
          );
        }),
    clusters: () => [],
    overlays: [],
    allowRollout,
  };
}
