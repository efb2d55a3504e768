// A template as the controller reads it: stored by the API server, and served in the version that the class names.
import { convert } from '../../conversion/convert.js';
import { issueFrom } from '../../json/errors.js';
import { toPlainJson } from '../../json/plain-json.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import { invalid, isIssue, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { TemplateReference } from '../../kinds/machine/v1beta2.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import { splitApiVersion } from '../../kube/versions.js';
import { examineStrictly } from '../results/examine-strictly.js';
import { withEmptyObjects } from './empty-objects.js';

export interface TemplateReading {
  /** Absent if the API server would refuse the template. */
  served?: Fields;
  /** False if a conversion that only its provider knows stands between the given template and the served one. */
  exact: boolean;
  verdicts: Verdict[];
}

function readOwn(given: Fields, kind: Kind, { apiVersion }: TemplateReference): TemplateReading {
  const { object, verdicts } = examineStrictly(given);
  if (verdicts.some(isIssue)) return { exact: true, verdicts };
  const stored = convert(fieldsOf(object), 'v1beta2');
  const { version } = splitApiVersion(apiVersion);
  if (version === 'v1beta2') return { served: fieldsOf(stored), exact: true, verdicts };
  if (version === 'v1beta1') {
    return { served: withEmptyObjects(fieldsOf(convert(stored, version)), kind), exact: true, verdicts };
  }
  return {
    exact: true,
    verdicts: [invalid(['apiVersion'], `is not served as ${quote(apiVersion)}, which its class asks for`)],
  };
}

function readProviders(given: Fields, { apiVersion }: TemplateReference): TemplateReading {
  const served = { ...fieldsOf(toPlainJson(given)), apiVersion };
  if (given.apiVersion === apiVersion) return { served, exact: true, verdicts: [] };
  const message = `is read as ${quote(apiVersion)} by its class, and only its provider can convert it; its fields are taken as they are`;
  return { served, exact: false, verdicts: [unchecked(['apiVersion'], message)] };
}

export function readTemplate(given: Fields, reference: TemplateReference): TemplateReading {
  try {
    const kind = ownKindOf(given);
    return kind ? readOwn(given, kind, reference) : readProviders(given, reference);
  } catch (error) {
    const { path, message } = issueFrom(error);
    return { exact: true, verdicts: [invalid(path ? [path] : [], message)] };
  }
}
