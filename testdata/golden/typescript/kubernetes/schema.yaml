name: crds
version: 1.2.3
language:
  nodejs:
    compatibility: kubernetes20
    moduleToPackage: {stable.example.com/v1: stable/v1}
    respectSchemaVersion: true
config:
  variables:
    context: {type: string}
types:
  crds:stable.example.com/v1:Schedule:
    type: object
    properties:
      cron: {type: string}
resources:
  crds:stable.example.com/v1:Job:
    inputProperties:
      kind: {type: string, const: Job}
      spec: {$ref: "#/types/crds:stable.example.com%2Fv1:Schedule"}
    requiredInputs: [spec]
    properties:
      kind: {type: string, const: Job}
      spec: {$ref: "#/types/crds:stable.example.com%2Fv1:Schedule"}
  crds:helm:Chart:
    isOverlay: true
    isComponent: true
