version: 1
modules:
  shop_till_: till
resources:
  shop_shelf: {timeouts: {create: 90s, delete: 1h}}
  data.shop_hours: {name: getOpeningHours}
attributes:
  provider.token: {env: [SHOP_TOKEN]}
  provider.retries: {integer: true, default: 3, env: [SHOP_RETRIES]}
  shop_*.name: {forceNew: true}
  shop_shelf.name: {autoName: true}
  shop_shelf.height: {integer: true}
  shop_shelf.material: {default: oak}
  shop_shelf.label: {name: caption, conflictsWith: [name_prefix, lock.key]}
  shop_shelf.lock.code: {secret: true}
  shop_shelf.**.tries: {integer: true}
  shop_shelf.history: {typeName: Restock}
  shop_shelf.hieght: {integer: true}
  shop_shelf.lit: {integer: true}
