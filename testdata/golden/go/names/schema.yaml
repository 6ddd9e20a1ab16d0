# Names that Go cannot take as they are, or that clash.
name: odd
language: {go: {importBasePath: example.com/odd}}
types:
  odd:index:Doc: {type: object}
  odd:index:Sign: {type: string, enum: [{value: a.b}, {value: a_b}, {value: "<"}, {value: ""}]}
  odd:index:Int: {type: integer, enum: [{value: 1}]}
  odd:index:Tile:
    type: object
    properties:
      4k: {type: string}
      edge-width: {type: string}
      edgeWidth: {type: string}
      elementType: {type: string}
      applyT: {$ref: "#/types/odd:index:Int"}
      "back`tick": {type: string}
      名前: {type: string}
resources:
  odd:index:Doc: {required: [tile], properties: {tile: {$ref: "#/types/odd:index:Tile"}}}
  odd:main:Soil_test: {isComponent: true}
functions:
  odd:index:docExists: {}
