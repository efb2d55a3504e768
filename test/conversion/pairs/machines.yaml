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
  - &templateMetadata { labels: { label: template-label }, annotations: { note: template-note } }
  - &selector
    matchLabels: { app: selected-app }
    matchExpressions: [{ key: selected-key, operator: In, values: [selected-value] }]
  - &versions [{ version: v1.33.1, replicas: 21 }]
  - &machineSpec
    clusterName: machine-cluster
    failureDomain: wanted-zone
    providerID: acme://machine
    version: v1.34.1
    readinessGates: [{ conditionType: GateOpen, polarity: Negative }]
    taints: [{ key: taint-key, value: taint-value, effect: NoExecute, propagation: Always }]
  - &oldMachineSpec
    <<: *machineSpec
    bootstrap:
      dataSecretName: join-secret
      configRef:
        {
          apiVersion: bootstrap.example/v1alpha7,
          kind: AcmeConfig,
          name: config,
          namespace: home,
          uid (lost): config-uid,
          resourceVersion (lost): config-revision,
          fieldPath (lost): config-field,
        }
    infrastructureRef:
      {
        apiVersion: infra.example/v1alpha7,
        kind: AcmeMachine,
        name: infra,
        namespace: home,
        uid (lost): infra-uid,
        resourceVersion (lost): infra-revision,
        fieldPath (lost): infra-field,
      }
    nodeDrainTimeout: 1m1s
    nodeVolumeDetachTimeout: 1m2s
    nodeDeletionTimeout: 1h0m3s
  - &newMachineSpec
    <<: *machineSpec
    bootstrap:
      dataSecretName: join-secret
      configRef: { apiGroup: bootstrap.example, kind: AcmeConfig, name: config }
    infrastructureRef: { apiGroup: infra.example, kind: AcmeMachine, name: infra }
    deletion: { nodeDrainTimeoutSeconds: 61, nodeVolumeDetachTimeoutSeconds: 62, nodeDeletionTimeoutSeconds: 3603 }
    minReadySeconds: 30
  - &machineStatus
    addresses: [{ type: InternalIP, address: 10.0.0.1 }]
    certificatesExpiryDate: "2026-02-01T00:00:00Z"
    lastUpdated: "2026-02-02T00:00:00Z"
    observedGeneration: 2
    deletion:
      nodeDrainStartTime: "2026-02-03T00:00:00Z"
      waitForNodeVolumeDetachStartTime: "2026-02-04T00:00:00Z"
      waitForPreDrainHookStartTime: "2026-02-05T00:00:00Z"
      waitForPreTerminateHookStartTime: "2026-02-06T00:00:00Z"
    nodeInfo:
      architecture: arm64
      bootID: boot-id
      containerRuntimeVersion: containerd://2.1.0
      kernelVersion: 6.12.1
      kubeProxyVersion: v1.32.1
      kubeletVersion: v1.32.2
      machineID: machine-id
      operatingSystem: linux
      osImage: Debian
      swap: { capacity: 4096 }
      systemUUID: system-uuid
  - &nodeRefs [
      {
        apiVersion: v1,
        kind: Node,
        name: node,
        namespace: node-namespace,
        uid: node-uid,
        resourceVersion: node-revision,
        fieldPath: node-field,
      },
    ]

Machine:
  v1beta1:
    spec: *oldMachineSpec
    status:
      <<: *machineStatus
      phase: Running
      nodeRef:
        {
          apiVersion: v1,
          kind: Node,
          name: node,
          namespace (lost): node-namespace,
          uid (lost): node-uid,
          resourceVersion (lost): node-revision,
          fieldPath (lost): node-field,
        }
      bootstrapReady: true
      infrastructureReady: false
      failureReason: FailureReason
      failureMessage: failure message
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions }
  annotation:
    spec: { minReadySeconds: 30 }
    status: { phase: Updating, failureDomain: actual-zone, initialization: { infrastructureProvisioned: false } }
  v1beta2:
    spec: *newMachineSpec
    status:
      <<: *machineStatus
      phase: Updating
      nodeRef: { name: node }
      failureDomain: actual-zone
      initialization: { bootstrapDataSecretCreated: true, infrastructureProvisioned: false }
      conditions: *conditions
      deprecated:
        v1beta1: { conditions: *legacyConditions, failureReason: FailureReason, failureMessage: failure message }

MachinePool:
  v1beta1:
    spec:
      clusterName: cluster
      replicas: 10
      minReadySeconds: 30
      failureDomains: [zone-a, zone-b]
      providerIDList: ["acme://a", "acme://b"]
      template: { metadata: *templateMetadata, spec: *oldMachineSpec }
    status:
      phase: ScalingUp
      observedGeneration: 2
      nodeRefs: *nodeRefs
      versions: *versions
      replicas: 11
      readyReplicas: 12
      availableReplicas: 13
      unavailableReplicas: 14
      bootstrapReady: false
      infrastructureReady: true
      failureReason: FailureReason
      failureMessage: failure message
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions, readyReplicas: 15, availableReplicas: 16, upToDateReplicas: 17 }
  annotation:
    status: { initialization: { bootstrapDataSecretCreated: false } }
  v1beta2:
    spec:
      clusterName: cluster
      replicas: 10
      failureDomains: [zone-a, zone-b]
      providerIDList: ["acme://a", "acme://b"]
      template: { metadata: *templateMetadata, spec: *newMachineSpec }
    status:
      phase: ScalingUp
      observedGeneration: 2
      nodeRefs: *nodeRefs
      versions: *versions
      replicas: 11
      readyReplicas: 15
      availableReplicas: 16
      upToDateReplicas: 17
      initialization: { bootstrapDataSecretCreated: false, infrastructureProvisioned: true }
      conditions: *conditions
      deprecated:
        v1beta1:
          conditions: *legacyConditions
          readyReplicas: 12
          availableReplicas: 13
          unavailableReplicas: 14
          failureReason: FailureReason
          failureMessage: failure message

MachineSet:
  v1beta1:
    spec:
      clusterName: cluster
      replicas: 10
      minReadySeconds: 30
      deletePolicy: Oldest
      machineNamingStrategy: { template: "machine-{{ .random }}" }
      selector: *selector
      template: { metadata: *templateMetadata, spec: *oldMachineSpec }
    status:
      observedGeneration: 2
      selector: app=selected-app
      versions: *versions
      replicas: 11
      readyReplicas: 12
      availableReplicas: 13
      fullyLabeledReplicas: 14
      failureReason: FailureReason
      failureMessage: failure message
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions, readyReplicas: 15, availableReplicas: 16, upToDateReplicas: 17 }
  v1beta2:
    spec:
      clusterName: cluster
      replicas: 10
      deletion: { order: Oldest }
      machineNaming: { template: "machine-{{ .random }}" }
      selector: *selector
      template: { metadata: *templateMetadata, spec: *newMachineSpec }
    status:
      observedGeneration: 2
      selector: app=selected-app
      versions: *versions
      replicas: 11
      readyReplicas: 15
      availableReplicas: 16
      upToDateReplicas: 17
      conditions: *conditions
      deprecated:
        v1beta1:
          conditions: *legacyConditions
          readyReplicas: 12
          availableReplicas: 13
          fullyLabeledReplicas: 14
          failureReason: FailureReason
          failureMessage: failure message

MachineDeployment:
  v1beta1:
    spec:
      clusterName: cluster
      replicas: 10
      paused: true
      minReadySeconds: 30
      progressDeadlineSeconds (lost): 600
      revisionHistoryLimit (lost): 3
      rolloutAfter: "2026-03-01T00:00:00Z"
      strategy:
        type: RollingUpdate
        rollingUpdate: { maxSurge: 4, maxUnavailable: 5%, deletePolicy: Newest }
        remediation: { maxInFlight: 6 }
      machineNamingStrategy: { template: "machine-{{ .random }}" }
      selector: *selector
      template: { metadata: *templateMetadata, spec: *oldMachineSpec }
    status:
      phase: ScalingDown
      observedGeneration: 2
      selector: app=selected-app
      versions: *versions
      replicas: 11
      readyReplicas: 12
      availableReplicas: 13
      unavailableReplicas: 14
      updatedReplicas: 18
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions, readyReplicas: 15, availableReplicas: 16, upToDateReplicas: 17 }
  v1beta2:
    spec:
      clusterName: cluster
      replicas: 10
      paused: true
      rollout:
        after: "2026-03-01T00:00:00Z"
        strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 4, maxUnavailable: 5% } }
      deletion: { order: Newest }
      remediation: { maxInFlight: 6 }
      machineNaming: { template: "machine-{{ .random }}" }
      selector: *selector
      template: { metadata: *templateMetadata, spec: *newMachineSpec }
    status:
      phase: ScalingDown
      observedGeneration: 2
      selector: app=selected-app
      versions: *versions
      replicas: 11
      readyReplicas: 15
      availableReplicas: 16
      upToDateReplicas: 17
      conditions: *conditions
      deprecated:
        v1beta1:
          {
            conditions: *legacyConditions,
            readyReplicas: 12,
            availableReplicas: 13,
            unavailableReplicas: 14,
            updatedReplicas: 18,
          }

MachineDrainRule:
  v1beta1: &drainRule
    spec:
      drain: { behavior: Drain, order: 7 }
      machines:
        - selector: *selector
          clusterSelector:
            {
              matchLabels: { stage: cluster-stage },
              matchExpressions: [{ key: cluster-key, operator: NotIn, values: [cluster-value] }],
            }
      pods:
        - selector:
            { matchLabels: { app: pod-app }, matchExpressions: [{ key: pod-key, operator: In, values: [pod-value] }] }
          namespaceSelector:
            {
              matchLabels: { team: namespace-team },
              matchExpressions: [{ key: namespace-key, operator: NotIn, values: [namespace-value] }],
            }
  v1beta2: *drainRule

MachineHealthCheck:
  v1beta1:
    spec:
      clusterName: cluster
      selector: *selector
      nodeStartupTimeout: 10m0s
      unhealthyConditions: [{ type: DiskPressure, status: Unknown, timeout: 5m0s }]
      unhealthyMachineConditions: [{ type: NodeHealthy, status: "False", timeout: 40s }]
      maxUnhealthy: 40%
      unhealthyRange: "[3-5]"
      remediationTemplate:
        {
          apiVersion: infra.example/v1alpha1,
          kind: AcmeRemediationTemplate,
          name: reboot,
          namespace: home,
          uid (lost): reboot-uid,
          resourceVersion (lost): reboot-revision,
          fieldPath (lost): reboot-field,
        }
    status:
      observedGeneration: 2
      expectedMachines: 11
      currentHealthy: 12
      remediationsAllowed: 13
      targets: [machine-a]
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions }
  v1beta2:
    spec:
      clusterName: cluster
      selector: *selector
      checks:
        nodeStartupTimeoutSeconds: 600
        unhealthyNodeConditions: [{ type: DiskPressure, status: Unknown, timeoutSeconds: 300 }]
        unhealthyMachineConditions: [{ type: NodeHealthy, status: "False", timeoutSeconds: 40 }]
      remediation:
        triggerIf: { unhealthyLessThanOrEqualTo: 40%, unhealthyInRange: "[3-5]" }
        templateRef: { apiVersion: infra.example/v1alpha1, kind: AcmeRemediationTemplate, name: reboot }
    status:
      observedGeneration: 2
      expectedMachines: 11
      currentHealthy: 12
      remediationsAllowed: 13
      targets: [machine-a]
      conditions: *conditions
      deprecated: { v1beta1: { conditions: *legacyConditions } }
