// Chooses the results of a template's conditions. Each question that a tag asks is turned round once with the others
// true and once with them false, so the work grows with the number of tags and not with their combinations.
import { argumentsOf, type Term } from '../read/terms.js';

/** Answers a question that cannot be taken apart. `asker` is the tag, and `moment` counts the changes to values so far. */
export type Decide = (question: Term, asker: object, moment: number) => boolean;

interface Scenario {
  /** The answer to any question that is not in `answers`. */
  usual: boolean;
  answers: ReadonlyMap<string, boolean>;
}

/** What `eq` compares with a constant. It cannot be equal to two. */
function subjectOf(question: Term): string | undefined {
  const args = argumentsOf(question, 'eq') ?? [];
  const [subject, another] = args.filter(({ type }) => type !== 'constant');
  return args.length === 2 && !another ? subject?.id : undefined;
}

/** Calls `run` once for each scenario. Within one call, the same question always gets the same answer. */
export function forEachScenario(run: (decide: Decide) => void): void {
  for (const usual of [true, false]) {
    const scenarios: Scenario[] = [{ usual, answers: new Map() }];
    const asked = new Map<object, Set<string>>();
    const planned = new Set<string>();
    const planOpposite = ({ answers }: Scenario, key: string, asker: object): void => {
      // The second turn of a loop asks what the first did.
      const question = key.replaceAll('[1]', '[0]');
      const known = asked.get(asker) ?? new Set();
      if (known.has(question)) return;
      asked.set(asker, known.add(question));
      const signature = [...answers.keys(), key].sort().join('\n');
      if (!planned.has(signature)) scenarios.push({ usual, answers: new Map(answers).set(key, !usual) });
      planned.add(signature);
    };
    for (const scenario of scenarios) {
      const matches = new Map<string | undefined, string>();
      run((question, asker, moment) => {
        const key = `${moment} ${question.id}`;
        const subject = subjectOf(question);
        if ((matches.get(subject) ?? question.id) !== question.id) return false;
        if (!scenario.answers.has(key)) planOpposite(scenario, key, asker);
        const answer = scenario.answers.get(key) ?? usual;
        if (answer && subject !== undefined) matches.set(subject, question.id);
        return answer;
      });
    }
  }
}
