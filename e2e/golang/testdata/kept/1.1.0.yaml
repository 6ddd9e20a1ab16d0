# Since 1.0.0, every input has become optional, and every output is always set.
name: dock
version: 1.1.0
language: {go: {importBasePath: example.com/dock/sdk/go/dock}}
types:
  dock:index:Tide: {type: string, enum: [{value: high}, {value: low}]}
  dock:index:Rope:
    type: object
    properties: {length: {type: integer, default: 3}}
  dock:index:Mooring:
    type: object
    properties: {post: {type: string}, rope: {$ref: "#/types/dock:index:Rope"}}
  dock:index:Log:
    type: object
    properties: {depth: {type: number}}
    required: [depth]
resources:
  dock:index:Boat:
    inputProperties:
      name: {type: string}
      code: {type: string, secret: true}
      tide: {$ref: "#/types/dock:index:Tide"}
      mooring: {$ref: "#/types/dock:index:Mooring"}
    required: [berth, log]
    properties:
      berth: {type: integer}
      log: {$ref: "#/types/dock:index:Log"}
functions:
  dock:index:getBoat:
    inputs: {properties: {name: {type: string}}}
    outputs: {properties: {berth: {type: integer}}, required: [berth]}
