name: odd
description: "Ends \"\"\" a docstring \\N\nand \"a line\""
license: All rights reserved
language:
  python: {pyproject: {enabled: true}}
config:
  variables:
    outputs: {type: string}
    vars: {type: string}
types:
  odd:config:None:
    type: object
    description: 'A quote at the end: "'
    properties:
      class: {type: string, default: "\"\"\"\\\n'"}
      fooBar: {type: string}
      foo_bar: {type: string}
      get: {type: string, deprecationMessage: "\"\"\"\\x"}
      __hidden: {type: string}
      _utilities: {type: string}
  odd:index:Flag:
    type: boolean
    enum: [{value: true}]
  odd:index:Con:
    type: string
    enum: [{value: ""}, {value: "<"}, {value: ">"}, {value: _a_}, {value: class}]
resources:
  odd:index:Con:
    inputProperties:
      "@type": {$ref: "#/types/odd:index:Con"}
      flag: {$ref: "#/types/odd:index:Flag"}
      none: {$ref: "#/types/odd:config:None"}
      opts: {type: string}
      resourceName: {type: string}
      super: {type: string}
    properties:
      get: {$ref: "#/types/odd:config:None"}
  odd:aux/import:Optional:
    isComponent: true
functions:
  odd:index:pulumi:
    inputs: {properties: {opts: {type: string}}}
