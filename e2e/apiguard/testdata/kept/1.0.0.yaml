# 1.1.0 only adds to this release, in each of the ways that would move a name or a parameter.
name: p
language:
  nodejs: {liftSingleValueMethodReturns: true}
  python: {liftSingleValueMethodReturns: true}
config:
  variables: {log_level: {type: string}}
types:
  p:index:Tier: {type: string, enum: [{value: a.b}]}
  p:index:Rule: {type: object, properties: {port: {type: integer, default: 80}, ipAddress: {type: string}}}
resources:
  p:index:Server:
    inputProperties: {a: {type: string}, rule: {$ref: "#/types/p:index:Rule"}, z: {$ref: "#/types/p:index:Tier"}}
    properties: {disk: {$ref: "#/resources/p:vm:Disk"}, ipAddress: {type: string}}
  p:vm:Disk:
    stateInputs: {properties: {size: {type: integer}}}
  p:index:Site: {isComponent: true, methods: {sign: "p:index:Site/sign"}}
functions:
  p:index:Site/sign:
    inputs: {properties: {__self__: {$ref: "#/resources/p:index:Site"}}}
    outputs: {properties: {url: {type: string}}}
  p:index:getFirst: {outputs: &result {properties: {name: {type: string}}}}
  p:index:getZone: {inputs: {properties: {a: {type: string}, z: {type: string}}}, outputs: *result}
  p:index:join: {inputs: {properties: {b: {type: string}}}, multiArgumentInputs: [b], outputs: *result}
  p:index:store: {outputs: *result}
