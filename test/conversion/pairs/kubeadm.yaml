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
  - &apiEnvs
    - name: API_NAME
      value: api-value
      valueFrom:
        configMapKeyRef: { name: api-map, key: api-map-key, optional: true }
        secretKeyRef: { name: api-secret, key: api-secret-key, optional: false }
        fieldRef: { apiVersion: api/v1, fieldPath: api.field }
        fileKeyRef: { volumeName: api-file-volume, path: api.env, key: api-file-key, optional: true }
        resourceFieldRef: { containerName: api-container, resource: api.cpu, divisor: 1m }
  - &managerEnvs
    - name: MANAGER_NAME
      value: manager-value
      valueFrom:
        configMapKeyRef: { name: manager-map, key: manager-map-key, optional: true }
        secretKeyRef: { name: manager-secret, key: manager-secret-key, optional: false }
        fieldRef: { apiVersion: manager/v1, fieldPath: manager.field }
        fileKeyRef: { volumeName: manager-file-volume, path: manager.env, key: manager-file-key, optional: true }
        resourceFieldRef: { containerName: manager-container, resource: manager.cpu, divisor: 2m }
  - &schedulerEnvs
    - name: SCHEDULER_NAME
      value: scheduler-value
      valueFrom:
        configMapKeyRef: { name: scheduler-map, key: scheduler-map-key, optional: true }
        secretKeyRef: { name: scheduler-secret, key: scheduler-secret-key, optional: false }
        fieldRef: { apiVersion: scheduler/v1, fieldPath: scheduler.field }
        fileKeyRef: { volumeName: scheduler-file-volume, path: scheduler.env, key: scheduler-file-key, optional: true }
        resourceFieldRef: { containerName: scheduler-container, resource: scheduler.cpu, divisor: 3m }
  - &etcdEnvs
    - name: ETCD_NAME
      value: etcd-value
      valueFrom:
        configMapKeyRef: { name: etcd-map, key: etcd-map-key, optional: true }
        secretKeyRef: { name: etcd-secret, key: etcd-secret-key, optional: false }
        fieldRef: { apiVersion: etcd/v1, fieldPath: etcd.field }
        fileKeyRef: { volumeName: etcd-file-volume, path: etcd.env, key: etcd-file-key, optional: true }
        resourceFieldRef: { containerName: etcd-container, resource: etcd.cpu, divisor: 4m }
  - &apiServer
    certSANs: [api.example]
    extraEnvs: *apiEnvs
    extraVolumes: [{ name: api-volume, hostPath: /api/host, mountPath: /api/mount, pathType: File, readOnly: true }]
  - &manager
    extraEnvs: *managerEnvs
    extraVolumes:
      [
        {
          name: manager-volume,
          hostPath: /manager/host,
          mountPath: /manager/mount,
          pathType: Directory,
          readOnly: true,
        },
      ]
  - &scheduler
    extraEnvs: *schedulerEnvs
    extraVolumes:
      [
        {
          name: scheduler-volume,
          hostPath: /scheduler/host,
          mountPath: /scheduler/mount,
          pathType: Socket,
          readOnly: true,
        },
      ]
  - &localEtcd
    dataDir: /etcd/data
    imageRepository: etcd-repository
    imageTag: etcd-tag
    peerCertSANs: [peer.example]
    serverCertSANs: [server.example]
    extraEnvs: *etcdEnvs
  - &externalEtcd { endpoints: ["https://etcd.example"], caFile: /etcd/ca, certFile: /etcd/cert, keyFile: /etcd/key }
  - &cluster
    caCertificateValidityPeriodDays: 3650
    certificateValidityPeriodDays: 365
    certificatesDir: /certificates
    controlPlaneEndpoint: endpoint.example:6443
    dns: { imageRepository: dns-repository, imageTag: dns-tag }
    encryptionAlgorithm: ECDSA-P256
    featureGates: { Gate: true }
    imageRepository: cluster-repository
  - &token {
      token: abcdef.0123456789abcdef,
      description: token description,
      expires: "2026-02-01T00:00:00Z",
      groups: [token-group],
      usages: [signing],
    }
  - &initNode
    name: init-node
    criSocket: /init.sock
    ignorePreflightErrors: [init-error]
    imagePullPolicy: Always
    imagePullSerial: true
    taints: [{ key: init-key, value: init-value, effect: NoSchedule, timeAdded: "2026-02-02T00:00:00Z" }]
  - &init
    localAPIEndpoint: { advertiseAddress: 10.0.0.1, bindPort: 6441 }
    patches: { directory: /init/patches }
    skipPhases: [init-phase]
  - &joinNode
    name: join-node
    criSocket: /join.sock
    ignorePreflightErrors: [join-error]
    imagePullPolicy: Never
    imagePullSerial: false
    taints: [{ key: join-key, value: join-value, effect: NoExecute, timeAdded: "2026-02-03T00:00:00Z" }]
  - &join
    caCertPath: /join/ca
    controlPlane: { localAPIEndpoint: { advertiseAddress: 10.0.0.2, bindPort: 6442 } }
    patches: { directory: /join/patches }
    skipPhases: [join-phase]
  - &discovery
    tlsBootstrapToken: tls-token
    bootstrapToken:
      {
        token: discovery-token,
        apiServerEndpoint: "discovery.example:6443",
        caCertHashes: ["sha256:0a1b"],
        unsafeSkipCAVerification: true,
      }
    file:
      kubeConfigPath: /kubeconfig
      kubeConfig:
        cluster:
          {
            server: "https://server.example",
            tlsServerName: tls.example,
            proxyURL: "https://proxy.example",
            certificateAuthorityData: Y2E=,
            insecureSkipTLSVerify: true,
          }
        user:
          authProvider: { name: oidc, config: { issuer: issuer.example } }
          exec:
            {
              apiVersion: exec.example/v1,
              command: login,
              args: [--quiet],
              env: [{ name: EXEC_NAME, value: exec-value }],
              provideClusterInfo: true,
            }
  - &host
    format: ignition
    verbosity: 5
    bootCommands: [boot command]
    preKubeadmCommands: [command before]
    postKubeadmCommands: [command after]
    mounts: [[/dev/mounted, /mnt]]
    ntp: { enabled: true, servers: [time.example] }
    ignition: { containerLinuxConfig: { additionalConfig: more config, strict: true } }
    files:
      - {
          path: /file,
          owner: "root:root",
          permissions: "0640",
          encoding: gzip,
          append: true,
          content: file content,
          contentFormat: Template,
          contentFrom: { secret: { name: file-secret, key: file-key } },
        }
    users:
      - name: user
        gecos: user description
        groups: wheel
        primaryGroup: staff
        homeDir: /home/user
        shell: /bin/sh
        sudo: ALL=(ALL) ALL
        inactive: true
        lockPassword: false
        passwd: password-hash
        passwdFrom: { secret: { name: password-secret, key: password-key } }
        sshAuthorizedKeys: [ssh-key]
  - &filesystems [
      {
        device: /dev/formatted,
        filesystem: ext4,
        label: data,
        partition: auto,
        replaceFS: ntfs,
        overwrite: true,
        extraOpts: [-F],
      },
    ]
  - &wholeDisk { device: /dev/whole, layout: true, overwrite: false, tableType: mbr }
  - &splitDisk { device: /dev/split, diskLayout: [{ partitionType: Linux, percentage: 80 }] }
  - &initTimeouts
    controlPlaneComponentHealthCheckSeconds: 241
    discoverySeconds: 101
    etcdAPICallSeconds: 102
    kubeletHealthCheckSeconds: 103
    kubernetesAPICallSeconds: 104
    tlsBootstrapSeconds: 105
  - &keptJoinTimeouts
    controlPlaneComponentHealthCheckSeconds: 242
    discoverySeconds: 111
    etcdAPICallSeconds: 112
    kubeletHealthCheckSeconds: 113
    kubernetesAPICallSeconds: 114
  - &kept
    initConfiguration: { timeouts: *initTimeouts }
    joinConfiguration: { timeouts: *keptJoinTimeouts }
  - &oldConfig
    <<: *host
    useExperimentalRetryJoin (lost): true
    diskSetup: { filesystems: *filesystems, partitions: [*wholeDisk, { <<: *splitDisk, layout: false }] }
    clusterConfiguration:
      <<: *cluster
      apiVersion (lost): cluster.example/v1
      kind (lost): ClusterConfiguration
      clusterName (lost): cluster
      kubernetesVersion (lost): v1.30.1
      networking (lost): { dnsDomain: cluster.local, podSubnet: 10.1.0.0/16, serviceSubnet: 10.2.0.0/16 }
      apiServer: { <<: *apiServer, extraArgs: { api-a: api-first, api-b: api-second }, timeoutForControlPlane: 4m1s }
      controllerManager: { <<: *manager, extraArgs: { manager-a: manager-first } }
      scheduler: { <<: *scheduler, extraArgs: { scheduler-a: scheduler-first } }
      etcd: { external: *externalEtcd, local: { <<: *localEtcd, extraArgs: { etcd-a: etcd-first } } }
    initConfiguration:
      <<: *init
      apiVersion (lost): init.example/v1
      kind (lost): InitConfiguration
      bootstrapTokens: [{ <<: *token, ttl: 15m0s }]
      nodeRegistration: { <<: *initNode, kubeletExtraArgs: { init-a: init-first } }
    joinConfiguration:
      <<: *join
      apiVersion (lost): join.example/v1
      kind (lost): JoinConfiguration
      discovery: { <<: *discovery, timeout: 1m55s }
      nodeRegistration: { <<: *joinNode, kubeletExtraArgs: { join-a: join-first } }
  - &newConfig
    <<: *host
    diskSetup: { filesystems: *filesystems, partitions: [*wholeDisk, *splitDisk] }
    clusterConfiguration:
      <<: *cluster
      apiServer: { <<: *apiServer, extraArgs: [{ name: api-a, value: api-first }, { name: api-b, value: api-second }] }
      controllerManager: { <<: *manager, extraArgs: [{ name: manager-a, value: manager-first }] }
      scheduler: { <<: *scheduler, extraArgs: [{ name: scheduler-a, value: scheduler-first }] }
      etcd: { external: *externalEtcd, local: { <<: *localEtcd, extraArgs: [{ name: etcd-a, value: etcd-first }] } }
    initConfiguration:
      <<: *init
      bootstrapTokens: [{ <<: *token, ttlSeconds: 900 }]
      nodeRegistration: { <<: *initNode, kubeletExtraArgs: [{ name: init-a, value: init-first }] }
      timeouts: *initTimeouts
    joinConfiguration:
      <<: *join
      discovery: *discovery
      nodeRegistration: { <<: *joinNode, kubeletExtraArgs: [{ name: join-a, value: join-first }] }
      timeouts: { <<: *keptJoinTimeouts, tlsBootstrapSeconds: 115 }
  - &machineMetadata { labels: { label: machine-label }, annotations: { note: machine-note } }
  - &taints [{ key: taint-key, value: taint-value, effect: PreferNoSchedule, propagation: OnInitialization }]
  - &gates [{ conditionType: GateOpen, polarity: Negative }]
  - &oldMachine {
      metadata: *machineMetadata,
      taints: *taints,
      nodeDrainTimeout: 1m1s,
      nodeVolumeDetachTimeout: 1m2s,
      nodeDeletionTimeout: 1m3s,
    }
  - &newMachineSpec
    taints: *taints
    deletion: { nodeDrainTimeoutSeconds: 61, nodeVolumeDetachTimeoutSeconds: 62, nodeDeletionTimeoutSeconds: 63 }
  - &oldControlPlane
    kubeadmConfigSpec: *oldConfig
    machineNamingStrategy: { template: "machine-{{ .random }}" }
    remediationStrategy: { maxRetry: 7, minHealthyPeriod: 2h0m0s, retryPeriod: 2m0s }
    rolloutAfter: "2026-03-01T00:00:00Z"
    rolloutBefore: { certificatesExpiryDays: 21 }
    rolloutStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1 } }
  - &newControlPlane
    kubeadmConfigSpec: *newConfig
    machineNaming: { template: "machine-{{ .random }}" }
    remediation: { maxRetry: 7, minHealthyPeriodSeconds: 7200, retryPeriodSeconds: 120 }
    rollout:
      after: "2026-03-01T00:00:00Z"
      before: { certificatesExpiryDays: 21 }
      strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1 } }
  - &controlPlaneStatus {
      observedGeneration: 2,
      replicas: 11,
      selector: role=control-plane,
      version: v1.33.1,
      versions: [{ version: v1.33.2, replicas: 19 }],
    }

KubeadmConfig:
  v1beta1:
    spec: *oldConfig
    status:
      observedGeneration: 2
      dataSecretName: join-secret
      ready: true
      failureReason: FailureReason
      failureMessage: failure message
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions }
  annotation: { spec: *kept }
  v1beta2:
    spec: *newConfig
    status:
      observedGeneration: 2
      dataSecretName: join-secret
      initialization: { dataSecretCreated: true }
      conditions: *conditions
      deprecated:
        v1beta1: { conditions: *legacyConditions, failureReason: FailureReason, failureMessage: failure message }

KubeadmConfigTemplate:
  v1beta1: { spec: { template: { metadata: *templateMetadata, spec: *oldConfig } } }
  annotation: { spec: { template: { spec: *kept } } }
  v1beta2: { spec: { template: { metadata: *templateMetadata, spec: *newConfig } } }

KubeadmControlPlane:
  v1beta1:
    spec:
      <<: *oldControlPlane
      replicas: 3
      version: v1.34.1
      machineTemplate:
        <<: *oldMachine
        readinessGates: *gates
        infrastructureRef:
          {
            apiVersion: infra.example/v1alpha7,
            kind: AcmeMachineTemplate,
            name: infra,
            namespace: home,
            uid (lost): infra-uid,
            resourceVersion (lost): infra-revision,
            fieldPath (lost): infra-field,
          }
    status:
      <<: *controlPlaneStatus
      initialized: false
      ready: true
      readyReplicas: 12
      updatedReplicas: 13
      unavailableReplicas: 14
      lastRemediation: { machine: remediated, retryCount: 4, timestamp: "2026-03-02T00:00:00Z" }
      failureReason: FailureReason
      failureMessage: failure message
      conditions: *legacyConditions
      v1beta2: { conditions: *conditions, readyReplicas: 15, availableReplicas: 16, upToDateReplicas: 17 }
  annotation:
    spec: { kubeadmConfigSpec: *kept }
    status: { initialization: { controlPlaneInitialized: false } }
  v1beta2:
    spec:
      <<: *newControlPlane
      replicas: 3
      version: v1.34.1
      machineTemplate:
        metadata: *machineMetadata
        spec:
          <<: *newMachineSpec
          readinessGates: *gates
          infrastructureRef: { apiGroup: infra.example, kind: AcmeMachineTemplate, name: infra }
    status:
      <<: *controlPlaneStatus
      initialization: { controlPlaneInitialized: false }
      readyReplicas: 15
      availableReplicas: 16
      upToDateReplicas: 17
      lastRemediation: { machine: remediated, retryCount: 4, time: "2026-03-02T00:00:00Z" }
      conditions: *conditions
      deprecated:
        v1beta1:
          conditions: *legacyConditions
          readyReplicas: 12
          updatedReplicas: 13
          unavailableReplicas: 14
          failureReason: FailureReason
          failureMessage: failure message

KubeadmControlPlaneTemplate:
  v1beta1:
    spec:
      template:
        metadata: *templateMetadata
        spec: { <<: *oldControlPlane, machineTemplate: *oldMachine }
  annotation: { spec: { template: { spec: { kubeadmConfigSpec: *kept } } } }
  v1beta2:
    spec:
      template:
        metadata: *templateMetadata
        spec: { <<: *newControlPlane, machineTemplate: { metadata: *machineMetadata, spec: *newMachineSpec } }
