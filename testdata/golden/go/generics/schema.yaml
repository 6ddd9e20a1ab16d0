# The classic edition, and the generic one beside it in x.
name: kiln
language: {go: {importBasePath: example.com/kiln, generics: side-by-side}}
types:
  kiln:index:Glaze: {type: object, properties: {coats: {type: integer, default: 1}, finish: {$ref: "#/types/kiln:index:Finish"}}}
  kiln:index:Finish: {type: string, enum: [{value: matte}]}
resources:
  kiln:index:Pot:
    inputProperties: {glaze: {$ref: "#/types/kiln:index:Glaze"}, mark: {type: string, secret: true}}
    properties: {glazes: {type: array, items: {$ref: "#/types/kiln:index:Glaze"}}}
functions:
  kiln:index:fire:
    inputs: {properties: {glaze: {$ref: "#/types/kiln:index:Glaze"}}}
    outputs: {properties: {hours: {type: integer}}}
