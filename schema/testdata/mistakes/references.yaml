name: p
types:
  p:net:Route: {type: object}
resources:
  p:net:Vpc:
    properties:
      slip: {$ref: "#/types/p:net:Ruote"}
      far: {$ref: "#/types/p:net:Firewall"}
      section: {$ref: "#/types/p:net:Vpc"}
      bare: {$ref: "p:net:Route"}
      singular: {$ref: "#/type/p:net:Route"}
      builtin: {$ref: "pulumi.json#/JSON"}
      other: {$ref: "#/definitions/Route"}
      external: {$ref: "/q/v2.0.0/schema.json#/types/q:index:Thnig"}
      older: {$ref: "/q/v1.0.0/schema.json#/types/q:index:Thing"}
      unversioned: {$ref: "/q/schema.json#/provider"}
      missing: {$ref: "/missing/v1.0.0/schema.json#/provider"}
      missingAgain: {$ref: "/missing/v1.0.0/schema.json#/provider"}
      misnamed: {$ref: "/misnamed/v1.0.0/schema.json#/provider"}
      broken: {$ref: "/broken/v1.0.0/schema.json#/types/broken:index:Thing"}
