# Another package's SDK has the variants that its own schema calls for, and no others.
name: mill
language: {go: {importBasePath: example.com/mill}}
resources:
  mill:index:Wheel:
    inputProperties: &properties
      flow: {$ref: "/river/v1.0.0/schema.json#/types/river:water:Flow"}
      flows: {type: array, items: {$ref: "/river/v1.0.0/schema.json#/types/river:water:Flow"}}
      weir: {$ref: "/river/v1.0.0/schema.json#/resources/river:water:Weir"}
    properties: *properties
