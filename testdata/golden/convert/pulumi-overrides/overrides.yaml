resources:
  shop_shelf: {timeouts: {create: 5m}, name: Rack}
attributes:
  shop_shelf.shelf_name: {forceNew: true, default: top, conflictsWith: [lock]}
  shop_shelf.sizes: {integer: true}
  shop_shelf.**.code: {secret: true, env: [LOCK_CODE]}
language:
  go: {importBasePath: example.com/new}
