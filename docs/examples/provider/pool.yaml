# A Cluster with a scaling group of two instances, on the example provider.
apiVersion: infrastructure.acme.example/v1alpha2
kind: AcmeCluster
metadata:
  name: demo
spec:
  zones: [north, south]
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: demo
spec:
  infrastructureRef:
    apiGroup: infrastructure.acme.example
    kind: AcmeCluster
    name: demo
---
apiVersion: infrastructure.acme.example/v1alpha2
kind: AcmeScalingGroup
metadata:
  name: workers
spec:
  image: linux-1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: workers
spec:
  clusterName: demo
  replicas: 2
  template:
    spec:
      clusterName: demo
      version: v1.34.1
      bootstrap:
        dataSecretName: join
      infrastructureRef:
        apiGroup: infrastructure.acme.example
        kind: AcmeScalingGroup
        name: workers
---
# A bootstrap provider would write this.
apiVersion: v1
kind: Secret
metadata:
  name: join
stringData:
  value: "#cloud-config"
