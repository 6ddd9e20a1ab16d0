name: kube
version: 2.0.0
parameterization: {baseProvider: {name: base, version: 1.0.0}, parameter: aGk=}
language:
  python:
    packageName: my-kube
    compatibility: kubernetes20
    inputTypes: classes
    moduleNameOverrides: {apps.k8s.io/v1: apps/v1}
    pythonRequires: ">=3.10"
    readme: Read me.
    requires: {pyyaml: ">=5"}
types:
  kube:apps.k8s.io/v1:Job:
    type: object
    properties:
      apiVersion: {type: string, const: v1}
resources:
  kube:apps.k8s.io/v1:Job:
    deprecationMessage: The provider warns of this itself.
    inputProperties:
      next: {$ref: "#/types/kube:apps.k8s.io%2Fv1:Job"}
functions:
  kube:apps.k8s.io/v1:getJob:
    inputs: {properties: {like: {$ref: "#/types/kube:apps.k8s.io%2Fv1:Job"}}}
    outputs: {properties: {job: {$ref: "#/types/kube:apps.k8s.io%2Fv1:Job"}}}
