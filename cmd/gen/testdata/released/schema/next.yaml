name: p
language:
  go: {importBasePath: example.com/p/sdk/go/p}
  nodejs: {packageName: "@acme/p"}
  python: {packageName: acme_p}
  csharp: {rootNamespace: Acme}
  java: {basePackage: com.acme}
config:
  variables: {area: {type: string}}
types:
  p:index:Network: {type: object, properties: {cidr: {type: integer}}}
  p:index:Size: {type: string, enum: [{value: small}]}
resources:
  p:index:Server:
    inputProperties:
      network: {$ref: "#/types/p:index:Network"}
      size: {$ref: "#/types/p:index:Size"}
      port: {type: integer, default: 443}
      name: {type: string}
      zone: {type: string}
    requiredInputs: [name, zone]
    properties: {address: {type: string}}
  p:index:Size: {}
  p:index:Network: {}
functions:
  p:index:getImage: {outputs: {properties: {digest: {type: string}}}}
  p:index:getZones: {inputs: {properties: {near: {type: string}}}, outputs: {properties: {first: {type: string}}}}
