# A class on the example provider, and a Cluster from it: a control plane, a MachineDeployment and a scaling group.
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  name: acme
spec:
  infrastructure:
    templateRef: { apiVersion: infrastructure.acme.example/v1alpha2, kind: AcmeClusterTemplate, name: acme }
  controlPlane:
    templateRef: { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: acme }
    machineInfrastructure:
      templateRef: { apiVersion: infrastructure.acme.example/v1alpha2, kind: AcmeMachineTemplate, name: acme }
    metadata:
      # The pretend cloud runs no add-ons, and no API server whose certificate could be read.
      annotations:
        controlplane.cluster.x-k8s.io/skip-coredns: ""
        controlplane.cluster.x-k8s.io/skip-kube-proxy: ""
        machine.cluster.x-k8s.io/certificates-expiry: "2100-01-01T00:00:00Z"
  workers:
    machineDeployments:
      - class: worker
        bootstrap:
          templateRef: { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: acme }
        infrastructure:
          templateRef: { apiVersion: infrastructure.acme.example/v1alpha2, kind: AcmeMachineTemplate, name: acme }
    machinePools:
      - class: group
        bootstrap:
          templateRef: { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: acme }
        infrastructure:
          templateRef: { apiVersion: infrastructure.acme.example/v1alpha2, kind: AcmeScalingGroupTemplate, name: acme }
  variables:
    - name: image
      required: true
      schema:
        openAPIV3Schema: { type: string }
  patches:
    - name: image
      definitions:
        - selector:
            apiVersion: infrastructure.acme.example/v1alpha2
            kind: AcmeMachineTemplate
            matchResources: { controlPlane: true, machineDeploymentClass: { names: [worker] } }
          jsonPatches:
            - { op: replace, path: /spec/template/spec/image, valueFrom: { variable: image } }
        - selector:
            apiVersion: infrastructure.acme.example/v1alpha2
            kind: AcmeScalingGroupTemplate
            matchResources: { machinePoolClass: { names: [group] } }
          jsonPatches:
            - { op: replace, path: /spec/template/spec/image, valueFrom: { variable: image } }
---
apiVersion: infrastructure.acme.example/v1alpha2
kind: AcmeClusterTemplate
metadata:
  name: acme
spec:
  template:
    spec:
      zones: [north, south]
---
apiVersion: infrastructure.acme.example/v1alpha2
kind: AcmeMachineTemplate
metadata:
  name: acme
spec:
  template:
    spec:
      image: patched
---
apiVersion: infrastructure.acme.example/v1alpha2
kind: AcmeScalingGroupTemplate
metadata:
  name: acme
spec:
  template:
    spec:
      image: patched
      machines: true
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  name: acme
spec:
  template:
    spec:
      kubeadmConfigSpec:
        clusterConfiguration:
          # The pretend cloud runs no etcd either. Cluster API never calls one that is external.
          etcd:
            external:
              endpoints: ["https://etcd.invalid:2379"]
              caFile: /etc/kubernetes/pki/etcd/ca.crt
              certFile: /etc/kubernetes/pki/apiserver-etcd-client.crt
              keyFile: /etc/kubernetes/pki/apiserver-etcd-client.key
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: acme
spec:
  template:
    spec:
      format: cloud-config
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: demo
spec:
  topology:
    classRef: { name: acme }
    version: v1.34.1
    variables:
      - { name: image, value: linux-1 }
    controlPlane: { replicas: 1 }
    workers:
      machineDeployments:
        - { class: worker, name: workers, replicas: 1 }
      machinePools:
        - { class: group, name: group, replicas: 2 }
