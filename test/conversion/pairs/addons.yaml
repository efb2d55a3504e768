parts:
  - &legacyConditions [
      {
        type: OldType,
        status: "False",
        severity: Warning,
        reason: OldReason,
        message: old message,
        lastTransitionTime: "2026-01-01T00:00:01Z",
      },
    ]
  - &conditions [
      {
        type: NewType,
        status: "True",
        reason: NewReason,
        message: new message,
        observedGeneration: 901,
        lastTransitionTime: "2026-01-01T00:00:02Z",
      },
    ]
  - &spec
    clusterSelector:
      matchLabels: { cni: wanted }
      matchExpressions: [{ key: stage, operator: In, values: [production] }]
    resources: [{ kind: ConfigMap, name: network }]
    strategy: Reconcile

ClusterResourceSet:
  v1beta1:
    spec: *spec
    status: { observedGeneration: 2, conditions: *legacyConditions, v1beta2: { conditions: *conditions } }
  v1beta2:
    spec: *spec
    status:
      { observedGeneration: 2, conditions: *conditions, deprecated: { v1beta1: { conditions: *legacyConditions } } }

ClusterResourceSetBinding:
  v1beta1: &binding
    spec:
      clusterName: cluster
      bindings:
        - clusterResourceSetName: set
          resources:
            [
              {
                kind: Secret,
                name: storage,
                applied: true,
                hash: "sha256:0a1b",
                lastAppliedTime: "2026-02-01T00:00:00Z",
              },
            ]
  v1beta2: *binding
