export const HELP: string = `Says offline what Cluster API would do with manifests, migrates them to v1beta2, and draws clusters.

Usage: cluster-api-ts COMMAND [OPTION...] PATH...

A PATH is a file, a folder of YAML and JSON files, or - for standard input.

Commands:
  check PATH...      Say what the API server, the webhooks and the topology controller would refuse
  render PATH...     Print the objects that each Cluster's class makes
    --cluster NAME     Only for this Cluster
  compare OLD NEW    Say what a change would roll, and why; fail if it is refused
    --no-rollout       Fail too if it rolls, or if that is unknown
    --no-delete        Fail too if an object, or a topology's worker, is gone
  migrate PATH...    Print the move to v1beta2 as a diff; for -, print the new text
    --write            Replace the files that change, all or none
    --check            Fail if anything would change or is left to do
    --allow-rollout    Migrate a class even if that replaces Machines
    --verify           First build both trees with your kustomize and helm, and compare them
    -f, --values FILE  Build charts with this values file too; may be repeated
  tree PATH...       Draw clusters from the output of kubectl get; fail unless all is Current

Options:
  --json             Print the result as JSON on standard output
  --format github    Print annotations for a pull request on standard output
  -h, --help         Print this help
  -v, --version      Print the version

Examples:
  kubectl kustomize overlays/prod | cluster-api-ts check -
  cluster-api-ts render --cluster shop classes/ clusters/
  git show main:shop.yaml | cluster-api-ts compare --no-rollout - shop.yaml
  cluster-api-ts migrate --verify --write clusters/
  kubectl get cluster-api -o json | cluster-api-ts tree -

Findings go to standard error as file:line: level: message.
The exit code is 0 for success, 1 for an error or something left to do, and 2 for wrong usage.
`;
