// What rendering a Cluster adds to the admission of the Cluster, its class and its templates, each by itself.
import { knownKindOf } from '../../changes/meaning.js';
import { fieldsOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { nameOf } from '../../kube/object.js';
import type { RenderNote } from '../../topology/rendering.js';
import { errorAt, type Findings, sharedNoteAt } from './findings.js';
import { healthCheckNotes } from './health-checks.js';
import type { Item } from './inventory.js';
import { describeGap } from './lookup.js';
import type { Overlays } from './overlays.js';
import { type Outcome, placeOf, uncheckedIn } from './render-items.js';

const TOPOLOGY = ['spec', 'topology'];
const MADE_UP = 'was rendered with made-up values for its variables, so a fault that depends on one is not found';
const NOT_RENDERED = 'was not rendered, since it, its class or a template is refused as it is written';

export function checkTopology(cluster: Item, outcome: Outcome, findings: Findings, overlays: Overlays): void {
  if (outcome.state === 'incomplete') {
    const message = `was not rendered, since ${describeGap(outcome.link)}`;
    findings.add(cluster, sharedNoteAt(TOPOLOGY, message));
    return;
  }
  const { inputs, forecast } = outcome;
  const [rendering, ...otherTrials] = forecast.renderings;
  const place = (note: RenderNote): ReturnType<typeof placeOf> => placeOf(note, cluster, inputs);
  // Admission has said what is wrong with each of our own objects.
  const isOfInput = (issue: RenderNote): boolean =>
    issue.part === undefined &&
    place(issue).item !== cluster &&
    !!knownKindOf(place(issue).item.object)?.endsWith('Template');
  if (rendering.parts.length === 0 || rendering.issues.some(isOfInput)) {
    if (![cluster, ...inputs].some(findings.hasError)) findings.add(cluster, sharedNoteAt(TOPOLOGY, NOT_RENDERED));
    if (rendering.parts.length === 0) return;
  }

  for (const issue of forecast.issues.filter((one) => !isOfInput(one))) {
    const { item, at } = place(issue);
    const subject = item === cluster ? 'would stall' : `stalls the Cluster ${quote(nameOf(cluster.object))}`;
    const fault = overlays.unlessMended(errorAt(at, `${subject}: ${issue.message}`), [cluster, ...inputs]);
    // A fault of a class is one finding, however many Clusters it stalls.
    const topic = item === cluster ? undefined : JSON.stringify([item.file.path, at, issue.message, fault.level]);
    findings.add(item, { ...fault, topic, about: cluster });
  }
  for (const note of uncheckedIn(forecast)) {
    const { item, at } = place(note);
    findings.add(item, sharedNoteAt(at, note.message));
  }
  if (otherTrials.length > 0) findings.add(cluster, sharedNoteAt(TOPOLOGY, MADE_UP));
  if (!rendering.ok || forecast.guesses.length > 0) return;
  const objects = rendering.objects.map(fieldsOf);
  for (const { object, role, worker } of rendering.parts.filter(({ role }) => role.endsWith('.healthCheck'))) {
    const subject = `has a health check for ${role.startsWith('controlPlane') ? 'the control plane' : quote(worker)}`;
    for (const { message } of healthCheckNotes(fieldsOf(object), objects)) {
      findings.add(cluster, sharedNoteAt(TOPOLOGY, `${subject} whose limit ${message}`));
    }
  }
}
