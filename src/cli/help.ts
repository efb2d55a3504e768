export const HELP: string = `Migrates Cluster API manifests to v1beta2, checks them, and draws clusters.

Usage: cluster-api-ts COMMAND [OPTION...] PATH...

A PATH is a file, a folder of YAML and JSON files, or - for standard input.

Commands:
  migrate          Print the move to v1beta2 as a diff, and change nothing; for -, print the new text
  migrate --write  Replace each file that changes
  migrate --check  Fail if anything would change or is left to do
  check            Validate as the API server does with strict field validation, offline
  tree             Draw clusters from the output of kubectl get; fail unless all is Current

Options:
  --json           Print the result as JSON on standard output
  -h, --help       Print this help
  -v, --version    Print the version

Examples:
  cluster-api-ts migrate clusters/
  cluster-api-ts migrate --write clusters/
  cluster-api-ts migrate - < old.yaml > new.yaml
  kubectl kustomize overlays/prod | cluster-api-ts check -
  kubectl get cluster-api -o json | cluster-api-ts tree -

Findings go to standard error as file:line: level: message.
The exit code is 0 for success, 1 for an error or something left to do, and 2 for wrong usage.
`;
