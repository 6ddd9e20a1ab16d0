name: bridged
meta: {moduleFormat: "(.*)(?:/[^/]*)"}
language:
  nodejs: {compatibility: tfbridge20, disableUnionOutputTypes: true, typescriptVersion: ^5.0.0}
types:
  bridged:net/GatewayRoute:GatewayRoute:
    type: object
    properties:
      target: {oneOf: [{type: string}, {type: integer}], type: string}
      weight: {oneOf: [{type: string}, {type: number}]}
    required: [target]
    language:
      nodejs: {requiredInputs: [], requiredOutputs: [target, weight]}
  bridged:net/getGatewayFilter:getGatewayFilter:
    type: object
    properties:
      name: {type: string}
resources:
  bridged:net/gateway:Gateway:
    inputProperties:
      route: {$ref: "#/types/bridged:net%2FGatewayRoute:GatewayRoute"}
    properties:
      route: {$ref: "#/types/bridged:net%2FGatewayRoute:GatewayRoute"}
  bridged:index/audit:Audit:
    inputProperties:
      filter: {$ref: "#/types/bridged:net%2FgetGatewayFilter:getGatewayFilter"}
functions:
  bridged:net/getGateway:getGateway:
    deprecationMessage: Gateways have IDs now.
    inputs:
      properties:
        filter: {$ref: "#/types/bridged:net%2FgetGatewayFilter:getGatewayFilter"}
    outputs:
      properties:
        id: {type: string}
