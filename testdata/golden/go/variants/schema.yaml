# Each type gets only the variants that its uses call for.
name: garden
language: {go: {importBasePath: example.com/garden}}
types:
  garden:index:Bed:
    description: A bed is given as an optional input, so it and what it holds get pointers.
    type: object
    required: [soil]
    properties:
      soil: {$ref: "#/types/garden:index:Soil"}
      rows: {type: array, items: {type: object, additionalProperties: {$ref: "#/types/garden:index:Hue"}}}
      widthInMetres: {type: number, deprecationMessage: Beds are measured by their rows.}
  garden:index:Soil: {type: object, properties: {ph: {type: number, description: Acidity.}}}
  garden:index:Harvest: {type: object, description: Only ever an output., properties: {kilos: {type: integer}}}
  garden:index:Note: {type: object, description: Never used., properties: {text: {type: string}}}
  garden:index:Hue:
    type: string
    enum: [{value: amber, description: Like honey.}, {value: sea-green}, {value: "*"}, {name: Old, value: grey, deprecationMessage: Faded.}]
resources:
  garden:index:Plot:
    inputProperties:
      bed: {$ref: "#/types/garden:index:Bed"}
      label: {oneOf: [{type: string}, {$ref: "#/types/garden:index:Hue"}]}
      plan: {$ref: "pulumi.json#/Asset"}
      fixed: {type: array, plain: true, items: {$ref: "#/types/garden:index:Soil", plain: true}}
      deep: {type: array, items: {type: array, items: {type: object, additionalProperties: {type: string}}}}
    required: [harvests]
    properties:
      harvests: {type: array, items: {$ref: "#/types/garden:index:Harvest"}}
      neighbours: {type: array, items: {$ref: "#/resources/garden:index:Plot"}}
