name: odd
config:
  variables:
    default: {type: string}
    log-level: {type: string}
types:
  odd:inputs:Part:
    description: "Ends a comment */ and says @internal."
    type: object
    properties:
      "@type": {type: string, default: "a \"quote\"\n"}
      port: {type: integer, defaultInfo: {environment: [PORT]}}
    required: [port]
  odd:index:Operator:
    type: string
    enum: [{value: "<"}, {value: ">"}, {value: ""}, {value: "*"}]
resources:
  odd:types:Object:
    inputProperties:
      part: {$ref: "#/types/odd:inputs:Part"}
    properties:
      id: {type: integer}
      constructor: {type: string}
      parent: {$ref: "#/resources/odd:types:Object"}
  odd:types:ObjectArgs: {}
functions:
  odd:types:delete:
    inputs:
      properties:
        class: {type: string}
        opts: {type: string}
      required: [opts]
    multiArgumentInputs: [class, opts]
