name: p
language:
  go: {importBasePath: example.com/p/sdk/go/p}
  nodejs: {packageName: "@acme/p"}
  python: {packageName: acme_p}
  csharp: {rootNamespace: Acme}
  java: {basePackage: com.acme}
config:
  variables: {region: {type: string}}
types:
  p:index:Network: {type: object, properties: {cidr: {type: string}}}
  p:index:Size: {type: string, enum: [{value: small}, {value: large}]}
resources:
  p:index:Server:
    inputProperties:
      network: {$ref: "#/types/p:index:Network"}
      size: {$ref: "#/types/p:index:Size"}
      port: {type: integer, default: 80}
      name: {type: string}
      user: {type: string}
    properties: {address: {type: string}}
    required: [address]
  p:index:Image: {}
  p:index:Network: {}
functions:
  p:index:getImage: {outputs: {properties: {digest: {type: string}}}}
  p:index:getZones: {inputs: {properties: {near: {type: string}}}, outputs: {properties: {first: {type: string}}}}
