name: p
types:
  p:index:Alias: {type: string}
  p:index:List: {type: array}
  p:index:Untyped: {properties: {self: {$ref: "#/types/p:index:Untyped"}, slip: {type: strng}}}
  p:index:Level: {type: integer, enum: [value: 1.5, name: None, 3]}
  p:index:Egg: {type: object, required: [hen], properties: {hen: {$ref: "#/types/p:index:Hen"}}}
  p:index:Hen: {type: object, required: [egg], properties: {egg: {$ref: "#/types/p:index:Egg"}}}
  p:index:Shapes:
    type: object
    required: [lsit]
    plain: [list]
    properties:
      list: {type: array}
      count: &count {type: int}
      again: *count
      nothing: {}
      short: string
      lonely: {oneOf: [type: string]}
      mixed: {type: string, items: {type: string}}
      tagged: {type: object, oneOf: [type: string, type: number], discriminator: {}}
      word: {type: integer, default: three}
      huge: {type: integer, default: 1e30}
      endless: {type: number, default: .inf}
      fixed: {type: object, const: x, default: x}
      either: {oneOf: [type: string, type: number], default: true}
      unset: {type: string, defaultInfo: {}}
      "": {type: string}
