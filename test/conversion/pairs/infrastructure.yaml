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
  - &oldConditions { conditions: *legacyConditions, v1beta2: { conditions: *conditions } }
  - &newConditions { conditions: *conditions, deprecated: { v1beta1: { conditions: *legacyConditions } } }
  - &endpoint { host: 172.18.0.2, port: 6443 }
  - &loadBalancer {
      imageRepository: balancer-repository,
      imageTag: balancer-tag,
      customHAProxyConfigTemplateRef: { name: haproxy },
    }
  - &oldDomains { wanted-zone: { controlPlane: true, attributes: { rack: wanted-rack } } }
  - &newDomains [{ name: wanted-zone, controlPlane: true, attributes: { rack: wanted-rack } }]
  - &oldDockerCluster { controlPlaneEndpoint: *endpoint, loadBalancer: *loadBalancer, failureDomains: *oldDomains }
  - &newDockerCluster { controlPlaneEndpoint: *endpoint, loadBalancer: *loadBalancer, failureDomains: *newDomains }
  - &oldDevCluster
    controlPlaneEndpoint: *endpoint
    backend: { docker: { loadBalancer: *loadBalancer, failureDomains: *oldDomains }, inMemory: {} }
  - &newDevCluster
    controlPlaneEndpoint: *endpoint
    backend: { docker: { loadBalancer: *loadBalancer, failureDomains: *newDomains }, inMemory: {} }
  - &oldClusterStatus
    <<: *oldConditions
    ready: true
    failureDomains: { actual-zone: { controlPlane: false, attributes: { rack: actual-rack } } }
  - &newClusterStatus
    <<: *newConditions
    initialization: { provisioned: true }
    failureDomains: [{ name: actual-zone, controlPlane: false, attributes: { rack: actual-rack } }]
  - &container
    customImage: node-image
    preLoadImages: [preloaded-image]
    extraMounts: [{ containerPath: /inside, hostPath: /outside, readOnly: true }]
  - &dockerMachine { <<: *container, providerID: "docker:////machine", bootstrapTimeout: 3m0s }
  - &devMachine
    providerID: docker:////machine
    backend:
      docker: { <<: *container, bootstrapTimeout: 3m0s }
      inMemory:
        vm: { provisioning: { startupDuration: 1s, startupJitter: "0.1" } }
        node: { provisioning: { startupDuration: 2s, startupJitter: "0.2" } }
        apiServer: { provisioning: { startupDuration: 3s, startupJitter: "0.3" } }
        etcd: { provisioning: { startupDuration: 4s, startupJitter: "0.4" } }
  - &addresses [{ type: ExternalIP, address: 172.18.0.3 }]
  - &capacity { status: { capacity: { cpu: 4, memory: 8Gi } } }
  - &poolIDs { providerID: "docker:////pool", providerIDList: ["docker:////listed"] }
  - &dockerPool { <<: *poolIDs, template: *container }
  - &devPool { <<: *poolIDs, backend: { docker: *container } }
  - &poolStatus { ready: true, replicas: 3, observedGeneration: 2, infrastructureMachineKind: AcmeMachine }
  - &instance {
      instanceName: instance,
      providerID: "docker:////instance",
      version: v1.34.1,
      ready: false,
      addresses: *addresses,
    }

DockerCluster:
  v1beta1: { spec: *oldDockerCluster, status: *oldClusterStatus }
  v1beta2: { spec: *newDockerCluster, status: *newClusterStatus }

DockerClusterTemplate:
  v1beta1: { spec: { template: { metadata: *templateMetadata, spec: *oldDockerCluster } } }
  v1beta2: { spec: { template: { metadata: *templateMetadata, spec: *newDockerCluster } } }

DevCluster:
  v1beta1: { spec: *oldDevCluster, status: *oldClusterStatus }
  v1beta2: { spec: *newDevCluster, status: *newClusterStatus }

DevClusterTemplate:
  v1beta1: { spec: { template: { metadata: *templateMetadata, spec: *oldDevCluster } } }
  v1beta2: { spec: { template: { metadata: *templateMetadata, spec: *newDevCluster } } }

DockerMachine:
  v1beta1:
    spec: *dockerMachine
    status: { <<: *oldConditions, addresses: *addresses, loadBalancerConfigured: false, ready: true }
  annotation:
    status: { failureDomain: actual-zone }
  v1beta2:
    spec: *dockerMachine
    status:
      {
        <<: *newConditions,
        addresses: *addresses,
        loadBalancerConfigured: false,
        initialization: { provisioned: true },
        failureDomain: actual-zone,
      }

DockerMachineTemplate:
  v1beta1: { spec: { template: { metadata: *templateMetadata, spec: *dockerMachine } } }
  annotation: *capacity
  v1beta2: { <<: *capacity, spec: { template: { metadata: *templateMetadata, spec: *dockerMachine } } }

DevMachine:
  v1beta1:
    spec: *devMachine
    status: { <<: *oldConditions, addresses: *addresses, ready: false }
  annotation:
    status: { failureDomain: actual-zone, initialization: { provisioned: false } }
  v1beta2:
    spec: *devMachine
    status:
      { <<: *newConditions, addresses: *addresses, initialization: { provisioned: false }, failureDomain: actual-zone }

DevMachineTemplate:
  v1beta1: { spec: { template: { metadata: *templateMetadata, spec: *devMachine } } }
  annotation: *capacity
  v1beta2: { <<: *capacity, spec: { template: { metadata: *templateMetadata, spec: *devMachine } } }

DockerMachinePool:
  v1beta1:
    spec: *dockerPool
    status: { <<: [*poolStatus, *oldConditions], instances: [{ <<: *instance, bootstrapped: true }] }
  annotation:
    status: { conditions: *conditions, initialization: { provisioned: false } }
  v1beta2:
    spec: *dockerPool
    status:
      {
        <<: [*poolStatus, *newConditions],
        instances: [{ <<: *instance, bootstrapped: true }],
        initialization: { provisioned: false },
      }

DockerMachinePoolTemplate:
  v1beta1: &poolTemplate { spec: { template: { metadata: *templateMetadata, spec: *dockerPool } } }
  v1beta2: *poolTemplate

DevMachinePool:
  v1beta2:
    spec: *devPool
    status: { <<: *poolStatus, instances: [*instance], conditions: *conditions }

DevMachinePoolTemplate:
  v1beta2: { spec: { template: { metadata: *templateMetadata, spec: *devPool } } }
