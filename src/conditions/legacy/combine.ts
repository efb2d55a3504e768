import { compareText } from '../../json/text.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { SEVERITIES } from '../../kube/condition.js';
import { kindOf, nameOf } from '../../kube/object.js';
import type { ObservedCondition } from './read.js';

/** One object's condition, already flipped to positive polarity. */
export interface Report {
  source: unknown;
  condition: ObservedCondition;
}

interface Rules {
  as: string;
  /** Which type wins among equals. */
  order?: readonly string[] | undefined;
  /** The total of the step counter, if it is on. */
  steps?: number | undefined;
  sourceRef?: boolean | undefined;
}

/** Lowest wins: False with severity Error, Warning, Info or none, then True, then Unknown. */
function rankOf({ status, severity }: ObservedCondition): number {
  if (status === 'False') return severity ? SEVERITIES.indexOf(severity) : SEVERITIES.length;
  return SEVERITIES.length + (status === 'True' ? 1 : 2);
}

function compareReports(a: Report, b: Report, order: readonly string[] = []): number {
  const [first, second] = [a.condition, b.condition];
  return (
    rankOf(first) - rankOf(second) ||
    order.indexOf(first.type) - order.indexOf(second.type) ||
    compareText(first.type, second.type) ||
    compareText(nameOf(a.source), nameOf(b.source)) ||
    // Objects can share a name, and the result must still be the same for any order of the input.
    compareText(JSON.stringify([kindOf(a.source), first]), JSON.stringify([kindOf(b.source), second]))
  );
}

/** The verdict of the most important report. */
export function combine(reports: readonly Report[], rules: Rules): ObservedCondition | undefined {
  if (reports.length === 0) return undefined;
  const { source, condition } = reports.reduce((best, next) =>
    compareReports(next, best, rules.order) < 0 ? next : best,
  );
  const { status, severity, reason, message } = condition;
  if (status === 'True') return { type: rules.as, status };

  const completed = reports.filter((report) => report.condition.status === 'True').length;
  const namesSource = rules.sourceRef && reason && !reason.includes('@');
  return dropUndefinedInPlace({
    type: rules.as,
    status,
    severity: status === 'False' ? severity : undefined,
    reason: namesSource ? `${reason} @ ${kindOf(source)}/${nameOf(source)}` : reason,
    message: rules.steps === undefined ? message : `${completed} of ${rules.steps} completed`,
  });
}
