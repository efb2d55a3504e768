import { textOf } from '../json/read.js';
import { asMachine, asNode } from './read.js';

/** Of a Node, or of a Machine that has copied its Node's `nodeInfo`. */
export function kubeletVersionOf(object: unknown): string | undefined {
  return textOf(asNode(object).status?.nodeInfo?.kubeletVersion);
}

/** The version that an instance runs: what its Node says, or else what its Machine last saw, or else was made for. */
export function runningVersionOf({ node, machine }: { node?: unknown; machine?: unknown }): string | undefined {
  return kubeletVersionOf(node) ?? kubeletVersionOf(machine) ?? textOf(asMachine(machine).spec?.version);
}
