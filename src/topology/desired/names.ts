import { generateName, randomName } from '../../admission/naming.js';
import { type At, invalid } from '../../json/remark.js';
import type { ClassNaming } from '../../kinds/cluster-class/common.js';
import { describeTemplateError } from '../../templates/fault.js';
import type { Scope } from './draft.js';

interface Owner {
  /** Below the class's `spec`. */
  at: At;
  role?: 'machineDeployment' | 'machinePool';
  worker?: string;
}

export function nameFrom(scope: Scope, naming: ClassNaming | undefined, { at, role, worker }: Owner): string {
  const usual = randomName(role ? `${scope.name}-${worker}-` : `${scope.name}-`);
  if (!naming?.template) return usual;
  const data = { cluster: { name: scope.name }, ...(role && { [role]: { topologyName: worker } }) };
  const name = generateName(naming.template, data);
  if (name.ok) return name.text;
  const message = `gives no name: ${describeTemplateError(name.error)}`;
  scope.findings.push(scope.blueprint.place(invalid(['spec', ...at, 'naming', 'template'], message)));
  return usual;
}
