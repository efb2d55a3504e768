# A pool of Docker machines in v1beta1. Try: npm start --silent -- docs/examples/sample.yaml
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: workers
  namespace: default
spec:
  clusterName: demo
  replicas: 2
  template:
    spec:
      clusterName: demo
      version: v1.33.4
      nodeDrainTimeout: 1m30s
      bootstrap:
        dataSecretName: workers-bootstrap
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: DockerMachinePool
        name: workers
status:
  replicas: 2
  readyReplicas: 1
  bootstrapReady: true
  infrastructureReady: true
  conditions:
    - type: Ready
      status: "False"
      severity: Info
      reason: WaitingForReplicasReady
      lastTransitionTime: 2026-07-01T12:00:00Z
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerMachinePool
metadata:
  name: workers
  namespace: default
spec:
  template:
    customImage: kindest/node:v1.33.4
---
apiVersion: v1
kind: Secret
metadata:
  name: workers-bootstrap
  namespace: default
stringData:
  value: "#cloud-config"
