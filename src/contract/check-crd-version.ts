// The rules for the one version of a CRD that Cluster API reads.
import { type Fields, fieldsOf, getIn, isFields } from '../json/read.js';
import { quote } from '../json/text.js';
import { CONDITIONS, CONTRACT_FIELDS, type ContractField, PROVIDER_ID_LIST, PROVISIONED, READY } from './fields.js';
import { error, type Finding, warning } from './finding.js';

interface Declared {
  schema: Fields | undefined;
  path: string;
}

/** Where a version declares a field such as `status.replicas`. */
function declarationOf(version: Fields, at: string, field: string): Declared {
  const keys = ['schema', 'openAPIV3Schema', ...field.split('.').flatMap((key) => ['properties', key])];
  const schema = getIn(version, keys);
  return { schema: isFields(schema) ? schema : undefined, path: [at, ...keys].join('.') };
}

function fieldFindings(field: ContractField, { schema, path }: Declared): Finding[] {
  const isIDList = field === PROVIDER_ID_LIST;
  const advice = `declare ${field.path} with type ${isIDList ? 'array, of strings' : field.type}`;
  if (!schema) return field.isRequired ? [error(field.rule, path, `is missing; ${advice}`)] : [];
  if (schema.type !== field.type) return [error(field.rule, path, `has type ${quote(schema.type)}; ${advice}`)];
  const itemType = fieldsOf(schema.items).type;
  if (!isIDList || itemType === 'string') return [];
  return [error(field.rule, `${path}.items`, `has type ${quote(itemType)}; ${advice}`)];
}

function initializationFindings(provisioned: Declared, ready: Declared): Finding[] {
  const rule = 'initialization';
  if (provisioned.schema && ready.schema) return [];
  if (provisioned.schema) {
    return [warning(rule, ready.path, `is missing; add ${READY.path}, which is all that the Go pool controller reads`)];
  }
  if (ready.schema) {
    return [warning(rule, provisioned.path, `is missing; add ${PROVISIONED.path}, which the contract asks for`)];
  }
  const advice = `add ${PROVISIONED.path} and ${READY.path}, or the pool never counts as provisioned`;
  return [error(rule, provisioned.path, `is missing; ${advice}`)];
}

export function poolVersionFindings(version: Fields, at: string): Finding[] {
  const declared = (field: ContractField): Declared => declarationOf(version, at, field.path);
  const findings = [
    ...CONTRACT_FIELDS.flatMap((field) => fieldFindings(field, declared(field))),
    ...initializationFindings(declared(PROVISIONED), declared(READY)),
  ];
  if (!isFields(fieldsOf(version.subresources).status)) {
    const message = 'is missing; add it, so that writing the status does not move the generation';
    findings.push(warning('status-subresource', `${at}.subresources.status`, message));
  }
  const conditions = declared(CONDITIONS);
  if (!conditions.schema) {
    const message = 'is missing; add status.conditions, so that the MachinePool can show why the pool is not Ready';
    findings.push(warning('conditions', conditions.path, message));
  }
  return findings;
}

export function templateVersionFindings(version: Fields, at: string): Finding[] {
  const { schema, path } = declarationOf(version, at, 'spec.template.spec');
  if (schema?.type === 'object') return [];
  return [error('template', path, "is missing; declare spec.template.spec as an object with the pool's own fields")];
}
