name: depot
version: 1.2.3
description: Stores things.
license: Apache-2.0
keywords: [pulumi, depot]
language:
  nodejs: {packageName: "@example/depot"}
config:
  variables:
    region: {type: string, description: Where things are stored., default: north, defaultInfo: {environment: [DEPOT_REGION]}}
    retries: {type: integer}
provider:
  inputProperties:
    region: {type: string, default: north, defaultInfo: {environment: [DEPOT_REGION]}}
    retries: {type: integer, defaultInfo: {environment: [DEPOT_RETRIES]}}
    verbose: {type: boolean, defaultInfo: {environment: [DEPOT_UNSET, DEPOT_VERBOSE]}}
    token: {type: string, secret: true}
    quota: {$ref: "#/types/depot:storage:Quota"}
  properties:
    region: {type: string}
types:
  depot:storage:Tier:
    description: How quickly an object can be read.
    type: string
    enum:
      - {value: hot, description: At once.}
      - {value: cold}
      - {value: 2-day, deprecationMessage: Use Cold.}
  depot:storage:Quota:
    type: object
    properties:
      size: {type: integer, default: 10, replaceOnChanges: true}
      strict: {type: boolean, default: true}
  depot:storage:Rule:
    description: Limits the objects below a prefix.
    type: object
    properties:
      prefix: {type: string}
      quota: {$ref: "#/types/depot:storage:Quota"}
    required: [prefix]
resources:
  depot:storage:Bucket:
    description: |
      A place for objects.

      {{% examples %}}
      ## Example Usage
      {{% example %}}
      ```typescript
      new depot.storage.Bucket("logs", { owner: "ops" });
      ```
      ```python
      depot.storage.Bucket("logs", owner="ops")
      ```
      {{% /example %}}
      {{% /examples %}}
    aliases: [{type: "depot:index:Bucket"}]
    inputProperties:
      owner: {type: string, description: The team that pays.}
      kind: {type: string, const: bucket}
      tier: {$ref: "#/types/depot:storage:Tier", default: hot}
      password: {type: string, secret: true}
      rule: {$ref: "#/types/depot:storage:Rule"}
      rules: {type: array, items: {$ref: "#/types/depot:storage:Rule"}}
      fixed: {$ref: "#/types/depot:storage:Quota", plain: true}
      limit: {oneOf: [{type: string}, {type: integer}]}
      tags: {type: object, additionalProperties: {type: string}, deprecationMessage: Use owner.}
    requiredInputs: [owner]
    properties:
      arn: {type: string}
      owner: {type: string}
      tier: {$ref: "#/types/depot:storage:Tier"}
      password: {type: string, secret: true}
      rules: {type: array, items: {$ref: "#/types/depot:storage:Rule"}}
    required: [arn, owner]
    stateInputs:
      properties:
        owner: {type: string}
    methods:
      sign: depot:storage:Bucket/sign
      count: depot:storage:Bucket/count
  depot:index:Shelf:
    deprecationMessage: Use a bucket.
    inputProperties:
      bucket: {$ref: "#/resources/depot:storage:Bucket"}
      content: {$ref: "pulumi.json#/Asset"}
    properties:
      bucket: {$ref: "#/resources/depot:storage:Bucket"}
  depot:index:Site:
    isComponent: true
    inputProperties:
      pages: {type: array, plain: true, items: {type: string}}
    properties:
      url: {type: string}
functions:
  depot:storage:getBucket:
    description: Finds a bucket.
    inputs:
      properties:
        owner: {type: string}
        page: {type: integer, default: 1}
        quota: {$ref: "#/types/depot:storage:Quota"}
      required: [owner]
    outputs:
      properties:
        owner: {type: string}
        page: {type: integer}
        quota: {$ref: "#/types/depot:storage:Quota"}
      required: [owner]
  depot:index:echo:
    inputs:
      properties:
        text: {type: string}
      required: [text]
    multiArgumentInputs: [text]
    outputs: {type: string}
  depot:storage:Bucket/sign:
    inputs:
      properties:
        __self__: {$ref: "#/resources/depot:storage:Bucket"}
        key: {type: string}
      required: [__self__, key]
    outputs:
      properties:
        key: {type: string}
      required: [key]
  depot:storage:Bucket/count:
    inputs:
      properties:
        __self__: {$ref: "#/resources/depot:storage:Bucket"}
        res: {type: integer}
    outputs: {type: integer, plain: true}
