// Renders the Clusters of one class from files, in which a `${VARIABLE}` may still lack its value.
import { holdsVariable } from '../admission/unfilled.js';
import { isEqual } from '../json/equal.js';
import { once } from '../json/once.js';
import type { Fields } from '../json/read.js';
import { quote } from '../json/text.js';
import { setIn } from '../json/update.js';
import { nameOf } from '../kube/object.js';
import { clusterRenderer } from '../topology/render-cluster.js';
import type { RenderIssue, Rendering, SourceObject } from '../topology/rendering.js';
import { sourceOf } from '../topology/report.js';
import { type Filled, fillerFor, type StandIn, type Trial } from './stand-ins.js';

/** A stand-in that shows in the result, since no text could take its variable's place. */
export interface Guess extends StandIn {
  source: SourceObject;
}

export interface Forecast {
  /** One, or with variables one for each set of made-up values. */
  renderings: readonly [Rendering, ...Rendering[]];
  /** The issues that no value of a variable would mend. */
  issues: RenderIssue[];
  /** Those of the first rendering. */
  guesses: Guess[];
}

export interface ClassInputs {
  clusterClass: Fields;
  templates: readonly Fields[];
  crds: readonly Fields[];
}

type Render = (cluster: Fields) => Rendering;

interface Attempt {
  rendering: Rendering;
  standIns: StandIn[];
  guesses: Guess[];
}

/** The caller has settled which objects are meant, so a namespace must not stand in the way. */
const inAnyNamespace = (object: Fields): Fields => setIn(object, ['metadata', 'namespace'], undefined);

function trialOf(
  trial: Trial,
  inputs: readonly Fields[],
  rendererOf: (objects: Fields[]) => Render,
): (cluster: Fields) => Attempt {
  const { fill, restore } = fillerFor(trial);
  const ofClass = inputs.map((object) => fill(object));
  const render = rendererOf(ofClass.map(({ object }) => object));
  const guessesIn = ({ object, standIns }: Filled): Guess[] =>
    standIns
      .filter(({ text, value }) => value === undefined || restore(value) !== text)
      .map((standIn) => ({ ...standIn, source: restore(sourceOf(object)) }));
  return (cluster) => {
    const filled = fill(cluster, ofClass[0]?.object);
    const all = [filled, ...ofClass];
    const standIns = all.flatMap((one) => one.standIns);
    return { rendering: restore(render(filled.object)), standIns, guesses: all.flatMap(guessesIn) };
  };
}

/** Whether the issue is about a variable's value, or about a patch that reaches into one. */
function isAboutVariable({ message }: RenderIssue, { standIns }: Attempt, inputs: readonly Fields[]): boolean {
  const withoutNames = inputs.reduce((rest, input) => rest.replaceAll(quote(nameOf(input)), ''), message);
  const isReached = ({ at, value }: StandIn): boolean => value === undefined || message.includes(`/${at.join('/')}/`);
  return holdsVariable(withoutNames) || standIns.some(isReached);
}

/** The class is read once, or once for each trial if it has variables itself. */
export function forecasterFor({ clusterClass, templates, crds }: ClassInputs): (cluster: Fields) => Forecast {
  const inputs = [clusterClass, ...templates].map(inAnyNamespace);
  const isWhole = !holdsVariable(inputs);
  const plain = once(() => clusterRenderer([...inputs, ...crds]));
  const rendererOf = (objects: Fields[]): Render => (isWhole ? plain() : clusterRenderer([...objects, ...crds]));
  const trials = once(() => [trialOf(0, inputs, rendererOf), trialOf(1, inputs, rendererOf)] as const);
  return (cluster) => {
    if (isWhole && !holdsVariable(cluster)) {
      const rendering = plain()(cluster);
      return { renderings: [rendering], issues: rendering.issues, guesses: [] };
    }
    const [first, second] = [trials()[0](cluster), trials()[1](cluster)];
    const issues = first.rendering.issues
      .filter((issue) => second.rendering.issues.some((other) => isEqual(issue, other)))
      .filter((issue) => !isAboutVariable(issue, first, inputs));
    return { renderings: [first.rendering, second.rendering], issues, guesses: first.guesses };
  };
}
