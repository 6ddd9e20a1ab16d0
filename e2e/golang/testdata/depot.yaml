# A package whose API uses generics.
name: depot
version: 1.0.0
language:
  go:
    importBasePath: example.com/pulumi-depot/sdk/go/depot
    generics: side-by-side
types:
  depot:index:Door:
    type: object
    properties:
      width: {type: integer}
      color: {type: string}
    required: [width]
resources:
  depot:index:Bay:
    inputProperties: &bay
      name: {type: string}
      floors: {type: integer, default: 2}
      code: {type: string, secret: true}
      door: {$ref: "#/types/depot:index:Door"}
      tags: {type: array, items: {type: string}}
    requiredInputs: [name]
    properties: *bay
    required: [name]
functions:
  depot:index:getBay:
    inputs: &query
      properties:
        name: {type: string}
      required: [name]
    outputs: *query
