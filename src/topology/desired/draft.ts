import type { Fields } from '../../json/read.js';
import type { Cluster, Topology } from '../../kinds/cluster/v1beta2.js';
import type { Blueprint, Template } from '../class/blueprint.js';
import type { RenderedObject, RenderedRole } from '../rendering.js';
import type { Finding } from '../report.js';

/** What every step of one rendering works from. */
export interface Scope {
  /** Admitted, so with its variables defaulted. */
  cluster: Cluster;
  name: string;
  topology: Topology;
  blueprint: Blueprint;
  findings: Finding[];
}

/** Where an object came from, and what patches see of it. */
export interface Origin {
  template: Template;
  /** A copy is a template again. An instance is made from what the template has in `spec.template`. */
  form: 'copy' | 'instance';
  /** The control plane or the group of workers that it belongs to, if any. */
  group?: Group;
}

export interface Group {
  /** Such as `{ controlPlane: { version } }`, to go beside `builtin.cluster`. */
  builtin: Fields;
  overrides: readonly { name: string; value: unknown }[];
  workerClass?: string;
}

/** An object before patches and admission. */
export interface Draft {
  role: RenderedRole;
  worker?: string;
  object: RenderedObject;
  origin?: Origin;
}

export function idOf({ role, worker }: Draft): string {
  const [head, ...rest] = role.split('.');
  return worker === undefined ? role : [`${head}[${worker}]`, ...rest].join('.');
}
