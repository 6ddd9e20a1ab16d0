name: p
language:
  nodejs: {liftSingleValueMethodReturns: true}
  python: {liftSingleValueMethodReturns: true}
config:
  variables: {log_level: {type: string}, logLevel: {type: string}}
types:
  p:index:Tier: {type: string, enum: [{value: a-b}, {value: a.b}]}
  p:index:Rule:
    type: object
    properties: {port: {type: integer, default: 80}, ipAddress: {type: string}, ip_address: {type: integer}}
  p:index:Server: {type: object, properties: {name: {type: string}}}
resources:
  p:index:Server:
    inputProperties:
      a: {type: string}
      m: {$ref: "#/types/p:index:Server"}
      rule: {$ref: "#/types/p:index:Rule"}
      z: {$ref: "#/types/p:index:Tier"}
    properties: {disk: {$ref: "#/resources/p:vm:Disk"}, ipAddress: {type: string}, ip_address: {type: integer}, get: {type: string}}
    stateInputs: {properties: {name: {type: string}}}
  p:vm:Disk:
    properties: {server: {$ref: "#/resources/p:index:Server"}}
    stateInputs: {properties: {name: {type: string}, size: {type: integer}}}
  p:index:Site: {isComponent: true, methods: {sign: "p:index:Site/sign"}}
  p:index:ServerArgs: {}
  p:index:Tier: {}
  p:index:Vm: {}
  p:store:Bucket: {}
functions:
  p:index:Site/sign:
    inputs: {properties: {__self__: {$ref: "#/resources/p:index:Site"}}}
    outputs: {properties: {key: {type: integer}, url: {type: string}}}
  p:index:getFirst: {inputs: {properties: {a: {type: string}}}, outputs: &result {properties: {name: {type: string}}}}
  p:index:getZone:
    inputs: {properties: {a: {type: string}, m: {type: string}, z: {type: string}}}
    outputs: {properties: {id: {type: string}, name: {type: string}}}
  p:index:getZoneOutput: {outputs: *result}
  p:index:join: {inputs: {properties: {a: {type: string}, b: {type: string}}}, multiArgumentInputs: [a, b], outputs: *result}
  p:index:store: {outputs: *result}
