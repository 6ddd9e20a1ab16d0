name: shop
language:
  go: {importBasePath: example.com/old, generateExtraInputTypes: true}
resources:
  shop:index:Shelf:
    inputProperties:
      shelfName: {type: string}
      sizes: {type: array, items: {type: number}}
      lock: {$ref: "#/types/shop:index:Lock"}
    properties:
      sizes: {type: array, items: {type: number}}
  shop:index:Till: {}
types:
  shop:index:Lock:
    type: object
    properties:
      code: {type: string}
