// A MachineHealthCheck can be admitted and still never repair a Machine.
import { holdsVariable } from '../../admission/unfilled.js';
import { type Fields, fieldsOf, getIn, itemsOf, textOf } from '../../json/read.js';
import { counted, quote } from '../../json/text.js';
import { Label } from '../../kube/names.js';
import { kindOf, nameOf, specOf } from '../../kube/object.js';
import { selects } from '../../kube/selectors.js';
import { type Fault, noteAt } from './findings.js';

interface Machines {
  kind: string;
  labels: Fields;
  count: unknown;
}

const GROUP = 'cluster.x-k8s.io';
const SELECTOR = ['spec', 'selector'];

/** Controllers add these, with values that the files do not have. */
const LIVE_LABELS = /^(cluster\.x-k8s\.io\/set-name|machine-template-hash)$/;

/** The label by which a Machine names what made it. */
const OWNER_LABELS: Readonly<Record<string, string>> = {
  KubeadmControlPlane: `${GROUP}/control-plane-name`,
  MachineDeployment: `${GROUP}/deployment-name`,
  MachineSet: `${GROUP}/set-name`,
  MachinePool: Label.PoolName,
};

/** The kinds whose objects a health check must be given. */
export const MAKERS_OF_MACHINES: readonly string[] = [...Object.keys(OWNER_LABELS), 'Machine'];

function machinesOf(maker: Fields, clusterName: unknown): Machines {
  const [kind, spec] = [kindOf(maker), specOf(maker)];
  const isControlPlane = kind === 'KubeadmControlPlane';
  const template = kind === 'Machine' ? maker : (spec.machineTemplate ?? spec.template);
  const ownerLabel = OWNER_LABELS[kind];
  const labels = {
    ...fieldsOf(getIn(template, ['metadata', 'labels'])),
    ...(ownerLabel && { [ownerLabel]: nameOf(maker) }),
    ...(isControlPlane && { [Label.ControlPlane]: '' }),
    [Label.ClusterName]: clusterName,
  };
  return { kind, labels, count: kind === 'Machine' ? 1 : spec.replicas };
}

function keysIn(selector: unknown): string[] {
  const { matchLabels, matchExpressions } = fieldsOf(selector);
  return [
    ...Object.keys(fieldsOf(matchLabels)),
    ...itemsOf(matchExpressions).map((one) => textOf(fieldsOf(one).key) ?? ''),
  ];
}

/** Only a variable that is written the same on both sides is known to match, and no other is known not to. */
function isUndecided(selector: unknown, all: readonly Machines[]): boolean {
  const keys = keysIn(selector);
  const wantsControlPlane = keys.some((key) => key.startsWith(Label.ControlPlane));
  if (wantsControlPlane && !all.some(({ labels }) => Label.ControlPlane in labels)) return true;
  const mayMatch = ({ labels }: Machines): boolean =>
    keys.every((key) => key in labels) && holdsVariable([selector, keys.map((key) => labels[key])]);
  return keys.some((key) => LIVE_LABELS.test(key)) || holdsVariable(keys) || all.some(mayMatch);
}

function limitNotes(check: Fields, selected: readonly Machines[]): Fault[] {
  const triggerIf = ['spec', 'remediation', 'triggerIf'];
  const { unhealthyLessThanOrEqualTo: limit, unhealthyInRange } = fieldsOf(getIn(check, triggerIf));
  const percent = Number(/^(\d+)%$/.exec(textOf(limit) ?? '')?.[1]);
  const total = selected.reduce((sum, { count }) => sum + (typeof count === 'number' ? count : Number.NaN), 0);
  if (unhealthyInRange !== undefined || !(percent * total > 0 && percent * total < 100)) return [];
  const message = `is ${quote(limit)} of ${counted(total, 'Machine')}, which rounds down to 0, so none is ever repaired`;
  return [noteAt([...triggerIf, 'unhealthyLessThanOrEqualTo'], message)];
}

/** `peers` has what makes the Machines of the check's Cluster. All objects and paths are v1beta2. */
export function healthCheckNotes(check: Fields, peers: readonly Fields[]): Fault[] {
  const { selector, clusterName, remediation } = specOf(check);
  const makers = peers.filter((peer) => MAKERS_OF_MACHINES.includes(kindOf(peer)));
  const all = makers.map((maker) => machinesOf(maker, clusterName));
  const selected = all.filter(({ labels }) => selects(selector, labels));
  if (selected.length === 0) {
    const isKnown = all.length > 0 && !isUndecided(selector, all);
    return isKnown ? [noteAt(SELECTOR, 'selects none of the Machines that the files describe for its Cluster')] : [];
  }
  const isRepaired = selected.some(({ kind }) => kind !== 'MachinePool') || fieldsOf(remediation).templateRef;
  if (isRepaired) return limitNotes(check, selected);
  return [noteAt(SELECTOR, 'selects only a MachinePool, whose unhealthy Machines Cluster API does not replace')];
}
