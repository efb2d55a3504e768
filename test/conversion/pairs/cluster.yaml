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
  - &availabilityGates [{ conditionType: ClusterGate, polarity: Negative }]
  - &planeMetadata { labels: { label: plane-label }, annotations: { note: plane-note } }
  - &plane
    readinessGates: [{ conditionType: PlaneGate, polarity: Positive }]
    taints: [{ key: plane-key, value: plane-value, effect: NoSchedule, propagation: Always }]
  - &oldPlaneTimeouts { nodeDrainTimeout: 1m1s, nodeVolumeDetachTimeout: 1m2s, nodeDeletionTimeout: 1m3s }
  - &planeDeletion { nodeDrainTimeoutSeconds: 61, nodeVolumeDetachTimeoutSeconds: 62, nodeDeletionTimeoutSeconds: 63 }
  - &planeRemedy { apiVersion: plane-remedy.example/v1, kind: PlaneRemediationTemplate, name: plane-remedy }
  - &oldPlaneCheck
    nodeStartupTimeout: 1m4s
    unhealthyConditions: [{ type: PlaneNodeBad, status: "True", timeout: 1m5s }]
    unhealthyMachineConditions: [{ type: PlaneMachineGood, status: "False", timeout: 1m6s }]
    maxUnhealthy: 10%
    unhealthyRange: "[1-2]"
    remediationTemplate:
      {
        <<: *planeRemedy,
        namespace: home,
        uid (lost): plane-remedy-uid,
        resourceVersion (lost): plane-remedy-revision,
        fieldPath (lost): plane-remedy-field,
      }
  - &newPlaneCheck
    checks:
      nodeStartupTimeoutSeconds: 64
      unhealthyNodeConditions: [{ type: PlaneNodeBad, status: "True", timeoutSeconds: 65 }]
      unhealthyMachineConditions: [{ type: PlaneMachineGood, status: "False", timeoutSeconds: 66 }]
    remediation:
      triggerIf: { unhealthyLessThanOrEqualTo: 10%, unhealthyInRange: "[1-2]" }
      templateRef: *planeRemedy
  - &workerMetadata { labels: { label: worker-label }, annotations: { note: worker-note } }
  - &worker
    class: worker-class
    failureDomain: worker-zone
    minReadySeconds: 31
    readinessGates: [{ conditionType: WorkerGate, polarity: Negative }]
    taints: [{ key: worker-key, value: worker-value, effect: NoExecute, propagation: OnInitialization }]
  - &oldWorker
    <<: *worker
    nodeDrainTimeout: 2m1s
    nodeVolumeDetachTimeout: 2m2s
    nodeDeletionTimeout: 2m3s
    strategy:
      type: RollingUpdate
      rollingUpdate: { maxSurge: 4, maxUnavailable: 5%, deletePolicy: Newest }
      remediation: { maxInFlight: 6 }
  - &newWorker
    <<: *worker
    metadata: *workerMetadata
    deletion:
      {
        order: Newest,
        nodeDrainTimeoutSeconds: 121,
        nodeVolumeDetachTimeoutSeconds: 122,
        nodeDeletionTimeoutSeconds: 123,
      }
  - &workerStrategy { type: RollingUpdate, rollingUpdate: { maxSurge: 4, maxUnavailable: 5% } }
  - &workerRemedy { apiVersion: worker-remedy.example/v1, kind: WorkerRemediationTemplate, name: worker-remedy }
  - &oldWorkerCheck
    nodeStartupTimeout: 2m4s
    unhealthyConditions: [{ type: WorkerNodeGood, status: Unknown, timeout: 2m5s }]
    unhealthyMachineConditions: [{ type: WorkerMachineBad, status: "True", timeout: 2m6s }]
    maxUnhealthy: 20%
    unhealthyRange: "[3-4]"
    remediationTemplate:
      {
        <<: *workerRemedy,
        namespace: home,
        uid (lost): worker-remedy-uid,
        resourceVersion (lost): worker-remedy-revision,
        fieldPath (lost): worker-remedy-field,
      }
  - &newWorkerCheck
    checks:
      nodeStartupTimeoutSeconds: 124
      unhealthyNodeConditions: [{ type: WorkerNodeGood, status: Unknown, timeoutSeconds: 125 }]
      unhealthyMachineConditions: [{ type: WorkerMachineBad, status: "True", timeoutSeconds: 126 }]
    remediation:
      maxInFlight: 6
      triggerIf: { unhealthyLessThanOrEqualTo: 20%, unhealthyInRange: "[3-4]" }
      templateRef: *workerRemedy
  - &poolMetadata { labels: { label: pool-label }, annotations: { note: pool-note } }
  - &pool
    class: pool-class
    failureDomains: [pool-zone]
    minReadySeconds: 32
    taints: [{ key: pool-key, value: pool-value, effect: PreferNoSchedule, propagation: Always }]
  - &oldPool { <<: *pool, nodeDrainTimeout: 3m1s, nodeVolumeDetachTimeout: 3m2s, nodeDeletionTimeout: 3m3s }
  - &newPool
    <<: *pool
    metadata: *poolMetadata
    deletion: { nodeDrainTimeoutSeconds: 181, nodeVolumeDetachTimeoutSeconds: 182, nodeDeletionTimeoutSeconds: 183 }

  - &clusterSpec
    paused: true
    availabilityGates: *availabilityGates
    controlPlaneEndpoint: { host: api.example, port: 443 }
    clusterNetwork:
      {
        apiServerPort: 6443,
        serviceDomain: cluster.local,
        pods: { cidrBlocks: [10.1.0.0/16] },
        services: { cidrBlocks: [10.2.0.0/16] },
      }
  - &planeStatus {
      desiredReplicas: 11,
      replicas: 12,
      readyReplicas: 13,
      availableReplicas: 14,
      upToDateReplicas: 15,
      versions: [{ version: v1.32.1, replicas: 16 }],
      upgradePlan: [{ version: v1.33.1 }],
    }
  - &workersStatus {
      desiredReplicas: 21,
      replicas: 22,
      readyReplicas: 23,
      availableReplicas: 24,
      upToDateReplicas: 25,
      versions: [{ version: v1.32.2, replicas: 26 }],
      upgradePlan: [{ version: v1.33.2 }],
    }

  - &infra { apiVersion: infra.example/v1, kind: AcmeClusterTemplate, name: infra }
  - &planeTemplate { apiVersion: plane.example/v1, kind: AcmeControlPlaneTemplate, name: plane }
  - &planeInfra { apiVersion: plane-infra.example/v1, kind: PlaneMachineTemplate, name: plane-infra }
  - &workerConfig { apiVersion: worker-config.example/v1, kind: WorkerConfigTemplate, name: worker-config }
  - &workerInfra { apiVersion: worker-infra.example/v1, kind: WorkerMachineTemplate, name: worker-infra }
  - &poolConfig { apiVersion: pool-config.example/v1, kind: PoolConfigTemplate, name: pool-config }
  - &poolInfra { apiVersion: pool-infra.example/v1, kind: AcmeMachinePoolTemplate, name: pool-infra }
  - &classSpec
    availabilityGates: *availabilityGates
    kubernetesVersions: [v1.33.0, v1.34.0]
    upgrade: { external: { generateUpgradePlanExtension: plan-extension } }
  - &patch
    name: patch
    description: patch description
    enabledIf: "{{ .enabled }}"
    definitions:
      - selector:
          apiVersion: selected.example/v1
          kind: SelectedTemplate
          matchResources:
            {
              controlPlane: true,
              infrastructureCluster: false,
              machineDeploymentClass: { names: [selected-workers] },
              machinePoolClass: { names: [selected-pools] },
            }
        jsonPatches:
          [
            {
              op: add,
              path: /spec/template/spec/size,
              value: patch-value,
              valueFrom: { variable: patch-variable, template: "{{ .size }}" },
            },
          ]
  - &external { discoverVariablesExtension: discover-extension, settings: { mode: extension-mode } }
  - &declaredSchema
    openAPIV3Schema:
      type: string
      description: declared description
      format: declared-format
      pattern: ^declared
      default: declared-default
      example: declared-example
      enum: [declared-choice]
      required: [declared-required]
      minimum: 701
      maximum: 702
      minLength: 703
      maxLength: 704
      minItems: 705
      maxItems: 706
      minProperties: 707
      maxProperties: 708
      exclusiveMinimum: true
      exclusiveMaximum: true
      uniqueItems: true
      properties: { declared: { description: declared property } }
      additionalProperties: { description: declared value }
      items: { description: declared item }
      allOf: [{ description: declared all }]
      anyOf: [{ description: declared any }]
      oneOf: [{ description: declared one }]
      not: { description: declared not }
      x-kubernetes-int-or-string: true
      x-kubernetes-preserve-unknown-fields: true
      x-kubernetes-validations:
        [
          {
            rule: self.declared,
            message: declared message,
            messageExpression: self.declaredMessage,
            fieldPath: .declared,
            reason: FieldValueInvalid,
          },
        ]
      x-metadata: { labels: { label: declared-schema-label }, annotations: { note: declared-schema-note } }
  - &declaredMetadata { labels: { label: declared-label }, annotations: { note: declared-note } }
  - &foundSchema
    openAPIV3Schema:
      type: object
      description: found description
      format: found-format
      pattern: ^found
      default: found-default
      example: found-example
      enum: [found-choice]
      required: [found-required]
      minimum: 801
      maximum: 802
      minLength: 803
      maxLength: 804
      minItems: 805
      maxItems: 806
      minProperties: 807
      maxProperties: 808
      exclusiveMinimum: true
      exclusiveMaximum: true
      uniqueItems: true
      properties: { found: { description: found property } }
      additionalProperties: { description: found value }
      items: { description: found item }
      allOf: [{ description: found all }]
      anyOf: [{ description: found any }]
      oneOf: [{ description: found one }]
      not: { description: found not }
      x-kubernetes-int-or-string: true
      x-kubernetes-preserve-unknown-fields: true
      x-kubernetes-validations:
        [
          {
            rule: self.found,
            message: found message,
            messageExpression: self.foundMessage,
            fieldPath: .found,
            reason: FieldValueForbidden,
          },
        ]
      x-metadata: { labels: { label: found-schema-label }, annotations: { note: found-schema-note } }
  - &foundMetadata { labels: { label: found-label }, annotations: { note: found-note } }

Cluster:
  v1beta1:
    spec:
      <<: *clusterSpec
      controlPlaneRef:
        {
          apiVersion: plane.example/v1alpha7,
          kind: AcmeControlPlane,
          name: plane,
          namespace: home,
          uid (lost): plane-uid,
          resourceVersion (lost): plane-revision,
          fieldPath (lost): plane-field,
        }
      infrastructureRef:
        {
          apiVersion: infra.example/v1alpha7,
          kind: AcmeCluster,
          name: infra,
          namespace: home,
          uid (lost): infra-uid,
          resourceVersion (lost): infra-revision,
          fieldPath (lost): infra-field,
        }
      topology:
        class: class
        classNamespace: class-namespace
        version: v1.34.1
        rolloutAfter (lost): "2026-03-01T00:00:00Z"
        variables: [{ name: size, value: cluster-size, definitionFrom (lost): cluster-source }]
        controlPlane:
          <<: [*plane, *oldPlaneTimeouts]
          metadata: *planeMetadata
          replicas: 3
          rollout: { after: "2026-03-02T00:00:00Z" }
          machineHealthCheck: { <<: *oldPlaneCheck, enable: true }
          variables: { overrides: [{ name: planeSize, value: plane-size, definitionFrom (lost): plane-source }] }
        workers:
          machineDeployments:
            - <<: *oldWorker
              name: worker
              metadata: *workerMetadata
              replicas: 7
              rollout: { after: "2026-03-03T00:00:00Z" }
              machineHealthCheck: { <<: *oldWorkerCheck, enable: false }
              variables: { overrides: [{ name: workerSize, value: worker-size, definitionFrom (lost): worker-source }] }
          machinePools:
            - <<: *oldPool
              name: pool
              metadata: *poolMetadata
              replicas: 8
              variables: { overrides: [{ name: poolSize, value: pool-size, definitionFrom (lost): pool-source }] }
    status:
      phase: Provisioning
      observedGeneration: 2
      infrastructureReady: true
      controlPlaneReady: false
      failureDomains: { zone: { controlPlane: true, attributes: { rack: zone-rack } } }
      failureReason: FailureReason
      failureMessage: failure message
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions, controlPlane: *planeStatus, workers: *workersStatus }
  annotation:
    status: { initialization: { controlPlaneInitialized: false } }
  v1beta2:
    spec:
      <<: *clusterSpec
      controlPlaneRef: { apiGroup: plane.example, kind: AcmeControlPlane, name: plane }
      infrastructureRef: { apiGroup: infra.example, kind: AcmeCluster, name: infra }
      topology:
        classRef: { name: class, namespace: class-namespace }
        version: v1.34.1
        variables: [{ name: size, value: cluster-size }]
        controlPlane:
          <<: *plane
          metadata: *planeMetadata
          replicas: 3
          rollout: { after: "2026-03-02T00:00:00Z" }
          deletion: *planeDeletion
          healthCheck: { <<: *newPlaneCheck, enabled: true }
          variables: { overrides: [{ name: planeSize, value: plane-size }] }
        workers:
          machineDeployments:
            - <<: *newWorker
              name: worker
              replicas: 7
              rollout: { after: "2026-03-03T00:00:00Z", strategy: *workerStrategy }
              healthCheck: { <<: *newWorkerCheck, enabled: false }
              variables: { overrides: [{ name: workerSize, value: worker-size }] }
          machinePools:
            - <<: *newPool
              name: pool
              replicas: 8
              variables: { overrides: [{ name: poolSize, value: pool-size }] }
    status:
      phase: Provisioning
      observedGeneration: 2
      initialization: { infrastructureProvisioned: true, controlPlaneInitialized: false }
      failureDomains: [{ name: zone, controlPlane: true, attributes: { rack: zone-rack } }]
      conditions: *conditions
      controlPlane: *planeStatus
      workers: *workersStatus
      deprecated:
        v1beta1: { conditions: *legacyConditions, failureReason: FailureReason, failureMessage: failure message }

ClusterClass:
  v1beta1:
    spec:
      <<: *classSpec
      infrastructure:
        ref:
          {
            <<: *infra,
            namespace: home,
            uid (lost): infra-uid,
            resourceVersion (lost): infra-revision,
            fieldPath (lost): infra-field,
          }
      infrastructureNamingStrategy: { template: "infra-{{ .random }}" }
      controlPlane:
        <<: [*plane, *oldPlaneTimeouts]
        metadata: *planeMetadata
        ref:
          {
            <<: *planeTemplate,
            namespace: home,
            uid (lost): plane-uid,
            resourceVersion (lost): plane-revision,
            fieldPath (lost): plane-field,
          }
        machineInfrastructure:
          ref:
            {
              <<: *planeInfra,
              namespace: home,
              uid (lost): plane-infra-uid,
              resourceVersion (lost): plane-infra-revision,
              fieldPath (lost): plane-infra-field,
            }
        machineHealthCheck: *oldPlaneCheck
        namingStrategy: { template: "plane-{{ .random }}" }
      workers:
        machineDeployments:
          - <<: *oldWorker
            machineHealthCheck: *oldWorkerCheck
            namingStrategy: { template: "worker-{{ .random }}" }
            template:
              metadata: *workerMetadata
              bootstrap:
                ref:
                  {
                    <<: *workerConfig,
                    namespace: home,
                    uid (lost): worker-config-uid,
                    resourceVersion (lost): worker-config-revision,
                    fieldPath (lost): worker-config-field,
                  }
              infrastructure:
                ref:
                  {
                    <<: *workerInfra,
                    namespace: home,
                    uid (lost): worker-infra-uid,
                    resourceVersion (lost): worker-infra-revision,
                    fieldPath (lost): worker-infra-field,
                  }
        machinePools:
          - <<: *oldPool
            namingStrategy: { template: "pool-{{ .random }}" }
            template:
              metadata: *poolMetadata
              bootstrap:
                ref:
                  {
                    <<: *poolConfig,
                    namespace: home,
                    uid (lost): pool-config-uid,
                    resourceVersion (lost): pool-config-revision,
                    fieldPath (lost): pool-config-field,
                  }
              infrastructure:
                ref:
                  {
                    <<: *poolInfra,
                    namespace: home,
                    uid (lost): pool-infra-uid,
                    resourceVersion (lost): pool-infra-revision,
                    fieldPath (lost): pool-infra-field,
                  }
      variables: [{ name: declared, required: true, metadata: *declaredMetadata, schema: *declaredSchema }]
      patches:
        - <<: *patch
          external: { <<: *external, generateExtension: generate-extension, validateExtension: validate-extension }
    status:
      observedGeneration: 2
      variables:
        - name: found
          definitionsConflict: true
          definitions: [{ from: inline, required: false, metadata: *foundMetadata, schema: *foundSchema }]
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions }
  annotation:
    spec:
      { patches: [{ name: patch, definitions: [{ selector: { matchResources: { infrastructureCluster: false } } }] }] }
  v1beta2:
    spec:
      <<: *classSpec
      infrastructure: { templateRef: *infra, naming: { template: "infra-{{ .random }}" } }
      controlPlane:
        <<: *plane
        metadata: *planeMetadata
        templateRef: *planeTemplate
        machineInfrastructure: { templateRef: *planeInfra }
        deletion: *planeDeletion
        healthCheck: *newPlaneCheck
        naming: { template: "plane-{{ .random }}" }
      workers:
        machineDeployments:
          - <<: *newWorker
            rollout: { strategy: *workerStrategy }
            healthCheck: *newWorkerCheck
            naming: { template: "worker-{{ .random }}" }
            bootstrap: { templateRef: *workerConfig }
            infrastructure: { templateRef: *workerInfra }
        machinePools:
          - <<: *newPool
            naming: { template: "pool-{{ .random }}" }
            bootstrap: { templateRef: *poolConfig }
            infrastructure: { templateRef: *poolInfra }
      variables:
        [{ name: declared, required: true, deprecatedV1Beta1Metadata: *declaredMetadata, schema: *declaredSchema }]
      patches:
        - <<: *patch
          external:
            {
              <<: *external,
              generatePatchesExtension: generate-extension,
              validateTopologyExtension: validate-extension,
            }
    status:
      observedGeneration: 2
      variables:
        - name: found
          definitionsConflict: true
          definitions:
            [{ from: inline, required: false, deprecatedV1Beta1Metadata: *foundMetadata, schema: *foundSchema }]
      conditions: *conditions
      deprecated: { v1beta1: { conditions: *legacyConditions } }
