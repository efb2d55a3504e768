/** The kind that the controller makes from a template: `DevCluster` from `DevClusterTemplate`. */
export function madeKindOf(templateKind: string): string {
  return templateKind.replace(/Template$/, '');
}
