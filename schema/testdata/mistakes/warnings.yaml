name: p
pluginDownloadUrl: https://example.com
readme: Read me.
language:
  go: {respectSchemaVersion: true, importBasPath: example.com/p}
  nodejs: {respectSchemaVersion: true}
config: {required: [region]}
provider: {inputProperties: {version: {type: string}}}
types:
  p:index:Level: {type: string, enum: [value: low]}
  p:index:Provider: {type: object}
resources:
  p:index:3d: {}
  p:index/inner:R: {}
  p:index:Thing:
    requiredInput: [level]
    inputProperties:
      level: {$ref: "#/types/p:index:Level", default: high, secert: true}
      dangling: {$ref: "#/types/p:index/level:Level", type: string}
      pulumi: {type: string}
      "123": {type: string}
    properties: {id: {type: string}, urn: {type: string}}
    stateInputs: {properties: {id: {type: string}}}
functions:
  p:index:thing: {}
