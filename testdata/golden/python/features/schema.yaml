name: depot
version: 1.2.3-alpha.4+abc
description: Stores things.
keywords: [pulumi, storage]
license: Apache-2.0
repository: https://example.com/depot
pluginDownloadURL: github://example.com/depot
language:
  python: {pyproject: {enabled: true}, respectSchemaVersion: true, liftSingleValueMethodReturns: true}
config:
  variables:
    region: {type: string, description: Where things go., default: north, defaultInfo: {environment: [DEPOT_REGION]}}
    verifyTLS: {type: boolean, default: true, defaultInfo: {environment: [DEPOT_VERIFY]}}
provider:
  inputProperties:
    region: {type: string}
    maxRetries: {type: integer, secret: true}
  properties:
    region: {type: string}
types:
  depot:index:Tier:
    type: string
    enum: [{value: hot, description: Read often.}, {value: cold-line}, {value: 1st}]
  depot:index:Owner:
    type: object
    properties:
      fullName: {type: string}
      lastRule: {$ref: "#/types/depot:storage:Rule"}
    required: [fullName]
  depot:storage:Rule:
    type: object
    description: When objects move.
    properties:
      afterDays: {type: integer, default: 30, description: How long they stay.}
      subRules: {type: array, items: {$ref: "#/types/depot:storage:Rule"}}
      setBy: {$ref: "#/types/depot:index:Owner"}
      toTier: {$ref: "#/types/depot:index:Tier"}
      values: {type: array, items: {type: string}}
  depot:storage:Filter:
    type: object
    properties:
      prefix: {type: string}
resources:
  depot:storage:Bucket:
    description: |
      Holds objects. Set <span pulumi-lang-python="`size_gb`" pulumi-lang-go="`SizeGb`">`size-gb`</span> first.

      {{% examples %}}
      ## Example Usage
      {{% example %}}
      ```go
      storage.NewBucket(ctx, "logs", nil)
      ```
      ```python
      depot.storage.Bucket("logs", size_gb=1, zone="a")
      ```
      {{% /example %}}
      {{% /examples %}}
    aliases: [{type: "depot:index:Bin"}]
    inputProperties:
      kind: {type: string, const: bucket}
      password: {type: string, secret: true}
      public: {type: boolean, deprecationMessage: Use rules.}
      rule: {$ref: "#/types/depot:storage:Rule"}
      sizeGb: {type: integer, description: The size.}
      zone: {type: string, replaceOnChanges: true}
    requiredInputs: [sizeGb, zone]
    properties:
      arn: {type: string}
      password: {type: string, secret: true}
      rule: {$ref: "#/types/depot:storage:Rule"}
      sizeGb: {type: integer}
      zone: {type: string, replaceOnChanges: true}
    required: [arn, sizeGb, zone]
    stateInputs:
      properties:
        sizeGb: {type: integer}
  depot:index:Site:
    isComponent: true
    deprecationMessage: Use a bucket.
    inputProperties:
      bucket: {$ref: "#/resources/depot:storage:Bucket"}
      pages: {type: array, plain: true, items: {type: string}}
    properties:
      bucket: {$ref: "#/resources/depot:storage:Bucket"}
      index: {oneOf: [{type: string}, {$ref: "#/types/depot:index:Owner"}]}
    methods: {getURL: "depot:index:Site/getURL", count: "depot:index:Site/count"}
functions:
  depot:index:Site/getURL:
    inputs:
      properties:
        __self__: {$ref: "#/resources/depot:index:Site"}
        page: {type: string, description: Which page.}
      required: [__self__, page]
    outputs: {properties: {url: {type: string}}, required: [url]}
  depot:index:Site/count:
    inputs: {properties: {__self__: {$ref: "#/resources/depot:index:Site"}}, required: [__self__]}
    outputs: {type: integer, plain: true}
  depot:storage:getBucket:
    description: Finds a bucket.
    inputs:
      properties:
        filter: {$ref: "#/types/depot:storage:Filter"}
        zone: {type: string, default: a}
    outputs:
      properties:
        rule: {$ref: "#/types/depot:storage:Rule"}
        zone: {type: string}
      required: [zone]
  depot:index:join:
    multiArgumentInputs: [separator, parts]
    inputs: {properties: {parts: {type: array, items: {type: string}}, separator: {type: string}}}
    outputs: {type: string}
