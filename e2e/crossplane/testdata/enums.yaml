# What only a Pulumi schema can say: enums, constants, unions and recursion, with awkward names and text.
name: enums
resources:
  enums:index:Widget:
    description: "A widget.\n\n## Example Usage\n\n```typescript\nnew Widget()\n```"
    deprecationMessage: Use a gadget.
    inputProperties:
      color: {$ref: "#/types/enums:index:Color", description: What it looks like.}
      colors: {type: array, items: {$ref: "#/types/enums:index:Color"}}
      byName: {type: object, additionalProperties: {$ref: "#/types/enums:index:Color"}}
      ratio: {$ref: "#/types/enums:index:Ratio"}
      fixed: {type: string, const: "on"}
      either: {oneOf: [{type: string}, {type: number}]}
      tree: {$ref: "#/types/enums:index:Node"}
      "na\u00efve, \"name\"": {type: string}
      "\u540d\u524d": {type: string}
    requiredInputs: [color, colors, ratio, either]
types:
  enums:index:Color:
    type: string
    enum:
      - {name: A, value: "no"}
      - {name: B, value: " two\n\tlines; \"quoted\"\n"}
      - {name: C, value: "1e3"}
      - {name: D, value: "<<"}
  enums:index:Ratio:
    type: number
    enum: [{name: Half, value: 0.5}, {name: One, value: 1}]
  enums:index:Node:
    type: object
    properties:
      label: {type: string}
      children: {type: array, items: {$ref: "#/types/enums:index:Node"}}
