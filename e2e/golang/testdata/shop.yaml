# Uses every feature that has an effect at run time, in forms that the peer can compile.
name: shop
version: 2.3.4
pluginDownloadURL: https://plugins.invalid/shop
language:
  go:
    importBasePath: example.com/pulumi-shop/sdk/v2/go/shop
    generateResourceContainerTypes: true
    respectSchemaVersion: true
config:
  variables:
    region: {type: string, default: north, defaultInfo: {environment: [SHOP_REGION]}}
    retries: {type: integer, default: 3}
    ratio: {type: number, defaultInfo: {environment: [SHOP_RATIO]}}
    verbose: {type: boolean}
    token: {type: string, secret: true}
    zones: {type: array, items: {type: string}}
provider:
  inputProperties:
    region: {type: string, default: north, defaultInfo: {environment: [SHOP_REGION]}}
    retries: {type: integer, default: 3}
    token: {type: string, secret: true}
    zones: {type: array, items: {type: string}}
  properties:
    region: {type: string}
    token: {type: string, secret: true}
types:
  shop:index:Wood:
    type: string
    enum: [{value: oak}, {value: pine}]
  shop:index:Size:
    type: object
    properties:
      width: {type: number}
      height: {type: number, default: 1.5}
      unit: {type: string, default: cm}
    required: [width]
  shop:index:Label:
    type: object
    properties:
      text: {type: string}
      size: {$ref: "#/types/shop:index:Size"}
      wood: {$ref: "#/types/shop:index:Wood"}
      notes: {type: array, items: {type: string}}
      counts: {type: object, additionalProperties: {type: integer}}
    required: [text]
resources:
  shop:index:Shelf:
    aliases: [{type: "shop:legacy:Rack"}]
    inputProperties: &shelfInputs
      name: {type: string}
      kind: {type: string, const: shelf}
      boards: {type: integer, default: 4}
      fixed: {type: boolean, default: true}
      wood: {$ref: "#/types/shop:index:Wood", default: pine}
      owner: {type: string, default: nobody, defaultInfo: {environment: [SHOP_OWNER, SHOP_USER]}}
      load: {type: integer, defaultInfo: {environment: [SHOP_LOAD]}}
      lit: {type: boolean, defaultInfo: {environment: [SHOP_LIT]}}
      code: {type: string, secret: true}
      aisle: {type: string, replaceOnChanges: true}
      size: {$ref: "#/types/shop:index:Size"}
      label: {$ref: "#/types/shop:index:Label"}
      labels: {type: array, items: {$ref: "#/types/shop:index:Label"}}
      byAisle: {type: object, additionalProperties: {$ref: "#/types/shop:index:Label"}}
    requiredInputs: [name]
    properties:
      <<: *shelfInputs
      arn: {type: string}
    required: [name, arn]
    stateInputs:
      properties:
        name: {type: string}
        code: {type: string, secret: true}
  shop:store:Crate:
    inputProperties: &crate
      shelfArn: {type: string}
      shelf: {$ref: "#/resources/shop:index:Shelf"}
      note: {type: string}
      depth: {type: number}
    properties: *crate
  shop:store:Aisle:
    isComponent: true
    inputProperties:
      shelves: {type: integer, plain: true, default: 2}
      sign: {type: string}
    properties:
      sign: {type: string}
    methods:
      rename: shop:store:Aisle/rename
      sweep: shop:store:Aisle/sweep
functions:
  shop:index:getShelf:
    inputs:
      properties: &shelfQuery
        name: {type: string}
        limit: {type: integer, default: 10}
        size: {$ref: "#/types/shop:index:Size"}
      required: [name]
    outputs:
      properties: *shelfQuery
      required: [name]
  shop:index:getClock:
    outputs:
      properties:
        zone: {type: string, default: UTC}
  shop:store:Aisle/rename:
    inputs:
      properties:
        __self__: {$ref: "#/resources/shop:store:Aisle"}
        sign: {type: string}
      required: [__self__, sign]
    outputs:
      properties:
        sign: {type: string}
      required: [sign]
  shop:store:Aisle/sweep:
    inputs:
      properties:
        __self__: {$ref: "#/resources/shop:store:Aisle"}
      required: [__self__]
